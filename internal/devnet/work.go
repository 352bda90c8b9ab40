package devnet

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/juror"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/relayer"
)

// AdvanceMethod is the JSON-RPC method that moves a net's clock. It takes a number of seconds, and
// returns the new time.
const AdvanceMethod = "surety_advance"

// Observer is told what happens in a net, one thing at a time.
type Observer interface {
	Heard(seat string, progress juror.Progress)
	Relayed(done relayer.Done)
	// Trouble is a failure that a seat or the relayer will meet again, or get past, on its next try.
	Trouble(err error)
}

// Work has the seats and the relayer do all that is due now.
func (n *Net) Work(ctx context.Context) error {
	n.working.Lock()
	defer n.working.Unlock()
	_, err := n.work(ctx, true)
	return err
}

// Tick is for a net that keeps real time. It moves the clock and has the seats and the relayer work,
// but waits for no model.
func (n *Net) Tick(ctx context.Context, to time.Time) error {
	n.working.Lock()
	defer n.working.Unlock()
	if err := n.Chain.AdvanceTo(ctx, to); err != nil {
		return err
	}
	_, err := n.work(ctx, false)
	return err
}

// Advance moves the clock to a time. It stops at each deadline on the way for the seats and the
// relayer to work, as they would have, and then calls atStop unless that is nil.
func (n *Net) Advance(ctx context.Context, to time.Time, atStop func() error) error {
	n.working.Lock()
	defer n.working.Unlock()
	for {
		next, err := n.work(ctx, true)
		if err == nil && atStop != nil {
			if err = atStop(); err == nil {
				next, err = n.work(ctx, true)
			}
		}
		if err != nil || n.Chain.Clock().Unix() >= to.Unix() {
			return err
		}
		if next.IsZero() || next.After(to) {
			next = to
		}
		if err := n.Chain.AdvanceTo(ctx, next); err != nil {
			return err
		}
	}
}

func (n *Net) advanceMethod(ctx context.Context, params []json.RawMessage) (any, error) {
	var by units.Seconds
	if len(params) != 1 || json.Unmarshal(params[0], &by) != nil {
		return nil, errors.New(AdvanceMethod + " takes one whole number of seconds")
	}
	err := n.Advance(ctx, n.Chain.Clock().Add(by.Duration()), nil)
	return n.Chain.Clock(), err
}

// work goes round until nothing more is mined, and returns the next time at which something is due.
func (n *Net) work(ctx context.Context, awaitModels bool) (next time.Time, err error) {
	for {
		view, err := n.Client.Now(ctx)
		if err != nil {
			return time.Time{}, err
		}
		pacts, err := n.unfinished(ctx, view)
		if err != nil {
			return time.Time{}, err
		}
		if !n.config.SkipsDuties && !n.isDown(HostAccount) {
			n.report(n.Host.Step(ctx))
		}
		var stops []time.Time
		for _, p := range pacts {
			n.hear(ctx, p, (*juror.Seat).Step)
			stops = append(stops, stopsOf(p, view.Block.Time)...)
		}
		done, err := n.relayer.Step(ctx)
		n.report(err)
		for _, d := range done {
			if n.config.Observer != nil {
				n.config.Observer.Relayed(d)
			}
		}
		// What code could decide has been relayed. The clock must not jump while a model is at work.
		busy := len(done) > 0
		for _, p := range pacts {
			busy = (awaitModels && n.hear(ctx, p, (*juror.Seat).Finish)) || busy
		}
		// The relayer saw a later block than the seats if something was mined between them.
		if ctx.Err() != nil || (!busy && !n.Chain.Clock().After(view.Block.Time)) {
			if len(stops) > 0 {
				next = slices.MinFunc(stops, time.Time.Compare)
			}
			return next, ctx.Err()
		}
	}
}

// unfinished returns the opened pacts on the shelf in which something can still happen.
func (n *Net) unfinished(ctx context.Context, view chain.View) ([]*chain.Pact, error) {
	ids, _ := panel.Directory{Shelf: n.config.Shelf, Network: n.Client.Network}.Pacts(ctx) // the relayer reports any error
	pacts, failures := view.Pacts(ctx, slices.DeleteFunc(ids, func(id common.Hash) bool { return n.finished[id] }))
	pacts = slices.DeleteFunc(pacts, func(p *chain.Pact) bool { return p == nil })
	for _, p := range pacts {
		n.finished[p.ID] = p.Finished()
	}
	return pacts, cmp.Or(slices.DeleteFunc(failures, chain.IsUnknownPact)...)
}

// hear has the seats work at once, and reports whether any voted. Those with no case to hear rest,
// which saves them mirroring the same log in the same process.
func (n *Net) hear(
	ctx context.Context, p *chain.Pact, work func(*juror.Seat, context.Context, common.Hash) ([]juror.Progress, error),
) (voted bool) {
	progress, failures := make([][]juror.Progress, len(n.seats)), make([]error, len(n.seats))
	var seats sync.WaitGroup
	for i, s := range n.seats {
		called := slices.ContainsFunc(p.Cases, func(c chain.Case) bool {
			return c.Phase == bindings.PhaseVote && slices.Contains(c.Panel().Seats, s.Key.Address())
		})
		if called && !n.isDown(s.account) {
			seats.Go(func() { progress[i], failures[i] = work(s.Seat, ctx, p.ID) })
		}
	}
	seats.Wait()
	for i, s := range n.seats {
		n.report(failures[i])
		for _, heard := range progress[i] {
			voted = voted || heard.Vote != nil
			if n.config.Observer != nil {
				n.config.Observer.Heard(s.name, heard)
			}
		}
	}
	return voted
}

func (n *Net) report(trouble error) {
	if trouble != nil && n.config.Observer != nil {
		n.config.Observer.Trouble(trouble)
	}
}

// stopsOf lists the coming times at which a seat or the relayer may have something new to do.
func stopsOf(p *chain.Pact, now time.Time) []time.Time {
	var stops []time.Time
	for _, c := range p.Cases {
		stops = append(stops, c.Deadline)
		if c.Phase == bindings.PhaseVote {
			stops = append(stops, c.VoteMiddle())
		}
	}
	for _, pledge := range p.Pledges {
		stops = append(stops, pledge.TailEnd)
	}
	return slices.DeleteFunc(stops, func(stop time.Time) bool { return !stop.After(now) })
}
