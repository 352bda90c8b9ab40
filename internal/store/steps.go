package store

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// EntryOfStep returns, without its payloads, the latest entry that answers to the step's id.
func (s *Store) EntryOfStep(ctx context.Context, pact common.Hash, step evidence.StepID) (entry evidence.Logged, found bool, err error) {
	// Ordered by idx itself, the query could walk the pact's whole log.
	key, found, err := first(ctx, s.db, scanColumn[common.Address],
		`SELECT signer FROM entries WHERE pact = $1 AND ref = $2 AND role = $3 ORDER BY idx + 0 DESC LIMIT 1`, pact, step.Ref, step.Role)
	if !found || err != nil {
		return entry, false, err
	}
	return s.EntryByRef(ctx, pact, key, step.Ref)
}
