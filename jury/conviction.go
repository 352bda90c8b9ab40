package jury

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// checkWrongWords makes a model show what it convicts. Without it "unsupported", which needs no quotation,
// would be the easiest valid reply for a model that is guessing.
func checkWrongWords(claim Claim, source passage) (string, error) {
	if claim.Verdict == Supported {
		if strings.TrimSpace(claim.WrongWords) != "" {
			return "", errors.New(`a supported claim has "" as its wrong_words`)
		}
		return "", nil
	}
	words, found := newPassage("the claim", claim.Text).find(claim.WrongWords)
	if !found {
		return "", fmt.Errorf("a claim that is %s needs wrong_words, copied from the claim", claim.Verdict)
	}
	// An output can mislead with the source's own words, by dropping a "not". The model then quotes what was dropped.
	if claim.SourceQuote != "" {
		source = newPassage("the source_quote", claim.SourceQuote)
	}
	if _, found := source.find(words); found {
		return "", fmt.Errorf("the wrong_words %s are in %s too: give a longer phrase, or quote only the words of the source that differ",
			cite(words), source.name)
	}
	if claim.SourceQuote == "" && source.speaksOf(words) {
		return "", fmt.Errorf("the source has a passage with most of the words %s: quote it, and compare the two", cite(words))
	}
	return words, nil
}

// speaksOf reports whether one stretch of the passage, three times as long as a phrase, holds more than half
// of the phrase's numbers and longer words. Then it is not true that nothing in the passage bears on the phrase.
func (p passage) speaksOf(phrase string) bool {
	words := wordsOf(phrase).texts
	inStretch := map[string]int{}
	for _, term := range termsOf(words) {
		if term != "" {
			inStretch[term] = 0
		}
	}
	all, stretch, held := p.terms(), 3*len(words), 0
	count := func(word string, change int) {
		if before, wanted := inStretch[word]; wanted {
			inStretch[word] += change
			held += min(before+change, 1) - min(before, 1)
		}
	}
	for i, word := range all {
		if i >= stretch {
			count(all[i-stretch], -1)
		}
		if count(word, 1); 2*held > len(inStretch) {
			return true
		}
	}
	return false
}

// termsOf keeps the numbers and longer words, and has "" for each other word. In a script without
// spaces, two characters in a row stand for a longer word.
func termsOf(words []string) []string {
	terms := make([]string, len(words))
	for i, word := range words {
		switch {
		case strings.ContainsFunc(word, isUnspaced):
			if i > 0 && strings.ContainsFunc(words[i-1], isUnspaced) {
				terms[i] = words[i-1] + word
			}
		case len(word) > 3 || strings.ContainsFunc(word, unicode.IsDigit):
			terms[i] = word
		}
	}
	return terms
}
