package jury

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

var errNoReasons = errors.New("the reasons are empty")

// checkReply turns a model's words into an answer, or says what is wrong in terms that the model can act on.
func checkReply(q Question, content string) (Answer, error) {
	object := unwrap(content)
	switch q.Kind {
	case Faithfulness:
		return checkClaims(q, object)
	case Criterion:
		return checkGrade(q, object)
	default:
		return checkOrigin(q, object)
	}
}

func checkGrade(q Question, object string) (Answer, error) {
	answer := newAnswer(q)
	var outputQuotes, sourceQuotes []string
	err := decodeObject(object,
		field{"output_quotes", &outputQuotes}, field{"source_quotes", &sourceQuotes},
		field{"reasons", &answer.Reasons}, field{"grade", &answer.Grade})
	if err != nil {
		return Answer{}, err
	}
	rank := slices.Index(q.Scale, answer.Grade)
	if rank < 0 {
		return Answer{}, fmt.Errorf("the grade %s is not on the scale", cite(answer.Grade))
	}
	if isBlank(answer.Reasons) {
		return Answer{}, errNoReasons
	}
	fromOutput, err := checkQuotations("output", q.Output, outputQuotes)
	if err != nil {
		return Answer{}, err
	}
	if len(fromOutput) == 0 {
		return Answer{}, errors.New("a quotation from the output is needed")
	}
	fromSource, err := checkQuotations("source", q.Source, sourceQuotes)
	if err != nil {
		return Answer{}, err
	}
	answer.Quotations = slices.Concat(fromOutput, fromSource)
	answer.Score = float64(rank) / float64(len(q.Scale)-1)
	return answer, nil
}

// checkQuotations skips empty strings, which small models write for "nothing".
func checkQuotations(from, text string, quotes []string) ([]Quotation, error) {
	if len(quotes) > maxQuotations {
		return nil, fmt.Errorf("there are more than %d quotations from the %s", maxQuotations, from)
	}
	quoted := newPassage("the "+from, text)
	var quotations []Quotation
	for _, quote := range quotes {
		if strings.TrimSpace(quote) == "" {
			continue
		}
		found, err := quoted.quotation(quote)
		if err != nil {
			return nil, err
		}
		quotations = append(quotations, Quotation{From: from, Text: found})
	}
	return quotations, nil
}

func checkOrigin(q Question, object string) (Answer, error) {
	answer := newAnswer(q)
	var quote, name string
	err := decodeObject(object, field{"quote", &quote}, field{"reasons", &answer.Reasons}, field{"origin", &name})
	if err != nil {
		return Answer{}, err
	}
	i := slices.Index(q.originChoices(), name)
	if i < 0 {
		return Answer{}, fmt.Errorf("the origin %s is neither %q nor a name from %s to %s",
			cite(name), noEntry, entryName(0), entryName(len(q.Lineage)-1))
	}
	if isBlank(answer.Reasons) {
		return Answer{}, errNoReasons
	}
	quoted := strings.TrimSpace(quote) != ""
	if name == noEntry {
		if quoted {
			return Answer{}, fmt.Errorf(`the quote must be "" when the origin is %q`, noEntry)
		}
		return answer, nil
	}
	entry := q.Lineage[i]
	answer.Origin = asStored(entry.Label)
	received := q.receivedBy(entry)
	if !quoted && isBlank(entry.Output) {
		if len(entry.Consumes) > 0 && isBlank(strings.Join(received, "")) {
			return Answer{}, fmt.Errorf("%s received nothing, so it only passed the fault on", name)
		}
		return answer, nil
	}
	// A fault that is found only in an entry's input is one that it was handed, so only its output counts.
	if quote, err = newPassage("the output of "+name, entry.Output).quotation(quote); err != nil {
		return Answer{}, err
	}
	if wasHanded(quote, entry.Output, received) {
		return Answer{}, fmt.Errorf("%s received the words %s: if it only passed the fault on it is not the origin, "+
			"and otherwise quote a passage that it wrote or changed", name, cite(quote))
	}
	answer.Quotations = []Quotation{{From: answer.Origin, Text: quote}}
	return answer, nil
}

// receivedBy returns the texts that an entry was given.
func (q Question) receivedBy(entry Entry) []string {
	if len(entry.Consumes) == 0 {
		return []string{entry.Input}
	}
	var received []string
	for _, other := range q.Lineage {
		if slices.Contains(entry.Consumes, other.Label) {
			received = append(received, other.Output)
		}
	}
	return received
}

// wasHanded reports whether an entry received the very words that are held against it, as when a weak model
// blames the last speaker. It is false if the output is only a part of one text, since cutting can be a fault too.
func wasHanded(quote, output string, received []string) bool {
	handed, cut := false, false
	for _, text := range received {
		p := newPassage("", text)
		kept, within := p.find(output)
		if within && strings.TrimRight(kept, sentenceStops) == strings.TrimRight(p.text, sentenceStops) {
			return true
		}
		_, found := p.find(quote)
		handed, cut = handed || found, cut || within
	}
	return handed && !cut
}
