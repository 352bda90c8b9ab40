package store

import (
	"context"
	"fmt"

	"github.com/surety/surety/internal/evidence"
)

// buildRun reads a run's work and notes among the first size entries. It reads nothing of the other
// runs under its name, of which there may be thousands.
func (s *Store) buildRun(ctx context.Context, l *linker, summary evidence.RunSummary, size int64) (*evidence.Run, error) {
	own, err := s.stretchOf(ctx, l.pact, summary.Name, summary.Index, size)
	if err != nil {
		return nil, err
	}

	run := &evidence.Run{Name: summary.Name, Incident: summary.Incident, Began: summary.Began, Closed: summary.Closed}
	add := func(entry evidence.Logged) error {
		kind := entry.Header.Kind
		if kind == evidence.KindClose || kind == evidence.KindSample && entry.Header.Consumes[0] != run.Incident {
			return nil
		}
		step, err := l.add(ctx, entry)
		if kind == evidence.KindWork {
			run.Steps = append(run.Steps, step)
		} else {
			run.Notes = append(run.Notes, evidence.Note{Kind: kind, Step: step, Value: entry.Payload(evidence.Value)})
		}
		return err
	}
	if err := s.eachWithin(ctx, l, own.From, own.Until, add, `run = $4`, run.Name); err != nil {
		return nil, err
	}
	// A sample can come after the next run has begun.
	if err := s.eachWithin(ctx, l, own.Until, size, add, samplesOf, run.Name, run.Incident.Hex()); err != nil {
		return nil, err
	}
	return run, l.link(ctx)
}

// samplesOf selects the samples under name $4 of incident $5, with which a canonical header begins.
const samplesOf = `kind = 'sample' AND run = $4 AND substr(header, 15, 66) = $5`

// eachWithin visits the entries from one index until another that meet a condition, whose arguments begin at $4.
func (s *Store) eachWithin(ctx context.Context, l *linker, from, until int64, visit func(evidence.Logged) error, condition string, args ...any) error {
	// Asked only for indexes, SQLite takes the condition's index. Asked for whole entries, it would scan the range.
	within := fmt.Sprintf(`e.pact = $1 AND e.idx >= $2 AND e.idx IN
		(SELECT idx FROM entries WHERE pact = $1 AND idx >= $2 AND idx < $3 AND %s ORDER BY idx LIMIT %d)`, condition, evidence.MaxPage+1)
	for from < until {
		page, err := s.page(ctx, &filter{conditions: []string{within}, args: append([]any{l.pact, from, until}, args...)}, evidence.MaxPage)
		if err != nil {
			return err
		}
		for _, entry := range page.Entries {
			if err := visit(entry); err != nil {
				return err
			}
		}
		if from = page.Next; page.Next == 0 {
			break
		}
	}
	return nil
}
