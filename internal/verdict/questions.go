package verdict

import (
	"fmt"
	"strings"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/predicate"
	"github.com/surety/surety/jury"
)

// judgement is what a predicate makes of a run, with the answers at hand.
type judgement struct {
	predicate.Finding
	scored []predicate.Question // in the order in which they came up
	open   []jury.Question
}

func (h hearing) judge(run *evidence.Run) judgement {
	j, scores := judgement{}, predicate.Scores{}
	for {
		j.Finding, j.open = gate.Judge(h.Bundle, h.index(), run, scores, h.inTime), nil
		known := len(scores)
		for _, q := range j.Questions {
			question := h.Bundle.Question(q)
			if answer, answered := h.answers[question.Key()]; answered {
				scores[q], j.scored = answer.Score, append(j.scored, q)
			} else {
				j.open = append(j.open, question)
			}
		}
		if len(scores) == known {
			return j
		}
	}
}

// failingWords lists the claims of the failing subject that failed, in the answers on which its failure rests.
func (h hearing) failingWords(j judgement) string {
	scores := predicate.Scores{}
	for _, q := range j.scored {
		scores[q] = h.answers[h.Bundle.Question(q).Key()].Score
	}
	var lines []string
	output, tester := predicate.Text(j.Subject.Output), h.compiled.Tester(scores)
	for _, q := range j.scored {
		if !strings.Contains(output, q.Output) {
			continue
		}
		// Another subject may have the same output, and another source.
		answer := h.answers[h.Bundle.Question(q).Key()]
		delete(scores, q)
		without, _, _ := tester.Test(j.Subject)
		scores[q] = answer.Score
		if without == predicate.Fail {
			continue
		}
		for _, claim := range answer.Claims {
			if claim.Verdict != jury.Supported {
				lines = append(lines, fmt.Sprintf("%s (the wrong words: %s)", claim.Text, claim.WrongWords))
			}
		}
	}
	return strings.Join(lines, "\n")
}

func (h hearing) originQuestion(subject *evidence.Step) jury.Question {
	question := jury.Question{
		Kind:    jury.Origin,
		Promise: strings.TrimSpace(h.promise.Description + "\nIt is checked as: " + h.promise.SuccessCriteria),
		Failing: subject.ID.Hex(),
	}
	for _, step := range subject.Lineage() {
		entry := jury.Entry{
			Label: step.ID.Hex(), Role: step.Role,
			Input: predicate.Text(step.Input), Output: predicate.Text(step.Output),
		}
		if step.Meta != nil {
			entry.Notes = "Metadata:\n" + predicate.Text(step.Meta)
		}
		for _, parent := range step.Consumes {
			entry.Consumes = append(entry.Consumes, parent.ID.Hex())
		}
		question.Lineage = append(question.Lineage, entry)
	}
	return question
}

// pickedOrigin returns the entry that a model chose, or nil if it chose none.
func pickedOrigin(subject *evidence.Step, answer jury.Answer) *evidence.Step {
	for _, step := range subject.Lineage() {
		if step.ID.Hex() == answer.Origin {
			return step
		}
	}
	return nil
}
