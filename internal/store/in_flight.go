package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// Mark is an entry without its content.
type Mark struct {
	ID    common.Hash
	Index int64
	Role  string
	Ended time.Time
}

const markColumns = `SELECT id, idx, role, ended FROM entries `

func scanMark(rows *sql.Rows) (m Mark, err error) {
	var ended int64
	err = rows.Scan(&m.ID, &m.Index, &m.Role, &ended)
	m.Ended = time.Unix(0, ended).UTC()
	return m, err
}

// RunsInFlight returns the latest of the runs that began after a time and have no closing entry,
// newest first, and how many there are in all.
func (s *Store) RunsInFlight(ctx context.Context, pact common.Hash, after time.Time, limit int) ([]evidence.RunSummary, int, error) {
	const open = ` FROM runs WHERE pact = $1 AND began > $2 AND closed_idx IS NULL`
	runs, err := collect(ctx, s.db, scanRun, `SELECT name, incident, idx, began, FALSE`+open+` ORDER BY began DESC, idx DESC LIMIT $3`,
		pact, after.UnixNano(), limit)
	if err != nil || len(runs) < limit {
		return runs, len(runs), err
	}
	total, _, err := first(ctx, s.db, scanColumn[int], `SELECT COUNT(*)`+open, pact, after.UnixNano())
	return runs, total, err
}

// LastSteps returns each role's latest step in a run, in log order.
func (s *Store) LastSteps(ctx context.Context, pact common.Hash, run evidence.RunSummary) ([]Mark, error) {
	return collect(ctx, s.db, scanMark, markColumns+`WHERE pact = $1 AND idx IN
		(SELECT MAX(idx) FROM entries WHERE pact = $1 AND run = $2 AND idx >= $3 AND run_idx = $3 AND kind = 'work' GROUP BY role) ORDER BY idx`,
		pact, run.Name, run.Index)
}

// MarkOf returns the entry with an id, if it has times.
func (s *Store) MarkOf(ctx context.Context, pact, id common.Hash) (Mark, bool, error) {
	return first(ctx, s.db, scanMark, markColumns+`e WHERE `+byID+` AND ended IS NOT NULL`, pact, id)
}

// LastByRef returns the latest entry that a key signed with a ref.
func (s *Store) LastByRef(ctx context.Context, pact common.Hash, key common.Address, ref common.Hash) (Mark, bool, error) {
	return first(ctx, s.db, scanMark, markColumns+`WHERE pact = $1 AND ref = $2 AND signer = $3 ORDER BY idx DESC LIMIT 1`, pact, ref, key)
}

// Handoffs returns a role's latest handoff entries, newest first.
func (s *Store) Handoffs(ctx context.Context, pact common.Hash, role string, limit int) ([]Mark, error) {
	return collect(ctx, s.db, scanMark, markColumns+`WHERE pact = $1 AND kind = 'handoff' AND role = $2 ORDER BY idx DESC LIMIT $3`, pact, role, limit)
}
