package agent

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/spool"
)

// The agent's own refusals. Those of the host keep their sentinels.
var (
	ErrAway      = errors.New("the host gives no usable answer")
	ErrNoKey     = errors.New("no logging key")
	ErrAmbiguous = errors.New("more than one pact or role fits")
	ErrLabel     = errors.New("the label is taken")
	ErrNotLogged = errors.New("a step is not logged yet")
	ErrRequest   = errors.New("bad request")

	ErrBreaker  = errors.New("delegation is stopped")
	ErrUnfit    = errors.New("the sub-agent is unfit")
	ErrRejected = errors.New("the result is rejected")
)

var problems = []struct {
	err    error
	code   string
	status int
}{
	{ErrAway, "host_away", http.StatusServiceUnavailable},
	{ErrNoKey, "no_key", http.StatusNotFound},
	{ErrAmbiguous, "ambiguous", http.StatusBadRequest},
	{ErrLabel, "label_taken", http.StatusConflict},
	{ErrNotLogged, "not_logged", http.StatusConflict},
	{ErrRequest, "malformed", http.StatusUnprocessableEntity},
	{ErrBreaker, "breaker_open", http.StatusConflict},
	{ErrUnfit, "unfit", http.StatusConflict},
	{ErrRejected, "rejected", http.StatusConflict},
	{spool.ErrFull, "spool_full", http.StatusServiceUnavailable},
	{spool.ErrStorage, "spool_fault", http.StatusServiceUnavailable},
	{spool.ErrNoStep, "no_step", http.StatusNotFound},
}

// ProblemOf gives any of the agent's errors a code and an HTTP status.
func ProblemOf(ctx context.Context, err error) *wire.Problem {
	for _, p := range problems {
		if errors.Is(err, p.err) {
			return &wire.Problem{Status: p.status, Code: p.code, Detail: err.Error()}
		}
	}
	if p, ok := errors.AsType[*wire.Problem](err); ok {
		return &wire.Problem{Status: p.Status, Code: p.Code, Detail: err.Error()}
	}
	return wire.NewProblem(ctx, err)
}

// RefusedError reports a step that the host will not take as it is. The spool keeps it.
type RefusedError struct{ Status }

func (e *RefusedError) Error() string { return e.Reason }

func (e *RefusedError) Unwrap() error {
	return &wire.Problem{Status: http.StatusConflict, Code: e.Code, Detail: e.Reason}
}

// fromHost marks as ErrAway the errors that say nothing of the request itself.
func fromHost(err error) error {
	_, away := errors.AsType[net.Error](err)
	if p, ok := errors.AsType[*wire.Problem](err); ok {
		// Without a code, most statuses are a proxy's and not the host's.
		aboutRequest := p.Code != "" || p.Status == http.StatusRequestEntityTooLarge || p.Status == http.StatusUnprocessableEntity
		away = !aboutRequest || p.Status >= http.StatusInternalServerError || p.Status == http.StatusTooManyRequests
	}
	for _, passing := range []error{client.ErrBadReply, wire.ErrNoPact, wire.ErrSignIn, evidence.ErrSequence, io.ErrUnexpectedEOF} {
		away = away || errors.Is(err, passing)
	}
	if away {
		return fmt.Errorf("%w: %w", ErrAway, err)
	}
	return err
}

// isFinal reports whether sending the same again would be refused again. In doubt it is not.
func isFinal(err error) bool {
	_, byHost := errors.AsType[*wire.Problem](err)
	byRules := errors.Is(err, evidence.ErrMalformed) || errors.Is(err, evidence.ErrTooLarge) || errors.Is(err, evidence.ErrConsumes)
	return (byHost || byRules) && !errors.Is(fromHost(err), ErrAway)
}

// withFactsHint adds the way out to the refusal of work under facts that were not read.
func withFactsHint(err error) error {
	if errors.Is(err, evidence.ErrOutdatedFacts) {
		return fmt.Errorf("%w: the facts in force are not those that this role has read: read the facts, and check the work against them", evidence.ErrOutdatedFacts)
	}
	return err
}
