package juror

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/verdict"
	"github.com/surety/surety/jury"
)

const (
	answersBucket = "answers"

	// askAgainAfter is how long an endpoint that was down is left alone.
	askAgainAfter = 30 * time.Second
)

// Judge decides cases with one model, and holds that model to its first valid answers. It is safe
// for concurrent use.
type Judge struct {
	model   *jury.Seat
	answers *store.Store
	failed  sync.Map // question key to failure; a restart, which may have mended the cause, forgets them
}

type failure struct {
	abstention *jury.Abstention
	at         time.Time
}

// NewJudge returns a judge. With a nil model it decides only what code can. Two judges of one model
// that share a store share their answers.
func NewJudge(model *jury.Seat, answers *store.Store) *Judge {
	return &Judge{model: model, answers: answers}
}

// Decision is a verdict, and the model's answers behind it.
type Decision struct {
	verdict.Verdict
	Consultations []casefile.Consultation
}

// Decide rules on a record, and asks the model only what code cannot decide. A decision with no
// outcome is an abstention. An error is the judge's own, and says nothing about the case.
//
// Within one scope, such as a case, a question keeps its first answer whatever statements come with
// it later. So a party cannot roll the dice again by rewording itself.
func (j *Judge) Decide(ctx context.Context, record verdict.Record, scope string) (Decision, error) {
	var decision Decision
	answers := verdict.Answers{}
	unanswered := map[string]string{}
	for {
		decision.Verdict = verdict.Decide(record, answers)
		if decision.Outcome != bindings.OutcomeNone || len(decision.Questions) == 0 || j.model == nil {
			return decision, nil
		}
		// One that the model cannot answer need not stop it: another entry may fail the run.
		next := slices.IndexFunc(decision.Questions, func(q jury.Question) bool { return unanswered[q.Key()] == "" })
		if next < 0 {
			decision.Reason = unanswered[decision.Questions[0].Key()]
			return decision, nil
		}

		question := decision.Questions[next]
		consultation, err := j.consult(ctx, question, record.Statements, scope)
		if abstention, ok := errors.AsType[*jury.Abstention](err); ok && ctx.Err() == nil {
			decision.Reason = abstention.Error()
			if abstention.Temporary() {
				return decision, nil
			}
			unanswered[question.Key()] = decision.Reason
			continue
		}
		if err != nil {
			return Decision{}, err
		}
		answers[question.Key()] = consultation.Answer
		decision.Consultations = append(decision.Consultations, consultation)
	}
}

func (j *Judge) consult(
	ctx context.Context, question jury.Question, statements []jury.Statement, scope string,
) (casefile.Consultation, error) {
	asked := question
	asked.Statements = statements
	return j.once(ctx, scope+"/"+question.Key(), func() (casefile.Consultation, error) {
		return j.once(ctx, asked.Key(), func() (casefile.Consultation, error) { return j.ask(ctx, asked) })
	})
}

// once returns what is stored under a key, and otherwise stores what get returns before using it.
func (j *Judge) once(ctx context.Context, key string, get func() (casefile.Consultation, error)) (casefile.Consultation, error) {
	var consultation casefile.Consultation
	key = j.model.Model() + "/" + key
	stored, err := j.answers.Get(ctx, answersBucket, key)
	if errors.Is(err, store.ErrNoValue) {
		if consultation, err = get(); err != nil {
			return consultation, err
		}
		if stored, err = json.Marshal(consultation); err != nil {
			return consultation, err
		}
		stored, err = j.answers.PutOnce(ctx, answersBucket, key, stored)
	}
	if err != nil {
		return consultation, err
	}
	var final casefile.Consultation
	err = json.Unmarshal(stored, &final)
	return final, err
}

func (j *Judge) ask(ctx context.Context, question jury.Question) (casefile.Consultation, error) {
	if earlier, ok := j.failed.Load(question.Key()); ok {
		if f := earlier.(failure); !f.abstention.Temporary() || time.Since(f.at) < max(askAgainAfter, f.abstention.RetryAfter) {
			return casefile.Consultation{}, f.abstention
		}
	}
	answer, err := j.model.Ask(ctx, question)
	if abstention, ok := errors.AsType[*jury.Abstention](err); ok {
		j.failed.Store(question.Key(), failure{abstention: abstention, at: time.Now()})
	}
	return casefile.Consultation{Question: question, Answer: answer}, err
}
