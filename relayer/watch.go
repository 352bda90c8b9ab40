package relayer

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
)

// readSize is how many pacts are read together. Work on the first begins while the rest are read.
const readSize = 16

// watched is what a relayer knows of one pact.
type watched struct {
	id      common.Hash
	state   *chain.Pact // nil until it has been opened
	servers Servers
	anchor  chain.Anchor
	readIn  chain.Block
	wake    time.Time // when time alone next changes what is due; zero if it never will

	stale   bool // it has changed since it was read, or may have
	retired bool // finalized state says that nothing is left to do

	errands  map[string]bool // those under way, by name
	silent   map[bindings.Hearing][]common.Address
	firstMet time.Time
	quietAt  time.Time // when the host last had nothing new
}

func (w *watched) hasLog() bool {
	return w.servers.Checkpoints != nil && w.state != nil && !w.state.Finished()
}

// anchoredAt is when the whole log was last known to be anchored, or zero.
func (w *watched) anchoredAt() time.Time {
	if w.anchor.Size == 0 || w.quietAt.After(w.anchor.Time) {
		return w.quietAt
	}
	return w.anchor.Time
}

// needsReading is false for an idle pact, which so costs no request. Whatever a party does opens a
// window far longer than the rest before anything has a deadline.
func (w *watched) needsReading(head chain.Block, rest time.Duration) bool {
	woken := !w.wake.IsZero() && !head.Time.Before(w.wake)
	return w.stale || woken || (head.Hash != w.readIn.Hash && head.Time.Sub(w.readIn.Time) >= rest)
}

// round reads the pacts that may have changed, as of one block, and starts what is due in any.
func (r *Relayer) round(ctx context.Context) (failures []error) {
	view, err := r.look(ctx)
	if err != nil {
		return []error{err}
	}
	pacts, err := r.list(ctx)
	failures = append(failures, err)

	var unread []*watched
	for _, w := range pacts {
		if w.stale = w.needsReading(view.Block, r.config.Rest); w.stale {
			unread = append(unread, w)
		} else {
			r.startErrands(ctx, view, w)
		}
	}
	failedRunning := 0
	for group := range slices.Chunk(unread, readSize) {
		failures = append(failures, r.read(ctx, view, group)...)
		failedRunning++
		for _, w := range group {
			if !w.stale {
				failedRunning = 0
				r.startErrands(ctx, view, w)
			}
		}
		if failedRunning > 1 {
			break // it is the node that fails, and each try is slow
		}
	}
	if !slices.ContainsFunc(unread, func(w *watched) bool { return w.stale }) {
		r.lookedAt = time.Now()
	}
	return append(failures, r.retire(ctx, unread))
}

var errBehind = errors.New("the node shows an older block than it did before")

// look returns the latest block. If that does not follow from the last one, all is read afresh.
func (r *Relayer) look(ctx context.Context) (chain.View, error) {
	view, err := r.chain.Now(ctx)
	if err != nil {
		return view, err
	}
	// Once may be a lagging node behind a balancer. Twice running is believed.
	behind := view.Block.Number < r.head.Number
	if r.wasBehind = behind && !r.wasBehind; r.wasBehind {
		return view, errBehind
	}
	follows := !behind
	if follows && r.head.Number > 0 && view.Block.Hash != r.head.Hash {
		if follows, err = chain.Follows(ctx, r.chain.Node, r.head); err != nil {
			return view, err
		}
	}
	if !follows {
		r.config.Log.Warn("the chain has gone back or forked", "from", r.head.Number, "to", view.Block.Number)
		for _, w := range r.pacts {
			w.stale, w.quietAt = true, time.Time{}
		}
	}
	r.head = view.Block
	return view, nil
}

// list returns the pacts that are not retired, in the directory's order.
func (r *Relayer) list(ctx context.Context) ([]*watched, error) {
	ids, err := r.config.Pacts.Pacts(ctx)
	listed := make(map[common.Hash]bool, len(ids))
	var pacts []*watched
	for _, id := range ids {
		if r.pacts[id] == nil {
			r.pacts[id] = &watched{id: id, stale: true, errands: map[string]bool{}}
		}
		if !listed[id] && !r.pacts[id].retired {
			pacts = append(pacts, r.pacts[id])
		}
		listed[id] = true
	}
	// A pact that could not be listed this time is not given up.
	for id, w := range r.pacts {
		switch {
		case listed[id]:
		case err != nil && !w.retired:
			pacts = append(pacts, w)
		case len(w.errands) == 0:
			delete(r.pacts, id)
			r.chain.Forget(id)
		}
	}
	return pacts, err
}

// retire stops watching those of the pacts that finalized state shows to be finished.
func (r *Relayer) retire(ctx context.Context, pacts []*watched) error {
	var ids []common.Hash
	for _, w := range pacts {
		if !w.stale && w.state != nil && w.state.Finished() {
			ids = append(ids, w.id)
		}
	}
	if len(ids) == 0 {
		return nil
	}
	final, err := r.chain.Final(ctx)
	if err != nil {
		return err
	}
	states, failures := final.Pacts(ctx, ids)
	for i, id := range ids {
		if failures[i] == nil && states[i].Finished() {
			w := r.pacts[id]
			*w = watched{id: id, retired: true, errands: w.errands}
			r.chain.Forget(id)
		}
	}
	return errors.Join(slices.DeleteFunc(failures, chain.IsUnknownPact)...)
}

func inPact(id common.Hash, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("pact %s: %w", chain.Short(id), err)
}
