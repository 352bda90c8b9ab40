package juror

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/verdict"
	"github.com/surety/surety/jury"
)

// inquiry is one attempt to decide a case.
type inquiry struct {
	judge          *Judge
	record         verdict.Record
	pact           common.Hash
	account, scope string

	decision    Decision
	answers     verdict.Answers
	scores      map[float64]bool // that the answers have had
	abstentions map[string]*jury.Abstention
}

func (j *Judge) decide(ctx context.Context, record verdict.Record, account, scope string) (Decision, error) {
	in := &inquiry{
		judge: j, record: record, pact: record.Bundle.ID(), account: account, scope: scope,
		answers: verdict.Answers{}, scores: map[float64]bool{}, abstentions: map[string]*jury.Abstention{},
	}
	for {
		in.decision.Verdict = verdict.Decide(record, in.answers)
		stuck := in.isStuck()
		if stuck {
			in.decision.Verdict = verdict.DecidePassingOver(record, in.answers)
		}
		answered, err := in.answerSome(ctx)
		if err != nil {
			return Decision{}, err
		}
		if !answered && (stuck || !in.isStuck()) {
			in.decision.Spent, err = j.spent(ctx, account)
			return in.decision, err
		}
	}
}

// isStuck reports whether there are open questions, and waiting would answer none of them.
func (in *inquiry) isStuck() bool {
	return len(in.decision.Questions) > 0 && !slices.ContainsFunc(in.decision.Questions, func(q jury.Question) bool {
		key := q.Key()
		a := in.abstentions[key]
		return (a == nil || a.Temporary() || isBudget(a)) && in.timeouts(key) < timeoutsToPassOver
	})
}

func (in *inquiry) timeouts(key string) int {
	return in.judge.setbacks.timeoutsIn(in.scope + "/" + key)
}

// answerSome gets answers to open questions, if it can. One that the model cannot answer need not
// stop it, since another entry may fail the run. Those that have timed out come last.
//
// Judging a large run again after every answer would be quadratic, and asking on after a failure wastes tokens.
// So it stops at a score that is new, which may be a failing one, or once it has doubled the answers.
func (in *inquiry) answerSome(ctx context.Context) (answered bool, err error) {
	type turn struct {
		question jury.Question
		key      string
		timeouts int
	}
	turns := make([]turn, len(in.decision.Questions))
	for i, question := range in.decision.Questions {
		key := question.Key()
		turns[i] = turn{question, key, in.timeouts(key)}
	}
	slices.SortStableFunc(turns, func(a, b turn) int { return cmp.Compare(a.timeouts, b.timeouts) })

	enough := 2 * len(in.answers)
	for _, t := range turns {
		abstention := in.abstentions[t.key]
		if abstention == nil {
			book := ledger{Judge: in.judge, pact: in.pact, account: in.account, scope: in.scope + "/" + t.key, statements: in.record.Statements}
			consultation, err := in.judge.consult(ctx, t.question, book)
			if err == nil {
				in.answers[t.key], in.decision.Consultations = consultation.Answer, append(in.decision.Consultations, consultation)
				isNew := !in.scores[consultation.Answer.Score]
				if in.scores[consultation.Answer.Score], answered = true, true; isNew || len(in.answers) >= enough {
					return true, nil
				}
				continue
			}
			if abstention, _ = errors.AsType[*jury.Abstention](err); abstention == nil || ctx.Err() != nil {
				return false, err
			}
			in.abstentions[t.key] = abstention
		}
		in.decision.Reason, in.decision.Cause = abstention.Error(), abstention.Cause
		if abstention.Temporary() && !abstention.TimedOut || isBudget(abstention) {
			break
		}
	}
	return answered, nil
}
