package view

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A long text is shown as its start, and what surrounds each highlight. The figures are bytes.
const (
	passageStart   = 2000
	passageAround  = 200
	mostHighlights = 40
	longestQuote   = 2000
)

// Passage is a text in pieces.
type Passage []Span

// Span is a piece of a text, or a gap in it.
type Span struct {
	Text    string
	Marked  bool
	Omitted int // bytes
}

// IsMarked reports whether any of it is highlighted.
func (p Passage) IsMarked() bool {
	return slices.ContainsFunc(p, func(s Span) bool { return s.Marked })
}

// Highlight marks where the quotations stand in a text, and shortens a long one.
func Highlight(text string, quotations ...string) (passage Passage) {
	at, keep := 0, passageStart
	for _, mark := range locate(text, quotations) {
		passage = append(passage, shorten(text[at:mark[0]], keep, passageAround)...)
		passage = append(passage, Span{Text: text[mark[0]:mark[1]], Marked: true})
		at, keep = mark[1], max(passageAround, passageStart-mark[1])
	}
	return append(passage, shorten(text[at:], keep, 0)...)
}

// shorten keeps about so many bytes at each end.
func shorten(text string, head, tail int) Passage {
	if len(text) <= head+tail+passageAround {
		return Passage{{Text: text}}
	}
	resume := len(text) - tail
	for head > 0 && !utf8.RuneStart(text[head]) {
		head--
	}
	for resume < len(text) && !utf8.RuneStart(text[resume]) {
		resume++
	}
	return Passage{{Text: text[:head]}, {Omitted: resume - head}, {Text: text[resume:]}}
}

// looseQuotes matches what a seat's check takes for the same quotation mark.
var looseQuotes = strings.NewReplacer(`'`, `['‘’‚‛]`, `"`, `["“”„‟«»]`)

// locate returns the places of the quotations as whole words, in order and joined where they overlap.
func locate(text string, quotations []string) (marks [][]int) {
	var found [][]int
	for _, quotation := range quotations {
		words := strings.Fields(looseQuotes.Replace(regexp.QuoteMeta(quotation)))
		if len(words) == 0 || len(quotation) > longestQuote || len(found) >= mostHighlights {
			continue
		}
		pattern, err := regexp.Compile(`(?i)` + strings.Join(words, `[\s\p{Z}]+`))
		if err != nil {
			continue // it is not UTF-8, and so is in no payload
		}
		found = append(found, slices.DeleteFunc(pattern.FindAllStringIndex(text, mostHighlights), func(at []int) bool {
			return splitsWord(text, at[0]) || splitsWord(text, at[1])
		})...)
	}
	slices.SortFunc(found, func(a, b []int) int { return a[0] - b[0] })
	for _, at := range found {
		if last := len(marks) - 1; last >= 0 && at[0] <= marks[last][1] {
			marks[last][1] = max(marks[last][1], at[1])
		} else {
			marks = append(marks, at)
		}
	}
	return marks
}

// splitsWord knows only scripts that put spaces between words.
func splitsWord(text string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at:])
	inWord := func(r rune) bool { return unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Digit) }
	return inWord(before) && inWord(after)
}
