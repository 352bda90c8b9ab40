package text

import "unicode"

// bytesPerToken makes a common English word one token, and a long or non-Latin one several.
const bytesPerToken = 6

// Words counts the runs between white space that hold a letter or a digit. Each Chinese
// character and each kana is a word of its own.
func Words(s string) int {
	count, counted := 0, false
	for _, r := range Normalize(s) {
		switch {
		case unicode.IsSpace(r):
			counted = false
		case isHanOrKana(r):
			count, counted = count+1, false
		case !counted && (unicode.IsLetter(r) || unicode.IsNumber(r)):
			count, counted = count+1, true
		}
	}
	return count
}

// Tokens estimates a model's token count by a fixed rule that belongs to no model.
func Tokens(s string) int {
	count := 0
	for _, t := range tokenize(fold(s)) {
		switch t.class {
		case word:
			count += (len(t.text) + bytesPerToken - 1) / bytesPerToken
		case unspaced, symbol:
			count++
		case space:
		}
	}
	return count
}
