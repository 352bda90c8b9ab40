package store

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// Seal returns the entry that sealed the log, if one has. It can only be the last.
func (s *Store) Seal(ctx context.Context, pact common.Hash) (seal evidence.Logged, sealed bool, err error) {
	size, err := s.Size(ctx, pact)
	if err != nil || size == 0 {
		return seal, false, err
	}
	seals, err := s.firstEntries(ctx, ofPact(pact).and("e.idx =", size-1).and("e.kind =", evidence.KindSeal), 1)
	if err != nil || len(seals) == 0 {
		return seal, false, err
	}
	return seals[0], true, nil
}
