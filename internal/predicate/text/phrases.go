package text

import (
	"slices"
	"strings"
)

// Phrases is a set of words and phrases, held as a trie of tokens so that the time to
// search a text does not grow with the set. It is safe for concurrent use.
type Phrases struct {
	next map[edge]int // node 0 is the root
	ends map[int]bool
}

type edge struct {
	from  int
	token string
}

// NewPhrases builds a set. A blank phrase matches nothing.
func NewPhrases(phrases []string) *Phrases {
	p := &Phrases{next: map[edge]int{}, ends: map[int]bool{}}
	for _, phrase := range phrases {
		node := 0
		for _, t := range tokenize(strings.TrimSpace(fold(phrase))) {
			e := edge{node, t.text}
			if p.next[e] == 0 {
				p.next[e] = len(p.next) + 1
			}
			node = p.next[e]
		}
		p.ends[node] = true
	}
	return p
}

// In reports whether s holds any of the phrases as whole words.
func (p *Phrases) In(s string) bool {
	tokens := tokenize(fold(s))
	for i := range tokens {
		if p.begin(tokens[i:]) && !continuesWord(tokens, i) {
			return true
		}
	}
	return false
}

func (p *Phrases) begin(tokens []token) bool {
	node := 0
	for _, t := range tokens {
		if node = p.next[edge{node, t.text}]; node == 0 {
			return false
		}
		if p.ends[node] {
			return true
		}
	}
	return false
}

var clitics = []string{"s", "d", "m", "ll", "re", "ve"}

// continuesWord reports whether tokens[i] is the tail of a word, as ".NET" is in "ASP.NET"
// and "s" in "it's".
func continuesWord(tokens []token, i int) bool {
	if tokens[i].text == "." {
		return i >= 1 && tokens[i-1].class == word
	}
	return i >= 2 && tokens[i-2].class == word && tokens[i-1].text == "'" && slices.Contains(clitics, tokens[i].text)
}
