package evaluation

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/store"
)

// change gathers what one transaction will write, so that no judging holds up an append.
type change struct {
	*pass
	pending store.EvaluationStep
	tallies map[store.TallyKey]store.Tally
}

func (p *pass) newChange() *change {
	return &change{pass: p, tallies: map[store.TallyKey]store.Tally{}}
}

func (c *change) step() store.EvaluationStep {
	c.pending.Tallies = slices.DeleteFunc(slices.Collect(maps.Values(c.tallies)), func(t store.Tally) bool {
		return t == store.Tally{TallyKey: t.TallyKey}
	})
	return c.pending
}

// judgePage judges each run that has delivered in the page since the cursor.
func (c *change) judgePage(ctx context.Context, t track, page []evidence.Logged, at cursor, to int64) error {
	runs, err := c.Store.RunsOfWork(ctx, c.roster.State.ID, at.Page, to)
	if err != nil {
		return err
	}
	c.ancestry.Beside(page)
	var delivering []string
	for _, bundle := range c.roster.Bundles {
		delivering = append(delivering, bundle.Scope().Delivering...)
	}
	work := map[int64][]evidence.Logged{} // by the run's index
	for _, entry := range page {
		if run, isWork := runs[entry.Index]; isWork && slices.Contains(delivering, entry.Header.Role) {
			work[run.Index] = append(work[run.Index], entry)
		}
	}
	for _, index := range slices.Sorted(maps.Keys(work)) {
		entries := work[index]
		last := entries[len(entries)-1].Index
		if last < at.Through {
			continue
		}
		piece := store.Piece{Run: runs[last], Track: string(t), From: at.Page, To: last + 1}
		if err := c.judge(ctx, piece, entries, index < at.Through); err != nil {
			return err
		}
	}
	return nil
}

// judge replaces or adds a piece, carries its findings through the run's later ones, and moves the run's
// results from one tally to another. A run that the track has never passed has no pieces to look up.
func (c *change) judge(ctx context.Context, piece store.Piece, work []evidence.Logged, passed bool) error {
	bundle, err := c.roster.BundleAt(piece.Run.Began)
	if err != nil {
		return err
	}
	j, err := c.judgePiece(ctx, bundle, piece, work)
	if err != nil {
		return err
	}
	var pieces []store.Piece
	if passed {
		if pieces, err = c.Store.PiecesAround(ctx, c.roster.State.ID, piece); err != nil {
			return err
		}
	}
	if len(pieces) > 0 {
		if err := c.tally(pieces[len(pieces)-1], -1); err != nil {
			return err
		}
	}

	piece.Version, piece.Own, piece.Questions = bundle.Number(), encode(j.findings), slices.SortedFunc(maps.Keys(j.open), common.Hash.Cmp)
	i, replaces := slices.BinarySearchFunc(pieces, piece.From, func(p store.Piece, from int64) int { return int(p.From - from) })
	if replaces {
		pieces[i] = piece
	} else {
		pieces = slices.Insert(pieces, i, piece)
	}
	return c.total(pieces, i)
}

// total joins the pieces' findings from the one at an index onward.
func (c *change) total(pieces []store.Piece, changed int) error {
	var sum []finding
	for i, piece := range pieces {
		part := piece.Own
		if i < changed {
			part = piece.Total
		}
		findings, err := decode(part)
		if err != nil {
			return err
		}
		if sum = join(sum, findings); i >= changed {
			piece.Total, piece.Version = encode(sum), pieces[changed].Version
		}
		piece.Latest = i == len(pieces)-1
		piece.Failed = piece.Latest && slices.ContainsFunc(sum, func(f finding) bool {
			return f.Outcome.Breaks() && !c.terms.promise(piece.Version, f.Predicate).Measurement.IsPercentile()
		})
		if i == changed {
			c.pending.Judged = append(c.pending.Judged, piece)
		} else if i > changed || pieces[i].Latest {
			c.pending.Totalled = append(c.pending.Totalled, piece)
		}
		pieces[i] = piece
	}
	return c.tally(pieces[len(pieces)-1], 1)
}

// tally adds a run's results to the tallies, or with -1 takes them out.
func (c *change) tally(latest store.Piece, sign int64) error {
	findings, err := decode(latest.Total)
	for _, f := range findings {
		key := store.TallyKey{Start: c.tallyStart(latest, f.Predicate).Unix(), Version: latest.Version, Predicate: f.Predicate, Outcome: string(f.Outcome)}
		t := c.tallies[key]
		c.tallies[key] = store.Tally{
			TallyKey: key, Results: t.Results + sign,
			Subjects: t.Subjects + sign*f.Subjects, Failing: t.Failing + sign*f.Failing, Waiting: t.Waiting + sign*f.Waiting,
		}
	}
	return err
}

// tallyStart returns the start of the day, or for a percentile of the period, in which a run began. It
// ignores the cover's end, which may move between adding a result and taking it out.
func (c *change) tallyStart(piece store.Piece, predicate string) time.Time {
	began := piece.Run.Began
	if promise := c.terms.promise(piece.Version, predicate); promise.Measurement.IsPercentile() {
		cover := pact.Cover{Start: c.roster.State.Versions[piece.Version-1].Start, End: began.Add(time.Second)}
		period, _ := cover.PeriodAt(c.roster.State.ID, promise.Period, began)
		return period.Start
	}
	return began.Truncate(day)
}

// encode cannot fail: findings hold only text and integers.
func encode(findings []finding) string {
	encoded, _ := json.Marshal(findings)
	return string(encoded)
}

func decode(stored string) (findings []finding, err error) {
	if err := json.Unmarshal([]byte(stored), &findings); err != nil {
		return nil, fmt.Errorf("%w: a stored result: %w", store.ErrDamaged, err)
	}
	return findings, nil
}
