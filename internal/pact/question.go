package pact

import (
	"github.com/surety/surety/internal/predicate"
	"github.com/surety/surety/jury"
)

// Question puts a call of jury_score to a model, with the pact's own words for its criterion.
func (p *Pact) Question(q predicate.Question) jury.Question {
	question := jury.Question{Kind: jury.Faithfulness, Source: q.Source, Output: q.Output}
	if q.Criterion != predicate.Faithfulness {
		criterion := p.Criteria[q.Criterion]
		question.Kind, question.Criterion, question.Scale = jury.Criterion, criterion.Description, criterion.Scale
	}
	return question
}
