package retention

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/shelf"
)

// PlanAmong is PlanFor, but keeps a sub-agent's payloads while a pact on the shelf that delegates under
// it can have a case. The view is the final one at which the roster was read.
func PlanAmong(ctx context.Context, view chain.View, pacts *shelf.Shelf, r roster.Roster) (Plan, error) {
	plan := PlanFor(r, view.Block.Time)
	if !plan.Due || r.Latest().Kind != pact.Solo {
		return plan, nil
	}
	others, err := pacts.All()
	if err != nil {
		return Plan{}, err
	}
	for _, other := range others {
		// Every version, since a case goes by the terms of its incident's time.
		versions, err := pacts.Versions(other.ID())
		if err != nil {
			return Plan{}, err
		}
		if other.ID() == plan.Pact || !slices.ContainsFunc(versions, func(b *pact.Bundle) bool { return b.DelegatesUnder(r.Latest()) }) {
			continue
		}
		parent, err := roster.Read(ctx, view, pacts, other.ID())
		if err != nil {
			return Plan{}, err
		}
		if needs(parent, r.Latest(), view.Block.Time) {
			plan.Due, plan.From, plan.Parent = false, time.Time{}, other.ID()
			plan.Why = fmt.Sprintf("pact %s delegates under it, and can still have a case", chain.Short(other.ID()))
			break
		}
	}
	return plan, nil
}

// needs asks that the sub-agent's counterparty has a place in the parent, so that no stranger can keep
// its payloads by naming it.
func needs(parent roster.Roster, sub *pact.Bundle, now time.Time) bool {
	if !slices.ContainsFunc(parent.InForce(), func(b *pact.Bundle) bool { return b.DelegatesUnder(sub) }) {
		return false
	}
	pledges := parent.State.Pledges
	hired := slices.ContainsFunc(pledges, func(p chain.Pledge) bool { return p.Owner == sub.Parties.Counterparty.Address })
	claimable := slices.ContainsFunc(pledges, func(p chain.Pledge) bool { return now.Before(p.TailEnd) })
	return hired && (claimable || len(parent.State.Cases) > 0)
}
