// Package delegation has the rules by which an orchestrator hands work to a sub-agent: what it checks
// of a result, when a sub-agent's report on itself holds, and when a breaker stops the work. It does no
// I/O and reads no clock.
package delegation

import (
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
)

// The names of the reviews that a counterparty logs in a sub-agent's pact. A breaker reads only their
// headers, so it needs no payload.
const (
	ReviewFailed = "failed" // its ref is the trial, or else is the same for the same piece of work
	ReviewTrial  = "trial"  // it asks for the one call that follows a rest
	ReviewPassed = "passed" // its ref is the trial
)

// ReviewFormat is the version of a Review.
const ReviewFormat = 1

// Review is the value of a review note.
type Review struct {
	Format    int         `json:"format"`
	Entry     common.Hash `json:"entry,omitzero"` // the work, if any was logged
	Predicate string      `json:"predicate,omitempty"`
	Reason    string      `json:"reason,omitempty"`
}

// State says whether a breaker lets work through.
type State string

// The states of a breaker.
const (
	Closed  State = "closed"
	Open    State = "open"    // the agent rests
	Due     State = "due"     // the next call is the trial
	Testing State = "testing" // the trial is under way
)

// BreakerStanding is a breaker at some time.
type BreakerStanding struct {
	State    State       `json:"state" enum:"closed,open,due,testing"`
	Failures int         `json:"failures" doc:"Those that count toward opening it."`
	Until    time.Time   `json:"until,omitzero" required:"false" doc:"When the rest, or the wait for the trial, ends or ended."`
	Trial    common.Hash `json:"trial,omitzero" required:"false" doc:"The review that holds the trial."`
}

// Refusal returns why no further work may be delegated, or nothing.
func (s BreakerStanding) Refusal() string {
	switch until := s.Until.UTC().Format(time.RFC3339); s.State {
	case Open:
		return "the agent's breaker is open until " + until
	case Testing:
		return fmt.Sprintf("the agent's breaker waits for the result of a trial call, until %s at the latest", until)
	default:
		return ""
	}
}

// Breaker follows a pact's reviews. One with no terms never opens.
type Breaker struct {
	Terms pact.Breaker

	failures []failure
	until    time.Time // zero while it is closed
	trial    common.Hash
	latest   time.Time
}

type failure struct {
	ref common.Hash
	at  time.Time
}

// Take reads the next review in log order. That order decides, and not the writers' clocks.
func (b *Breaker) Take(review evidence.Logged) {
	h := review.Header
	if h.Ended.After(b.latest) {
		b.latest = h.Ended
	}
	rested := b.latest.Add(b.Terms.Rest.Duration())
	switch decides := b.trial != (common.Hash{}) && h.Ref == b.trial; {
	case b.Terms.Failures == 0:
	case b.until.IsZero() && h.Name == ReviewFailed:
		b.failures = b.recent(b.latest)
		if h.Ref == (common.Hash{}) || !slices.ContainsFunc(b.failures, func(f failure) bool { return f.ref == h.Ref }) {
			b.failures = append(b.failures, failure{h.Ref, b.latest})
		}
		if len(b.failures) >= b.Terms.Failures {
			b.failures, b.until = nil, rested
		}
	case b.until.IsZero():
	case h.Name == ReviewTrial && !b.latest.Before(b.until):
		b.until, b.trial = rested, review.ID // a trial that is never heard of again must not hold it for ever
	case h.Name == ReviewFailed && decides:
		b.until, b.trial = rested, common.Hash{}
	case h.Name == ReviewPassed && decides:
		b.until, b.trial = time.Time{}, common.Hash{}
	}
}

// At returns how it stands at a time after its reviews.
func (b *Breaker) At(now time.Time) BreakerStanding {
	switch {
	case b.until.IsZero():
		return BreakerStanding{State: Closed, Failures: len(b.recent(now))}
	case !now.Before(b.until):
		return BreakerStanding{State: Due, Until: b.until}
	case b.trial != common.Hash{}:
		return BreakerStanding{State: Testing, Until: b.until, Trial: b.trial}
	}
	return BreakerStanding{State: Open, Until: b.until}
}

func (b *Breaker) recent(now time.Time) []failure {
	return slices.DeleteFunc(slices.Clone(b.failures), func(f failure) bool { return now.Sub(f.at) >= b.Terms.Within.Duration() })
}
