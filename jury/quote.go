package jury

import (
	"fmt"
	"iter"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// sentenceStops are a sentence's own punctuation. A sign or a unit is not among them, since it changes the meaning.
const sentenceStops = " .,;:!。，"

var plainQuotes = strings.NewReplacer(
	"‘", "'", "’", "'", "‚", "'", "‛", "'",
	"“", `"`, "”", `"`, "„", `"`, "‟", `"`, "«", `"`, "»", `"`,
)

// normalize removes differences of typesetting, of white space, and of the style of quotation marks.
func normalize(text string) string {
	text, _ = plainForm(text)
	return strings.Join(strings.Fields(plainQuotes.Replace(text)), " ")
}

// inWord is true of letters, digits, accents and pictures such as emoji.
func inWord(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark, unicode.So)
}

// isUnspaced is true in the scripts that put no spaces between words. There each character counts as a word.
func isUnspaced(r rune) bool {
	return r > unicode.MaxLatin1 &&
		unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)
}

func isBlank(text string) bool {
	text, _ = plainForm(text)
	return !strings.ContainsFunc(text, inWord)
}

func trimPunctuation(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return !inWord(r) })
}

// splitsWord reports whether offset i is inside a word or a number, as before the 7 of "0.7".
func splitsWord(text string, i int) bool {
	if i == 0 || i == len(text) {
		return false
	}
	isDigit := func(i int) bool { return i >= 0 && i < len(text) && '0' <= text[i] && text[i] <= '9' }
	isSeparator := func(i int) bool { return (text[i] == '.' || text[i] == ',') && isDigit(i-1) && isDigit(i+1) }
	before, _ := utf8.DecodeLastRuneInString(text[:i])
	after, _ := utf8.DecodeRuneInString(text[i:])
	joined := inWord(before) && inWord(after) && !isUnspaced(before) && !isUnspaced(after)
	return joined || isSeparator(i) || isSeparator(i-1)
}

// passage is one text of the evidence, ready to be quoted.
type passage struct {
	name  string
	text  string          // normalized
	lines map[string]bool // normalized, without the punctuation at their ends
	terms func() []string
}

func newPassage(name, text string) passage {
	p := passage{name: name, text: normalize(text), lines: map[string]bool{}}
	p.terms = sync.OnceValue(func() []string { return termsOf(wordsOf(text).texts) })
	for line := range strings.Lines(text) {
		p.lines[trimPunctuation(normalize(line))] = true
	}
	return p
}

// occurrences yields each offset at which a normalized, non-empty quotation stands as whole words.
func (p passage) occurrences(quote string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for from := 0; ; {
			i := strings.Index(p.text[from:], quote)
			if i < 0 {
				return
			}
			start := from + i
			if !splitsWord(p.text, start) && !splitsWord(p.text, start+len(quote)) && !yield(start) {
				return
			}
			from = start + 1
		}
	}
}

// find returns a quotation as the passage spells it. A model that quotes part of a sentence often makes
// a sentence of it, or the reverse, so the first letter's case and a closing stop may differ.
func (p passage) find(quote string) (string, bool) {
	if quote = normalize(quote); isBlank(quote) {
		return "", false
	}
	for _, text := range []string{quote, strings.TrimRight(quote, sentenceStops)} {
		first, size := utf8.DecodeRuneInString(text)
		for _, letter := range []rune{first, unicode.ToLower(first), unicode.ToUpper(first)} {
			spelling := string(letter) + text[size:]
			for range p.occurrences(spelling) {
				return spelling, true
			}
		}
	}
	return "", false
}

// quotation returns a quotation as the passage spells it, if it is there and is long enough to show something.
func (p passage) quotation(quote string) (string, error) {
	found, ok := p.find(quote)
	switch {
	case isBlank(quote):
		return "", fmt.Errorf("a quotation from %s is needed", p.name)
	case !ok:
		return "", fmt.Errorf("the quotation %s is not in %s: copy whole words exactly", cite(quote), p.name)
	case isTrivial(found) && !p.lines[trimPunctuation(found)]:
		return "", fmt.Errorf("the quotation %s is too short: copy more words from %s", cite(quote), p.name)
	}
	return found, nil
}

// isTrivial is true of a single word, and of fewer than four letters and digits.
func isTrivial(quote string) bool {
	characters := 0
	for _, r := range quote {
		if inWord(r) {
			characters++
		}
	}
	spaced, unspaced := countWords(quote)
	return spaced+unspaced < 2 || characters < 4
}

// countWords counts the words of spaced scripts, and the characters of unspaced ones.
func countWords(text string) (spaced, unspaced int) {
	for i, r := range text {
		switch {
		case isUnspaced(r):
			unspaced++
		case inWord(r) && !splitsWord(text, i):
			spaced++
		}
	}
	return spaced, unspaced
}
