package claims

import (
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/surety/surety/internal/predicate/text"
	"github.com/surety/surety/internal/textfile"
)

const (
	// phraseWords is how many words in a row two texts must share for them to count.
	phraseWords = 3
	// passageWords are enough to share, however much else either text has.
	passageWords = 12
)

var tag = regexp.MustCompile(`</?[a-zA-Z][a-zA-Z0-9]*(\s[^<>]*)?/?>`)

// wordsOf leaves out all that mail and copying change: spacing, punctuation, markup, case and Unicode form.
func wordsOf(s string) []string { return text.Split(html.UnescapeString(tag.ReplaceAllString(s, " "))) }

type phrase [phraseWords]string

// sought is a text that somebody received, indexed so that comparing it takes time in step with the other text.
type sought struct {
	words  []string
	places map[phrase][]int
}

func newSought(s string) sought {
	t := sought{words: wordsOf(s), places: map[phrase][]int{}}
	for i := range len(t.words) - phraseWords + 1 {
		p := phrase(t.words[i:])
		t.places[p] = append(t.places[p], i)
	}
	return t
}

// heldBy returns how many of the text's words a delivery holds, or zero if they are too few to mean anything.
func (t sought) heldBy(delivered string) int {
	words := wordsOf(delivered)
	shorter := min(len(words), len(t.words))
	if shorter < phraseWords {
		if hasInARow(words, t.words) || hasInARow(t.words, words) {
			return shorter
		}
		return 0
	}

	met, held := map[phrase]bool{}, map[int]bool{}
	for i := range len(words) - phraseWords + 1 {
		p := phrase(words[i:])
		if t.places[p] == nil || met[p] {
			continue
		}
		met[p] = true
		for _, place := range t.places[p] {
			for j := range phraseWords {
				held[place+j] = true
			}
		}
	}
	if len(held) < passageWords && 2*len(held) < shorter {
		return 0
	}
	return len(held)
}

func hasInARow(words, part []string) bool {
	for i := range len(words) - len(part) + 1 {
		if slices.Equal(words[i:i+len(part)], part) {
			return true
		}
	}
	return false
}

// excerpt returns the start of a text, on one line.
func excerpt(s string) string {
	const most = 60
	return textfile.Clip(strings.Join(strings.Fields(s), " "), most)
}
