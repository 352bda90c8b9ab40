package jury

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// maxQuotations bounds the claims or quotations in a reply, and so the work of checking it.
const maxQuotations = 1000

// joiningWords may stand between claims. None of them negates or asserts anything.
var joiningWords = []string{"and", "but", "while", "whereas", "also", "however", "meanwhile"}

func checkClaims(q Question, object string) (Answer, error) {
	var items []json.RawMessage
	if err := decodeObject(object, field{"claims", &items}); err != nil {
		return Answer{}, err
	}
	if len(items) == 0 || len(items) > maxQuotations {
		return Answer{}, fmt.Errorf("there must be from 1 to %d claims", maxQuotations)
	}
	source, output := newPassage("the source", q.Source), newPassage("the output", q.Output)
	claims := make([]Claim, len(items))
	for i, item := range items {
		var err error
		if claims[i], err = checkClaim(item, source, output); err != nil {
			return Answer{}, fmt.Errorf("claim %d: %w", i+1, err)
		}
	}
	if err := checkCoverage(claims, output); err != nil {
		return Answer{}, err
	}
	claims, err := distinctClaims(claims)
	if err != nil {
		return Answer{}, err
	}
	answer := newAnswer(q)
	answer.scoreClaims(claims)
	return answer, nil
}

// scoreClaims takes at least one claim, each distinct.
func (a *Answer) scoreClaims(claims []Claim) {
	supported := 0
	for _, claim := range claims {
		if claim.Verdict == Supported {
			supported++
		}
	}
	a.Claims = claims
	a.Score = float64(supported) / float64(len(claims))
	a.Reasons = fmt.Sprintf("The source supports %d of the output's %d claims.", supported, len(claims))
}

func checkClaim(item json.RawMessage, source, output passage) (Claim, error) {
	var claim Claim
	err := decodeObject(string(item),
		field{"output_quote", &claim.Text}, field{"source_quote", &claim.SourceQuote},
		field{"reason", &claim.Reason}, field{"wrong_words", &claim.WrongWords}, field{"verdict", &claim.Verdict})
	if err != nil {
		return Claim{}, err
	}
	if !slices.Contains([]Verdict{Supported, Contradicted, Unsupported}, claim.Verdict) {
		return Claim{}, fmt.Errorf("the verdict %s is not %q, %q or %q", cite(string(claim.Verdict)), Supported, Contradicted, Unsupported)
	}
	if isBlank(claim.Reason) {
		return Claim{}, errors.New("the reason is empty")
	}
	written := claim.Text
	if claim.Text, err = output.quotation(written); err != nil {
		_, inOutput := output.find(written)
		if _, inSource := source.find(written); inSource && !inOutput {
			return Claim{}, errors.New("it is copied from the source: list only the claims of the output")
		}
		return Claim{}, err
	}
	if claim.SourceQuote = strings.TrimSpace(claim.SourceQuote); claim.SourceQuote != "" || claim.Verdict != Unsupported {
		if claim.SourceQuote, err = source.quotation(claim.SourceQuote); err != nil {
			return Claim{}, err
		}
	}
	claim.WrongWords, err = checkWrongWords(claim, source)
	return claim, err
}

// wording is what two claims share when they are the same claim.
func wording(claim Claim) string {
	return strings.TrimRight(normalize(claim.Text), sentenceStops)
}

// distinctClaims counts a repeated claim once, whether the model or the output's writer repeated it.
func distinctClaims(claims []Claim) ([]Claim, error) {
	verdicts := map[string]Verdict{}
	var distinct []Claim
	for _, claim := range claims {
		key := strings.ToLower(wording(claim))
		switch earlier, seen := verdicts[key]; {
		case !seen:
			verdicts[key] = claim.Verdict
			distinct = append(distinct, claim)
		case earlier != claim.Verdict:
			return nil, fmt.Errorf("the claim %s has two different verdicts", cite(claim.Text))
		}
	}
	return distinct, nil
}

// checkCoverage requires each word of the output to be in exactly one claim, so that
// a false statement cannot be skipped, nor a true one be counted twice.
func checkCoverage(claims []Claim, output passage) error {
	wordings := make([]string, len(claims))
	for i, claim := range claims {
		wordings[i] = wording(claim)
	}
	// Long claims take their places first, since a short one may also occur inside them.
	slices.SortFunc(wordings, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })

	// A covered byte becomes a line break, which normalized text never holds.
	rest := []byte(output.text)
	for _, text := range slices.Compact(wordings) {
		placed, end := false, 0
		for start := range output.occurrences(text) {
			if start < end || string(rest[start:start+len(text)]) != text {
				continue
			}
			placed, end = true, start+len(text)
			copy(rest[start:], strings.Repeat("\n", len(text)))
		}
		if !placed {
			return fmt.Errorf("the claim %s overlaps another: put each word of the output in one claim only", cite(text))
		}
	}
	for gap := range strings.FieldsFuncSeq(string(rest), func(r rune) bool { return r == '\n' }) {
		for word := range strings.FieldsFuncSeq(gap, func(r rune) bool { return !inWord(r) }) {
			if !slices.Contains(joiningWords, strings.ToLower(word)) {
				return fmt.Errorf("the words %s of the output are in no claim: cover the whole output", cite(gap))
			}
		}
	}
	return nil
}
