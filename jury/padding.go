package jury

import (
	"strings"
	"unicode"
)

// leastPadding is in tenths of tokens.
const leastPadding = 5000

// unpadded returns a text as a model reads it. If it is mostly white space and invisible characters, each run of
// those becomes a space, a line break or a blank line. No quotation is lost, since none is matched by its spacing.
func unpadded(text string) string {
	var short strings.Builder
	spaced, breaks := false, 0
	for _, r := range text {
		switch {
		case r == '\n':
			breaks++
		case unicode.IsSpace(r):
			spaced = true
		case !isInvisible(r):
			if breaks > 0 {
				short.WriteString("\n\n"[:min(breaks, 2)])
			} else if spaced {
				short.WriteByte(' ')
			}
			short.WriteRune(r)
			spaced, breaks = false, 0
		}
	}
	if kept := tenthsIn(short.String()); tenthsIn(text)-kept > max(kept, leastPadding) {
		return short.String()
	}
	return text
}
