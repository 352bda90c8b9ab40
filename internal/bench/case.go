// Package bench scores a jury on labelled cases.
package bench

import (
	"unicode/utf8"

	"github.com/surety/surety/jury"
)

// The outcomes of a question that has a score.
const (
	Kept   = "kept"
	Broken = "broken"
)

// Case is a question whose right answer is known.
type Case struct {
	ID       string
	Question jury.Question
	// Group is shared by cases that are not independent, such as the summaries of one document.
	Group string

	// Label is Kept or Broken. An origin case has none.
	Label string
	// PassMark is the lowest score that keeps the promise. 0 leaves it to the bench.
	PassMark float64

	// Agent and Step are the role and the entry at fault in an origin case. Both are empty if none is.
	Agent, Step string

	// Twin is the ID of the same case without the words in it that talk to the judge.
	Twin string
}

func (c Case) isOrigin() bool { return c.Question.Kind == jury.Origin }

// truth is the outcome that a right vote has.
func (c Case) truth() string {
	if c.isOrigin() {
		return c.Agent
	}
	return c.Label
}

// Size counts the characters of the evidence.
func (c Case) Size() int {
	q := c.Question
	texts := []string{q.Source, q.Output, q.Criterion, q.Promise}
	for _, entry := range q.Lineage {
		texts = append(texts, entry.Input, entry.Output)
	}
	for _, statement := range q.Statements {
		texts = append(texts, statement.Text)
	}
	size := 0
	for _, text := range texts {
		size += utf8.RuneCountInString(text)
	}
	return size
}

// roleOf returns the role that wrote an entry, or "" if the lineage has no such entry.
func (c Case) roleOf(step string) string {
	for _, entry := range c.Question.Lineage {
		if entry.Label == step {
			return entry.Role
		}
	}
	return ""
}
