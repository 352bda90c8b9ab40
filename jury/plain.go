package jury

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// isInvisible is true of soft hyphens, zero-width characters and the like, which a model drops when it quotes.
func isInvisible(r rune) bool {
	return r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// plainForm returns a text without its invisible characters, and with its letters and digits in NFKC. Other
// characters are only composed, since NFKC would make 102 of 10². offset leads from the result back to the text.
func plainForm(text string) (plain string, offset func(int) int) {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return text, func(i int) int { return i }
	}
	var folded []byte
	var foldedFrom []int
	for i, r := range text {
		switch {
		case isInvisible(r):
		case r > unicode.MaxASCII && unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit):
			folded = append(folded, norm.NFKD.String(string(r))...)
		default:
			folded = utf8.AppendRune(folded, r)
		}
		for len(foldedFrom) < len(folded) {
			foldedFrom = append(foldedFrom, i)
		}
	}

	var composed []byte
	var from []int
	var segments norm.Iter
	for segments.Init(norm.NFC, folded); !segments.Done(); {
		start := foldedFrom[segments.Pos()]
		for composed = append(composed, segments.Next()...); len(from) < len(composed); {
			from = append(from, start)
		}
	}
	return string(composed), func(i int) int { return from[i] }
}
