package wire

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"time"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/store"
)

// The refusals that come before a request reaches the log.
var (
	ErrNoPact    = errors.New("this server does not hold the pact")
	ErrSignIn    = errors.New("sign-in needed")
	ErrNotReader = errors.New("not a reader of the pact")

	ErrRateLimited = errors.New("too many requests")
	ErrCrowded     = errors.New("too many requests from this address")
)

// ErrNotFound reports a vote, report or submission that a seat does not have.
var ErrNotFound = errors.New("not found")

// The refusals of a proposal, or of an answer to one.
var (
	ErrProposal         = errors.New("proposal refused")
	ErrTooManyProposals = errors.New("too many proposals")
)

// refusals gives each sentinel a code, by which a client restores it.
var refusals = []struct {
	err    error
	code   string
	status int
}{
	{ErrNoPact, "no_pact", http.StatusNotFound},
	{ErrSignIn, "sign_in", http.StatusUnauthorized},
	{ErrNotReader, "not_reader", http.StatusForbidden},
	{ErrRateLimited, "rate_limited", http.StatusTooManyRequests},
	{ErrCrowded, "crowded", http.StatusTooManyRequests},
	{evidence.ErrResidency, "residency", http.StatusUnavailableForLegalReasons},
	{evidence.ErrUnsealable, "unsealable", http.StatusConflict},
	{ErrNotFound, "not_found", http.StatusNotFound},
	{ErrProposal, "proposal", http.StatusUnprocessableEntity},
	{ErrTooManyProposals, "too_many_proposals", http.StatusConflict},
	{evidence.ErrFormat, "format", http.StatusUnprocessableEntity},
	{evidence.ErrMalformed, "malformed", http.StatusUnprocessableEntity},
	{evidence.ErrTooLarge, "too_large", http.StatusRequestEntityTooLarge},
	{evidence.ErrSignature, "signature", http.StatusUnprocessableEntity},
	{evidence.ErrPayload, "payload", http.StatusUnprocessableEntity},
	{evidence.ErrUnauthorised, "unauthorised", http.StatusForbidden},
	{evidence.ErrKeyChange, "key_change", http.StatusConflict},
	{evidence.ErrSequence, "sequence", http.StatusConflict},
	{evidence.ErrConsumes, "consumes", http.StatusConflict},
	{evidence.ErrOutdatedFacts, "outdated_facts", http.StatusConflict},
	{evidence.ErrNoOpenRun, "no_open_run", http.StatusConflict},
	{evidence.ErrSealed, "sealed", http.StatusConflict},
	{evidence.ErrFuture, "future", http.StatusUnprocessableEntity},
	{evidence.ErrLate, "late", http.StatusUnprocessableEntity},
	{evidence.ErrNoEntry, "no_entry", http.StatusNotFound},
	{evidence.ErrBeyondLog, "beyond_log", http.StatusNotFound},
	{evidence.ErrHeld, "held", http.StatusServiceUnavailable},
}

// Problem is the body of an error, in the manner of RFC 9457. It unwraps to the sentinel that
// its code stands for.
type Problem struct {
	Status   int    `json:"status"`
	Code     string `json:"code,omitempty"`
	Detail   string `json:"detail"`
	Position *int   `json:"position,omitempty"` // of the refused entry in its batch

	RetryAfter time.Duration `json:"-"` // from the header of that name
}

// NewProblem describes a handler's error to the client. An error that is no refusal is a fault
// of the server: it goes to the server's log, and the client learns nothing of it.
func NewProblem(ctx context.Context, err error) *Problem {
	var position *int
	if batch, ok := errors.AsType[*evidence.BatchError](err); ok {
		position, err = &batch.Position, batch.Err
	}
	for _, refusal := range refusals {
		if errors.Is(err, refusal.err) {
			return &Problem{Status: refusal.status, Code: refusal.code, Detail: err.Error(), Position: position}
		}
	}
	if ctx.Err() == nil {
		loggerOf(ctx).ErrorContext(ctx, "serving a request", "error", err)
	}
	// It has no code, lest a client take it for a fault of its own database.
	if errors.Is(err, store.ErrDatabase) {
		return &Problem{Status: http.StatusServiceUnavailable, Detail: "the server cannot do that now: send it again"}
	}
	return &Problem{Status: http.StatusInternalServerError, Detail: "the server met an error, which is in its log"}
}

type loggerKey struct{}

// WithLogger names the log for the faults of the requests under a context.
func WithLogger(ctx context.Context, log *slog.Logger) context.Context {
	return context.WithValue(ctx, loggerKey{}, log)
}

func loggerOf(ctx context.Context) *slog.Logger {
	if log, ok := ctx.Value(loggerKey{}).(*slog.Logger); ok {
		return log
	}
	return slog.Default()
}

func (p *Problem) Error() string { return p.Detail }

// GetStatus tells huma the HTTP status.
func (p *Problem) GetStatus() int { return p.Status }

func (p *Problem) Unwrap() error {
	for _, refusal := range refusals {
		if refusal.code == p.Code {
			return refusal.err
		}
	}
	if p.Status == http.StatusRequestEntityTooLarge {
		return evidence.ErrTooLarge
	}
	return nil
}
