package jury

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	sentenceStop = regexp.MustCompile(`[.!?]["'”’)\]]*\s+|[。！？]\s*|\n\s*`)
	// abbreviation ends a text with the likes of "Dr" or "U.S", after which a full stop ends no sentence.
	abbreviation = regexp.MustCompile(`(^|[\s.(])(\pL|\p{Lu}\p{Ll}{1,2})$`)
)

// sentence is a piece of a text that is never divided further.
type sentence struct {
	Span
	tenths int // of tokens
}

// sentencesOf returns pieces that tile the text. A sentence over the limit is broken between words.
func sentencesOf(text string, limit int) []sentence {
	var pieces []sentence
	from := 0
	add := func(end int) {
		for from < end {
			to := from + prefixWithin(text[from:end], limit)
			pieces, from = append(pieces, sentence{Span{from, to}, tenthsIn(text[from:to])}), to
		}
	}
	for _, stop := range sentenceStop.FindAllStringIndex(text, -1) {
		next, _ := utf8.DecodeRuneInString(text[stop[1]:])
		goesOn := unicode.IsLower(next) || text[stop[0]] == '.' && abbreviation.MatchString(text[max(stop[0]-16, 0):stop[0]])
		if !goesOn || strings.Contains(text[stop[0]:stop[1]], "\n") {
			add(stop[1])
		}
	}
	add(len(text))
	return pieces
}

// prefixWithin returns the length of the longest start of the text that fits, and ends at a space if it can.
func prefixWithin(text string, limit int) int {
	tenths, lastSpace := 0, 0
	for i, r := range text {
		if tenths += tenthsOf(r); tenths > limit && i > 0 {
			if lastSpace > 0 {
				return lastSpace
			}
			return i
		}
		if unicode.IsSpace(r) {
			lastSpace = i + utf8.RuneLen(r)
		}
	}
	return len(text)
}

// fitting returns how many of the first sentences fit a limit together.
func fitting(sentences []sentence, limit int) int {
	for i, s := range sentences {
		if limit -= s.tenths; limit < 0 {
			return i
		}
	}
	return len(sentences)
}

// fittingLast is fitting, from the end.
func fittingLast(sentences []sentence, limit int) int {
	for i, s := range slices.Backward(sentences) {
		if limit -= s.tenths; limit < 0 {
			return len(sentences) - 1 - i
		}
	}
	return len(sentences)
}

func spanOf(sentences []sentence) Span {
	if len(sentences) == 0 {
		return Span{}
	}
	return Span{sentences[0].From, sentences[len(sentences)-1].To}
}

// windows covers the sentences with spans that fit a limit, and each begin with the end of the last.
func windows(sentences []sentence, limit, overlap int) []Span {
	var spans []Span
	for {
		count := min(max(fitting(sentences, limit), 1), len(sentences))
		if spans = append(spans, spanOf(sentences[:count])); count == len(sentences) {
			return spans
		}
		sentences = sentences[count-fittingLast(sentences[1:count], overlap):]
	}
}

// words are those of a text, in small letters, for finding a passage whatever its typesetting and punctuation.
type words struct {
	texts  []string
	starts []int // in the text as it was written
}

func wordsOf(text string) words {
	text, offset := plainForm(text)
	var w words
	start := -1
	for i, r := range text + " " {
		if start >= 0 && (!inWord(r) || !splitsWord(text, i)) {
			w.texts, w.starts, start = append(w.texts, strings.ToLower(text[start:i])), append(w.starts, offset(start)), -1
		}
		if start < 0 && inWord(r) {
			start = i
		}
	}
	return w
}

// find returns each place of a passage, counted in words.
func (w words) find(passage string) []Span {
	wanted := wordsOf(passage).texts
	var places []Span
	for i := 0; len(wanted) > 0 && i+len(wanted) <= len(w.texts); i++ {
		if slices.Equal(w.texts[i:i+len(wanted)], wanted) {
			places = append(places, Span{i, i + len(wanted)})
		}
	}
	return places
}
