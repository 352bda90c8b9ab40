package juror

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/jury"
)

const (
	answersBucket    = "answers"
	statementsBucket = "statements"
)

// Spent is the tokens that a seat has used, failed tries included.
type Spent struct {
	Case int // on this claim or clawback, in all its rounds
	Day  int // on all its cases since midnight, UTC
}

// ledger is the jury.Ledger of one question in one case.
type ledger struct {
	*Judge
	pact       common.Hash // with whose payloads the answers are erased
	account    string      // the case, whose budget pays
	scope      string      // within which the question has one answer
	statements []jury.Statement
}

func (l ledger) Get(ctx context.Context, key string) ([]byte, error) {
	value, err := l.store.Get(ctx, answersBucket, l.model.Model()+"/"+key)
	if errors.Is(err, store.ErrNoValue) {
		return nil, nil
	}
	return value, err
}

// PutOnce first makes the statements final, since later ones would turn the parts that have been
// answered into new questions.
func (l ledger) PutOnce(ctx context.Context, key string, value []byte) ([]byte, error) {
	l.setbacks.answered(l)
	statements, err := json.Marshal(l.statements)
	if err != nil {
		return nil, err
	}
	if _, err := l.store.PutQuoting(ctx, l.pact, statementsBucket, l.scope, statements); err != nil {
		return nil, err
	}
	return l.store.PutQuoting(ctx, l.pact, answersBucket, l.model.Model()+"/"+key, value)
}

// finalStatements returns those with which the question was first answered, or else the record's.
func (l ledger) finalStatements(ctx context.Context) (statements []jury.Statement, err error) {
	stored, err := l.store.Get(ctx, statementsBucket, l.scope)
	if errors.Is(err, store.ErrNoValue) {
		return l.statements, nil
	}
	if err == nil {
		err = json.Unmarshal(stored, &statements)
	}
	return statements, err
}

func (l ledger) Reserve(ctx context.Context, tokens int) (settle func(used int), err error) {
	spent, err := l.spent(ctx, l.account)
	const figures = "%w: %d of %d tokens are used, and the next request may take %d"
	switch budget := l.model.Budget(); {
	case err != nil:
		return nil, err
	case spent.Case+tokens > budget.Case:
		return nil, fmt.Errorf(figures, jury.ErrCaseBudget, spent.Case, budget.Case, tokens)
	case spent.Day+tokens > budget.Day:
		return nil, fmt.Errorf(figures, jury.ErrDayBudget, spent.Day, budget.Day, tokens)
	}
	buckets := l.chargeBuckets(l.account)
	charge := func(tokens int) error {
		for _, bucket := range buckets {
			if _, err := l.store.PutOnce(context.WithoutCancel(ctx), bucket, rand.Text(), strconv.AppendInt(nil, int64(tokens), 10)); err != nil {
				return err
			}
		}
		return nil
	}
	// If settling fails the reservation stands, as it does after a crash. The reply is still good.
	return func(used int) { _ = charge(used - tokens) }, charge(tokens)
}

// chargeBuckets names where a case's charges are kept, and today's. What is spent is their sum.
func (j *Judge) chargeBuckets(account string) [2]string {
	prefix := "tokens/" + j.model.Name() + "/"
	return [2]string{prefix + account, prefix + j.now().UTC().Format(time.DateOnly)}
}

func (j *Judge) spent(ctx context.Context, account string) (Spent, error) {
	var sums [2]int
	for i, bucket := range j.chargeBuckets(account) {
		charges, err := j.store.Values(ctx, bucket)
		if err != nil {
			return Spent{}, err
		}
		for _, charge := range charges {
			tokens, err := strconv.Atoi(string(charge))
			if err != nil {
				return Spent{}, fmt.Errorf("a charge in %s: %w", bucket, err)
			}
			sums[i] += tokens
		}
	}
	return Spent{Case: sums[0], Day: sums[1]}, nil
}
