package store

import (
	"context"
	"database/sql"

	"github.com/surety/surety/internal/evidence"
)

// runNotes returns the run's notes among the first size entries, as evidence.Run defines them.
func (s *Store) runNotes(ctx context.Context, l *linker, run evidence.RunSummary, size int64) (notes []evidence.Note, err error) {
	before, err := s.NotesBegin(ctx, l.pact, run.Name, run.Index)
	if err != nil {
		return nil, err
	}
	next, _, err := first(ctx, s.db, scanColumn[sql.NullInt64],
		`SELECT MIN(idx) FROM runs WHERE pact = $1 AND name = $2 AND idx > $3`, l.pact, run.Name, run.Index)
	if err != nil {
		return nil, err
	}
	for query := (evidence.Query{From: before, To: size, Run: run.Name}); ; {
		page, err := s.page(ctx, filterOf(l.pact, query).and("e.kind <>", evidence.KindWork).and("e.kind <>", evidence.KindClose), evidence.MaxPage)
		if err != nil {
			return nil, err
		}
		for _, entry := range page.Entries {
			belongs := !next.Valid || entry.Index < next.Int64
			if entry.Header.Kind == evidence.KindSample {
				belongs = entry.Header.Consumes[0] == run.Incident
			}
			if !belongs {
				continue
			}
			step, err := l.add(ctx, entry)
			if err != nil {
				return nil, err
			}
			notes = append(notes, evidence.Note{Kind: entry.Header.Kind, Step: step, Value: entry.Payload(evidence.Value)})
		}
		if query.From = page.Next; page.Next == 0 {
			return notes, nil
		}
	}
}
