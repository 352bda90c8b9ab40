package evaluation

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/store"
)

const (
	// pageEntries is the most in a page. A page that is not full is judged again as it grows.
	pageEntries = 500
	// roundPages bounds a track's share of one Advance, so that a busy pact holds up no other for long.
	roundPages = 100
	// crowd is how many entries may await their receipts before a track gives way to them.
	crowd = 16
	// staleBatch is how many pieces are judged again in one transaction.
	staleBatch = 100
)

// Evaluator keeps the results of the logs in a store. Several may share its database, and one may be
// killed at any point: each page's results are written with the cursor that passes it.
type Evaluator struct {
	Store *store.Store
	Chain Chain
}

// pass is one round of work on one pact.
type pass struct {
	Evaluator
	roster   roster.Roster
	terms    versions
	ancestry *store.Ancestry
	agents   map[uint16]string

	revision int64
	place    place
	givesWay bool // a writer that waits may miss its anchor, and a score can catch up

	anchors []Anchor
	now     time.Time // the chain's, as of the anchors; zero until they are read
}

// Advance judges what is new in a pact's log, or a bounded part of that. Once the payloads are erased,
// the results stand as they are.
func (e Evaluator) Advance(ctx context.Context, r roster.Roster) error {
	if r.State == nil {
		return nil
	}
	if erased, err := e.Store.ErasedAt(ctx, r.State.ID); err != nil || !erased.IsZero() {
		return err
	}
	size, err := e.Store.Size(ctx, r.State.ID)
	if err != nil || size == 0 { // an empty database must stay so, or a backup could not be restored into it
		return err
	}
	p, err := e.begin(ctx, r)
	if err != nil {
		return err
	}
	p.givesWay = true
	err = p.advance(ctx, Progress{Judged: size, Timed: size, Drawn: size}, roundPages)
	if errors.Is(err, store.ErrOvertaken) {
		return nil
	}
	return err
}

func (e Evaluator) begin(ctx context.Context, r roster.Roster) (*pass, error) {
	p := &pass{Evaluator: e, roster: r, terms: versionsOf(r), ancestry: e.Store.Ancestry(r.State.ID), agents: map[uint16]string{}}
	for _, pledge := range r.State.Pledges {
		p.agents[pledge.Tenure] = pledge.Ref().ID().Hex()
	}
	stored, err := e.Store.Evaluation(ctx, r.State.ID)
	if err != nil {
		return nil, err
	}
	p.revision = stored.Revision
	p.place, err = readPlace(stored)
	return p, err
}

// advance takes each track as far as it can go within the limits. Only the first can do without the chain.
func (p *pass) advance(ctx context.Context, limits Progress, pages int) error {
	if err := p.adoptTerms(ctx); err != nil {
		return err
	}
	if err := p.follow(ctx, onArrival, limits.Judged, pages); err != nil {
		return err
	}
	for _, next := range []struct {
		track track
		limit int64
	}{{onDeadline, limits.Timed}, {onDraw, limits.Drawn}} {
		// The notes that bear on an entry come before it, so the first track must have read them.
		limit := min(next.limit, p.place.Cursors[onArrival].Through)
		if p.place.Cursors[next.track].Through >= limit || !next.track.isUsedBy(p.roster) {
			continue
		}
		horizon, err := p.horizon(ctx, next.track)
		if err == nil {
			err = p.follow(ctx, next.track, min(horizon, limit), pages)
		}
		if err != nil {
			return err
		}
	}
	return p.revise(ctx, pages)
}

// adoptTerms makes stale the runs that were judged before an amendment or an early end had become final.
func (p *pass) adoptTerms(ctx context.Context) error {
	boundaries := boundariesOf(p.roster)
	switch {
	case len(boundaries) < len(p.place.Boundaries):
		return store.ErrOvertaken
	case slices.EqualFunc(boundaries, p.place.Boundaries, time.Time.Equal):
		return nil
	}
	step := store.EvaluationStep{StaleSince: divergence(boundaries, p.place.Boundaries)}
	p.place.Boundaries = boundaries
	return p.commit(ctx, step)
}

// horizon returns how many entries the chain has settled for a track.
func (p *pass) horizon(ctx context.Context, t track) (int64, error) {
	if err := p.readChain(ctx); err != nil {
		return 0, err
	}
	if t == onDraw {
		return anchoredSize(slices.DeleteFunc(slices.Clone(p.anchors), func(a Anchor) bool { return !p.now.After(a.Time) })), nil
	}
	var within time.Duration
	for _, bundle := range p.roster.Bundles {
		within = max(within, bundle.Evidence.AnchorWithin.Duration())
	}
	from := max(anchoredSize(p.anchors), p.place.Cursors[t].Through)
	index, waits, err := p.Store.FirstWorkSince(ctx, p.roster.State.ID, from, p.now.Add(-within))
	if !waits {
		index = math.MaxInt64
	}
	return index, err
}

func (p *pass) readChain(ctx context.Context) (err error) {
	if p.now.IsZero() {
		p.anchors, p.now, err = p.Chain.Anchors(ctx, p.roster.Channel)
	}
	return err
}

// follow judges a track's pages up to a horizon.
func (p *pass) follow(ctx context.Context, t track, horizon int64, pages int) error {
	for ; pages > 0 && p.place.Cursors[t].Through < horizon; pages-- {
		at := p.place.Cursors[t]
		page, err := p.Store.Entries(ctx, p.roster.State.ID, evidence.Query{From: at.Page, To: horizon, Limit: pageEntries})
		if err != nil {
			return err
		}
		next := cursor{Page: at.Page, Through: horizon}
		if page.Next != 0 {
			next = cursor{Page: page.Next, Through: max(page.Next, at.Through)}
		}
		change := p.newChange()
		if t == onArrival {
			if change.pending.Answers, err = p.readNotes(ctx, page.Entries, at.Through); err != nil {
				return err
			}
		}
		if err := change.judgePage(ctx, t, page.Entries, at, next.Through); err != nil {
			return err
		}
		p.place.Cursors[t] = next
		crowded := p.givesWay && p.Store.Appending() > crowd // asked first, since a commit waits for them
		if err := p.commit(ctx, change.step()); err != nil || crowded {
			return err
		}
	}
	return nil
}

// revise judges again the pieces that an answer or a change of terms has made stale.
func (p *pass) revise(ctx context.Context, batches int) error {
	for ; batches > 0; batches-- {
		stale, err := p.Store.StalePieces(ctx, p.roster.State.ID, staleBatch)
		if err != nil || len(stale) == 0 {
			return err
		}
		change := p.newChange()
		// One piece of a run at a time, since each rests on the total of the one before.
		for _, piece := range slices.CompactFunc(stale, func(a, b store.Piece) bool { return a.Run.Index == b.Run.Index && a.Track == b.Track }) {
			work, err := p.workOf(ctx, piece)
			if err == nil {
				err = change.judge(ctx, piece, work, true)
			}
			if err != nil {
				return err
			}
		}
		if err := p.commit(ctx, change.step()); err != nil {
			return err
		}
	}
	return nil
}

func (p *pass) commit(ctx context.Context, step store.EvaluationStep) error {
	encoded, err := json.Marshal(p.place)
	if err != nil {
		return err
	}
	step.Evaluation = store.Evaluation{Revision: p.revision, Place: string(encoded)}
	p.revision++
	return p.Store.Evaluate(ctx, p.roster.State.ID, step)
}
