package jury

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
)

// Ledger is what a caller keeps on disk for a seat: the answers that are final, and the tokens spent.
type Ledger interface {
	// Get returns the value under a key, or nil.
	Get(ctx context.Context, key string) ([]byte, error)
	// PutOnce stores the value unless the key has one, and returns the key's value.
	PutOnce(ctx context.Context, key string, value []byte) ([]byte, error)
	// Reserve is called before each request, with the most that it can cost. That stands as spent until
	// settle gives the real cost. To refuse the request, the error wraps [ErrCaseBudget] or [ErrDayBudget].
	Reserve(ctx context.Context, tokens int) (settle func(used int), err error)
}

// The errors with which a [Ledger] refuses a request.
var (
	ErrCaseBudget = errors.New("the seat's budget for the case is spent")
	ErrDayBudget  = errors.New("the seat's budget for the day is spent")
)

// Budget is how many tokens a seat may spend on one case, and in one day. A [Ledger] enforces it.
type Budget struct {
	Case int `json:"case"`
	Day  int `json:"day"`
}

// noLedger remembers nothing, and refuses nothing.
type noLedger struct{}

func (noLedger) Get(context.Context, string) ([]byte, error) { return nil, nil }

func (noLedger) PutOnce(_ context.Context, _ string, value []byte) ([]byte, error) { return value, nil }

func (noLedger) Reserve(context.Context, int) (func(int), error) { return func(int) {}, nil }

func recall[T any](ctx context.Context, ledger Ledger, key string) (value T, found bool, err error) {
	stored, err := ledger.Get(ctx, key)
	if err != nil || stored == nil {
		return value, false, err
	}
	if err := json.Unmarshal(stored, &value); err != nil {
		return value, false, fmt.Errorf("the ledger's value for %s: %w", key, err)
	}
	return value, true, nil
}

// keep returns the first value that was ever stored under the key.
func keep[T any](ctx context.Context, ledger Ledger, key string, value T) (first T, err error) {
	stored, err := json.Marshal(value)
	if err != nil {
		return first, err
	}
	// An answer that has arrived is kept, even if the caller is shutting down.
	if stored, err = ledger.PutOnce(context.WithoutCancel(ctx), key, stored); err != nil {
		return first, err
	}
	err = json.Unmarshal(stored, &first)
	return first, err
}

// budgetProblem turns a ledger's refusal into a reason to abstain, and leaves its other errors alone.
func budgetProblem(err error) error {
	switch {
	case errors.Is(err, ErrCaseBudget):
		return problemf(CaseBudget, "%v: raise caseTokens", err)
	case errors.Is(err, ErrDayBudget):
		return problemf(DayBudget, "%v: it goes on tomorrow, or with a higher dayTokens", err)
	default:
		return err
	}
}

// costOf is what one request counts against a budget. most is what was reserved for it.
func costOf(exchange Exchange, sendErr error, most Tokens) int {
	used := usageOf(exchange)
	if failed, ok := errors.AsType[*net.OpError](sendErr); ok && failed.Op == "dial" {
		return 0
	}
	switch {
	case sendErr != nil: // the model may have worked on it, and be paid for that
		used = most
	case exchange.Status == http.StatusOK:
		used.Prompt = cmp.Or(used.Prompt, most.Prompt)
		used.Completion = cmp.Or(used.Completion, min(tenthsIn(exchange.Reply)/10, most.Completion))
	}
	return used.Prompt + used.Completion
}
