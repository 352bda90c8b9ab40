package store

import (
	"context"
	"database/sql"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// runsWithin selects the runs of pact $1 as its first $2 entries show them.
const runsWithin = `SELECT name, incident, idx, began, closed_idx IS NOT NULL AND closed_idx < $2
	FROM runs WHERE pact = $1 AND idx < $2`

// Runs lists the runs as the first size entries show them, in log order.
func (s *Store) Runs(ctx context.Context, pact common.Hash, size int64) ([]evidence.RunSummary, error) {
	if err := s.checkHolds(ctx, pact, size); err != nil {
		return nil, err
	}
	return collect(ctx, s.db, scanRun, runsWithin+` ORDER BY idx`, pact, size)
}

// Run builds the incident's run from the first size entries. The error is evidence.ErrNoRun if
// no run among them begins with that entry, and evidence.ErrBeyondLog if the store has fewer.
func (s *Store) Run(ctx context.Context, pact, incident common.Hash, size int64) (*evidence.Run, error) {
	if err := s.checkHolds(ctx, pact, size); err != nil {
		return nil, err
	}
	summary, found, err := first(ctx, s.db, scanRun, runsWithin+` AND incident = $3`, pact, size, incident)
	if err != nil {
		return nil, err
	}
	if !found {
		return nil, fmt.Errorf("%w: none begins with %s in the first %d entries", evidence.ErrNoRun, incident, size)
	}
	return s.buildRun(ctx, newLinker(s, pact), summary, size)
}

// LatestRunWithin returns the last run under a name as the first size entries show it, or nil if they show none.
func (s *Store) LatestRunWithin(ctx context.Context, pact common.Hash, name string, size int64) (*evidence.RunSummary, error) {
	run, found, err := first(ctx, s.db, scanRun, runsWithin+` AND name = $3 ORDER BY idx DESC LIMIT 1`, pact, size, name)
	if !found {
		return nil, err
	}
	return &run, nil
}

func (s *Store) checkHolds(ctx context.Context, pact common.Hash, size int64) error {
	have, err := logSize(ctx, s.db, pact)
	if err != nil {
		return err
	}
	return checkWithin(size, have)
}

// latestRun returns nil if no run has the name.
func latestRun(ctx context.Context, q querier, pact common.Hash, name string) (*evidence.RunSummary, error) {
	run, found, err := first(ctx, q, scanRun,
		`SELECT name, incident, idx, began, closed_idx IS NOT NULL FROM runs WHERE pact = $1 AND name = $2 ORDER BY idx DESC LIMIT 1`, pact, name)
	if !found {
		return nil, err
	}
	return &run, nil
}

func scanRun(rows *sql.Rows) (run evidence.RunSummary, err error) {
	var began int64
	err = rows.Scan(&run.Name, &run.Incident, &run.Index, &began, &run.Closed)
	run.Began = time.Unix(0, began).UTC()
	return run, err
}
