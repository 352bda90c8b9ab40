package juror

import (
	"context"

	"github.com/surety/surety/internal/chain"
)

const restoredReason = "it was restored from a backup during this hearing, and may have voted already: see `surety resume juror`"

// mayHaveLostVote reports whether a vote in the hearing could be missing from a restored database.
// Asked again, a model may answer otherwise, and the seat would have signed two rulings.
func (s *Seat) mayHaveLostVote(ctx context.Context, c chain.Case) (bool, error) {
	restored, err := s.Store.HeldSince(ctx, c.Pact)
	return !restored.IsZero() && !c.RoundStart.After(restored), err
}
