// Package retention erases a pact's payloads when their time is up. Missing evidence counts against
// the operator, so whatever is in doubt is kept.
package retention

import (
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/seal"
)

// Plan says whether a pact's payloads are to be erased now and, if not, why not.
type Plan struct {
	Pact common.Hash `json:"pact"`
	Due  bool        `json:"due"`
	From time.Time   `json:"from,omitzero"` // the earliest that it can be; zero if that is unknown, or never
	Why  string      `json:"why"`

	// Parent is set if the pact's own terms would let them go, and another pact's case can need them.
	Parent common.Hash `json:"parent,omitzero"`

	asOf time.Time
}

// PlanFor takes a roster and the time of the final block at which it was read. A log is erased
// whole, since the last run can rest on the first entry. Once it is due it stays so: no claim can
// be filed after the last tail, and a clawback or a reopening needs an open case.
func PlanFor(r roster.Roster, now time.Time) Plan {
	plan := Plan{Pact: r.Channel.Pact, asOf: now}
	keep := func(format string, args ...any) Plan {
		plan.Why = fmt.Sprintf(format, args...)
		return plan
	}
	if r.State == nil {
		return keep("the pact has not been opened")
	}
	bundle, held := r.Version(r.State.Terms().Version)
	if !held {
		return keep("the bundle of the latest terms is not at hand")
	}
	retention := bundle.Evidence.Retention
	if retention == 0 {
		return keep("the pact sets no evidence.retention")
	}

	expiry := r.State.End.Add(retention.Duration())
	limits := []time.Time{expiry, seal.From(r)}
	for _, pledge := range r.State.Pledges {
		limits = append(limits, pledge.TailEnd)
	}
	plan.From = slices.MaxFunc(limits, time.Time.Compare)
	switch {
	case now.Before(expiry):
		return keep("the pact keeps them for %s after its end", retention)
	case now.Before(plan.From):
		return keep("a run can still be logged or claimed")
	case len(r.State.Cases) > 0:
		plan.From = time.Time{}
		return keep("case %s is open, or can be reopened", chain.Short(r.State.Cases[0].ID))
	}
	plan.Due, plan.Why = true, fmt.Sprintf("their retention of %s is over, and no case can need them", retention)
	return plan
}
