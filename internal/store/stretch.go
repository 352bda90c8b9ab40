package store

import (
	"context"
	"database/sql"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// Stretch is the part of a log in which the entries under a name are one run's. It follows the last entry
// of the run before, and ends at the first of the run after, so a note between two runs is in both.
type Stretch struct {
	Run         string
	From, Until int64
}

// Holds reports whether an entry under a run's name, at an index, is in the stretch.
func (s Stretch) Holds(run string, index int64) bool {
	return run == s.Run && s.From <= index && index < s.Until
}

// Stretches returns those of the runs that logged work is in, once each, among the first size entries.
func (s *Store) Stretches(ctx context.Context, pact common.Hash, work []*evidence.Step, size int64) (stretches []Stretch, err error) {
	seen := map[int64]bool{}
	for _, step := range work {
		start, _, err := first(ctx, s.db, scanPlace, `SELECT run_idx, id, run FROM entries WHERE pact = $1 AND idx = $2`, pact, step.Index)
		if err != nil {
			return nil, err
		}
		if seen[start.Index] {
			continue
		}
		stretch, err := s.stretchOf(ctx, pact, start.Run, start.Index, size)
		if err != nil {
			return nil, err
		}
		seen[start.Index], stretches = true, append(stretches, stretch)
	}
	return stretches, nil
}

func (s *Store) stretchOf(ctx context.Context, pact common.Hash, name string, firstEntry, size int64) (Stretch, error) {
	from, err := s.NotesBegin(ctx, pact, name, firstEntry)
	if err != nil {
		return Stretch{}, err
	}
	next, _, err := first(ctx, s.db, scanColumn[sql.NullInt64],
		`SELECT MIN(idx) FROM runs WHERE pact = $1 AND name = $2 AND idx > $3`, pact, name, firstEntry)
	if next.Valid {
		size = min(size, next.Int64)
	}
	return Stretch{Run: name, From: from, Until: size}, err
}

// Decisions returns the gate's decisions and the arbiter's rulings in each of the stretches.
func (s *Store) Decisions(ctx context.Context, pact common.Hash, stretches []Stretch) (notes []evidence.Note, err error) {
	l := newLinker(s, pact)
	add := func(entry evidence.Logged) error {
		step, err := l.add(ctx, entry)
		notes = append(notes, evidence.Note{Kind: entry.Header.Kind, Step: step, Value: entry.Payload(evidence.Value)})
		return err
	}
	for _, stretch := range stretches {
		// As an expression, the kind cannot draw the query away from the run's index.
		if err := s.eachWithin(ctx, l, stretch.From, stretch.Until, add, `run = $4 AND kind || '' IN ('gate', 'ruling')`, stretch.Run); err != nil {
			return nil, err
		}
	}
	return notes, l.link(ctx)
}
