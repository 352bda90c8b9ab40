//go:build unix

package main

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/party"
)

// claimant is the counterparty. It files each claim once a final anchor covers its run, again if a
// reorg undoes that, and ends a pact after its last. It never does a service's work.
type claimant struct {
	*world
	final map[common.Hash]bool // whether each claim's filing is final
}

// standing is how far the pacts have come, by finalized state.
type standing struct {
	finished bool      // every pledge is released
	idleTo   time.Time // if not zero, nothing is left but the end of the last claim window, at this time
}

func (c claimant) act(ctx context.Context) (s standing, err error) {
	now, err := c.client.Now(ctx)
	if err != nil {
		return s, err
	}
	final, err := c.client.Final(ctx)
	if err != nil {
		return s, err
	}
	s.finished = true
	idle := true
	for _, d := range c.deals {
		p, err := final.Pact(ctx, d.ID())
		if err != nil {
			return s, err
		}
		anchor, err := final.LastAnchor(ctx, d.ID(), c.host.key.Address())
		if err != nil {
			return s, err
		}
		k := d.snapshot()
		allFiled, err := c.file(ctx, now, final, p, k.claims, anchor)
		if err != nil {
			return s, err
		}
		anchored := len(k.receipts) == 0 || k.receipts[len(k.receipts)-1].Index < anchor.Size
		if k.done && allFiled && anchored && !p.EndedEarly {
			// A second try reverts, and does no harm.
			if err := c.anvil.send(ctx, named(counterparty).Address(), now.ToEscrow(chain.Escrow.PackEndNow(p.ID))); err != nil {
				return s, err
			}
		}
		s.finished = s.finished && p.Finished()
		c.noteOverdue(d.Name, p, k, anchor, final.Block.Time)
		idle = idle && p.EndedEarly && len(p.Cases) == 0
		if end := p.Pledges[0].TailEnd; end.After(now.Block.Time) && end.After(s.idleTo) {
			s.idleTo = end
		}
	}
	if !idle {
		s.idleTo = time.Time{}
	}
	return s, nil
}

func (c claimant) file(ctx context.Context, now, final chain.View, p *chain.Pact, claims []claim, anchor chain.Anchor) (all bool, err error) {
	all = true
	for _, claim := range claims {
		if !c.final[claim.id] {
			if c.final[claim.id], err = final.IsFiled(ctx, p.ID, claim.id); err != nil {
				return false, err
			}
		}
		if all = all && c.final[claim.id]; c.final[claim.id] || claim.lastIndex >= anchor.Size {
			continue
		}
		call, _, err := party.File(now.Network, p, predicate, claim.incident, claim.began)
		if err != nil {
			return false, err
		}
		// It is refused if it has been filed, or the docket is full.
		if _, err = chain.Estimate(ctx, now.Node, named(counterparty).Address(), call); err == nil {
			err = c.anvil.send(ctx, named(counterparty).Address(), call)
		}
		if err != nil && !chain.IsRevert(err) {
			return false, err
		}
	}
	return all, nil
}

// noteOverdue notes what has waited past its deadline, which ends the run.
func (c claimant) noteOverdue(name string, p *chain.Pact, k kept, anchor chain.Anchor, now time.Time) {
	waiting := func(since time.Time, what string) {
		if now.Sub(since) > deadline {
			c.overdue.add("pact %s: %s is overdue", name, what)
		}
	}
	if i := slices.IndexFunc(k.receipts, func(r receipt) bool { return r.Index >= anchor.Size }); i >= 0 {
		waiting(k.receipts[i].ended, "an anchor")
	}
	if !k.done {
		waiting(p.CoverStart.Add(time.Duration(c.workFor)*blockTime), "the writers' last entry")
	}
	for _, open := range p.Cases {
		if open.Phase == bindings.PhaseDue {
			waiting(open.Deadline, "a settlement")
		}
	}
	for _, pledge := range p.Pledges {
		if !pledge.Released {
			waiting(pledge.TailEnd, "a release")
		}
	}
}

// readHistories reads the pacts' cases from their events, as `case list` does, through a faulty node.
// No service reads events, so this is what meets omitted logs. It may fail, but may not be wrong.
func (w *world) readHistories(ctx context.Context, faulty *chain.Client) {
	for turn := 0; ctx.Err() == nil; turn++ {
		sleep(ctx, 10*blockPace)
		view, err := w.client.Final(ctx)
		if err != nil {
			continue
		}
		p, err := view.Pact(ctx, w.deals[turn%len(w.deals)].ID())
		if err != nil {
			continue
		}
		got, err := chain.View{Client: faulty, Block: view.Block}.CaseHistories(ctx, p)
		if err != nil {
			continue
		}
		if want, err := view.CaseHistories(ctx, p); err == nil && !reflect.DeepEqual(want, got) {
			w.witness.note(func() {
				w.witness.misreads = append(w.witness.misreads, fmt.Sprintf("pact %s at block %d", chain.Short(p.ID), view.Block.Number))
			})
		}
	}
}
