package verdict

import (
	"strings"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/predicate"
	"github.com/surety/surety/jury"
)

// judge evaluates the predicate with the answers at hand, and returns the questions that remain.
func (h hearing) judge(run *evidence.Run) (predicate.Finding, []jury.Question) {
	scores := predicate.Scores{}
	for {
		finding := h.compiled.Judge(run, scores)
		known := len(scores)
		var open []jury.Question
		for _, q := range finding.Questions {
			question := h.scoreQuestion(q)
			if answer, answered := h.answers[question.Key()]; answered {
				scores[q] = answer.Score
			} else {
				open = append(open, question)
			}
		}
		if len(scores) == known {
			return finding, open
		}
	}
}

func (h hearing) scoreQuestion(q predicate.Question) jury.Question {
	question := jury.Question{Kind: jury.Faithfulness, Source: q.Source, Output: q.Output}
	if q.Criterion != predicate.Faithfulness {
		criterion := h.Bundle.Criteria[q.Criterion]
		question.Kind, question.Criterion, question.Scale = jury.Criterion, criterion.Description, criterion.Scale
	}
	return question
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
			entry.Input = strings.TrimSpace(entry.Input + "\n\nMetadata:\n" + predicate.Text(step.Meta))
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
