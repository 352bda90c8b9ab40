package store

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// TrustNotes returns the trust notes among the first size entries that are dated from a time on, in log order.
func (s *Store) TrustNotes(ctx context.Context, pact common.Hash, since time.Time, size int64) ([]evidence.Note, error) {
	scan := func(rows *sql.Rows) (evidence.Note, error) {
		step := &evidence.Step{Role: evidence.RoleHost}
		note := evidence.Note{Kind: evidence.KindTrust, Step: step}
		err := rows.Scan(&step.Index, &step.ID, (*[]byte)(&note.Value))
		step.Withheld = note.Value == nil
		return note, err
	}
	// The kind is spelled out, and the order left to Go, so that both engines use the kind's own index.
	notes, err := collect(ctx, s.db, scan, `SELECT e.idx, e.id, (SELECT p.body FROM payloads p WHERE p.pact = e.pact AND p.idx = e.idx)
		FROM entries e WHERE e.pact = $1 AND e.kind = 'trust' AND e.ended >= $2 AND e.idx + 0 < $3`, pact, since.UnixNano(), size)
	slices.SortFunc(notes, func(a, b evidence.Note) int { return int(a.Index - b.Index) })
	return notes, err
}

// LatestRuns is Runs for only the last few.
func (s *Store) LatestRuns(ctx context.Context, pact common.Hash, size int64, count int) ([]evidence.RunSummary, error) {
	if err := s.checkHolds(ctx, pact, size); err != nil {
		return nil, err
	}
	runs, err := collect(ctx, s.db, scanRun, runsWithin+` ORDER BY idx DESC LIMIT $3`, pact, size, count)
	slices.Reverse(runs)
	return runs, err
}

// RunHasEntries reports whether any entry under a run's name has an index from from, up to but not including to.
func (s *Store) RunHasEntries(ctx context.Context, pact common.Hash, run string, from, to int64) (bool, error) {
	_, found, err := first(ctx, s.db, scanColumn[int64],
		`SELECT idx FROM entries WHERE pact = $1 AND run = $2 AND idx >= $3 AND idx + 0 < $4 LIMIT 1`, pact, run, from, to)
	return found, err
}

// Certify sets when an agent's certification expires, unless a grant that was issued later has.
func (s *Store) Certify(ctx context.Context, agent common.Hash, name string, issued, expires time.Time) error {
	return s.write(ctx, func(tx *transaction) error {
		return tx.exec(ctx, `INSERT INTO certifications (agent, name, issued, expires) VALUES ($1, $2, $3, $4)
			ON CONFLICT (agent, name) DO UPDATE SET issued = excluded.issued, expires = excluded.expires
			WHERE certifications.issued < excluded.issued`, agent, name, issued.UnixNano(), expires.Unix())
	})
}

// Certifications returns the expiry of each that an agent holds at a time, by name.
func (s *Store) Certifications(ctx context.Context, agent common.Hash, at time.Time) (map[string]time.Time, error) {
	held := map[string]time.Time{}
	scan := func(rows *sql.Rows) (name string, err error) {
		var expires int64
		err = rows.Scan(&name, &expires)
		held[name] = time.Unix(expires, 0).UTC()
		return name, err
	}
	_, err := collect(ctx, s.db, scan, `SELECT name, expires FROM certifications WHERE agent = $1 AND expires > $2`, agent, at.Unix())
	return held, err
}
