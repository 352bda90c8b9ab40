package juror

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/verdict"
	"github.com/surety/surety/jury"
)

const consultationsBucket = "consultations"

// Judge decides cases with one model, and holds that model to its first valid answers and to its
// budget. It is safe for concurrent use.
type Judge struct {
	model *jury.Seat
	store *store.Store
	now   func() time.Time

	// asking lets one question through at a time. A local server would queue the others into their
	// time-outs, and two requests could each pass the budget that only one fits.
	asking sync.Mutex

	setbacks *setbacks
}

// NewJudge returns a judge. Two judges of one model that share a store share their answers.
func NewJudge(model *jury.Seat, db *store.Store) *Judge {
	return &Judge{model: model, store: db, now: time.Now, setbacks: newSetbacks()}
}

// Decision is a verdict, and the model's answers behind it.
type Decision struct {
	verdict.Verdict
	Consultations []casefile.Consultation
	Spent         Spent
	Cause         jury.Cause // of the model's last abstention, if it had one
}

// Decide rules on a case's record, and asks the model only what code cannot decide. A decision with no
// outcome is an abstention. An error is the judge's own, and says nothing about the case.
//
// Within a claim or a clawback, a question keeps its first answer whatever statements come with it
// later. So a party cannot roll the dice again by rewording itself.
func (j *Judge) Decide(ctx context.Context, record verdict.Record, caseID common.Hash) (Decision, error) {
	name := caseName(caseID, record.Kind)
	return j.decide(ctx, record, name, name)
}

// Foresee decides a claim that has not been filed. It spends that claim's budget, and does not bind
// its hearing, where the parties may yet speak.
func (j *Judge) Foresee(ctx context.Context, record verdict.Record, caseID common.Hash) (Decision, error) {
	return j.decide(ctx, record, caseName(caseID, record.Kind), "foreseen/"+j.model.Model())
}

func caseName(id common.Hash, kind bindings.CaseKind) string { return id.Hex() + "/" + kind.String() }

// consult stores an answer before it returns it.
func (j *Judge) consult(ctx context.Context, question jury.Question, book ledger) (final casefile.Consultation, err error) {
	stored, err := j.store.Get(ctx, consultationsBucket, book.scope)
	if errors.Is(err, store.ErrNoValue) {
		var first casefile.Consultation
		if first, err = j.ask(ctx, question, book); err != nil {
			return final, err
		}
		if stored, err = json.Marshal(first); err != nil {
			return final, err
		}
		stored, err = j.store.PutQuoting(ctx, book.pact, consultationsBucket, book.scope, stored)
	}
	if err != nil {
		return final, err
	}
	err = json.Unmarshal(stored, &final)
	return final, err
}

func (j *Judge) ask(ctx context.Context, question jury.Question, book ledger) (_ casefile.Consultation, err error) {
	j.asking.Lock()
	defer j.asking.Unlock()
	if book.statements, err = book.finalStatements(ctx); err != nil {
		return casefile.Consultation{}, err
	}
	question.Statements = book.statements
	key := question.Key()
	if abstention := j.setbacks.standing(key, book); abstention != nil {
		return casefile.Consultation{}, abstention
	}
	answer, err := j.model.AskWith(ctx, question, book)
	if abstention, ok := errors.AsType[*jury.Abstention](err); ok && ctx.Err() == nil && !isBudget(abstention) {
		abstention.Exchanges = nil // they hold the evidence, and nothing here reads them
		j.setbacks.add(key, book, abstention)
	}
	return casefile.Consultation{Question: question, Answer: answer}, err
}

// isBudget is true of an abstention that says nothing about the question, and costs nothing to meet again.
func isBudget(a *jury.Abstention) bool {
	return a.Cause == jury.CaseBudget || a.Cause == jury.DayBudget
}
