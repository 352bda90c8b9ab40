package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type class int

const (
	space    class = iota // a run of white space
	word                  // a run of letters and digits
	unspaced              // one character of a script that does not show where a word ends
	symbol                // one character of any other kind
)

type token struct {
	class class
	text  string
}

// tokenize splits folded text into the units that a phrase must match whole.
func tokenize(s string) []token {
	tokens := make([]token, 0, len(s)/3+1)
	for s != "" {
		t := firstToken(s)
		s = s[len(t.text):]
		if t.class == space {
			t.text = " "
		}
		tokens = append(tokens, t)
	}
	return tokens
}

func firstToken(s string) token {
	r, size := utf8.DecodeRuneInString(s)
	switch c := classify(r); c {
	case space:
		return token{c, s[:span(s, unicode.IsSpace)]}
	case word:
		return token{c, s[:wordEnd(s)]}
	default:
		return token{c, s[:size+span(s[size:], unicode.IsMark)]}
	}
}

// wordEnd finds the end of the word that begins s, reading through punctuation that belongs to it.
func wordEnd(s string) int {
	start, end := 0, span(s, inWord)
	for end < len(s) {
		before, rest := s[start:end], s[end:]
		if end == 1 && unicode.IsLetter(rune(s[0])) { // C++, C#
			for _, suffix := range []string{"++", "#"} {
				if strings.HasPrefix(rest, suffix) {
					return end + len(suffix)
				}
			}
		}
		if !strings.ContainsRune("'&.,", rune(rest[0])) {
			break
		}
		after := rest[1 : 1+span(rest[1:], inWord)]
		if after == "" || !joins(before, rest[0], after) {
			break
		}
		start, end = end+1, end+1+len(after)
	}
	return end
}

// joins reports whether a mark between two runs of letters or digits makes them one word.
func joins(before string, mark byte, after string) bool {
	inNumber := isDigit(before[len(before)-1]) && isDigit(after[0])
	switch mark {
	case '\'':
		return after == "t" // can't
	case '&':
		return len(before) == 1 || len(after) == 1 // S&P, AT&T
	case '.':
		return inNumber || len(before) == 1 && len(after) == 1 // 3.5, U.S
	default:
		return inNumber && len(after) == 3 // 4,200
	}
}

func classify(r rune) class {
	switch {
	case unicode.IsSpace(r):
		return space
	case !unicode.IsLetter(r) && !unicode.IsNumber(r):
		return symbol
	case r >= utf8.RuneSelf && (isHanOrKana(r) ||
		unicode.In(r, unicode.Hangul, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)):
		return unspaced
	}
	return word
}

func isHanOrKana(r rune) bool {
	return r == 'ー' || r >= utf8.RuneSelf && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

func inWord(r rune) bool { return classify(r) == word || unicode.IsMark(r) }

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

// span is the length in bytes of the longest prefix of s whose characters all satisfy in.
func span(s string, in func(rune) bool) int {
	return len(s) - len(strings.TrimLeftFunc(s, in))
}
