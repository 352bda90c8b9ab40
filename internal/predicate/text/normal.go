// Package text matches and counts words in the same way on every machine.
package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Normalize returns s as a reader sees it: in NFKC, without invisible characters, and with
// one kind of apostrophe and of dash.
func Normalize(s string) string {
	if isASCII(s) {
		return strings.Map(plain, s)
	}
	return strings.Map(plain, norm.NFKC.String(strings.Map(plain, raised.Replace(s))))
}

// Blank reports whether s shows nothing.
func Blank(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return !unicode.IsSpace(r) && !invisible(r) })
}

// raised sets apart trade marks and footnote numbers, which NFKC would make part of a word.
var raised = strings.NewReplacer("™", " ™", "℠", " ℠",
	"⁰", " 0", "¹", " 1", "²", " 2", "³", " 3", "⁴", " 4", "⁵", " 5", "⁶", " 6", "⁷", " 7", "⁸", " 8", "⁹", " 9")

// fold is Normalize without letter case.
func fold(s string) string {
	s = Normalize(s)
	if isASCII(s) {
		return strings.ToLower(s)
	}
	// Turkish İ folds to an i with a second dot.
	return norm.NFKC.String(strings.ReplaceAll(cases.Fold().String(s), "i\u0307", "i"))
}

func plain(r rune) rune {
	switch {
	case invisible(r):
		return -1
	case r == '‘' || r == '’' || r == 'ʼ':
		return '\''
	case r >= '\u2010' && r <= '\u2013' || r == '\u2212':
		return '-'
	}
	return r
}

func invisible(r rune) bool {
	if unicode.IsControl(r) {
		return !unicode.IsSpace(r)
	}
	return r >= utf8.RuneSelf &&
		unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

func isASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf })
}
