package store

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// sharedBytes is how much EachRun keeps of the runs that it has passed, for the later ones that consume them.
const sharedBytes = 16 << 20

// EachRun visits, in log order, the runs among the first size entries that began from one time until another.
// Its memory follows the largest of them, and not their number.
func (s *Store) EachRun(ctx context.Context, pact common.Hash, size int64, from, until time.Time, visit func(*evidence.Run) error) error {
	if err := s.checkHolds(ctx, pact, size); err != nil {
		return err
	}
	var (
		linker *linker
		limit  int
	)
	for after := int64(-1); ; {
		summaries, err := collect(ctx, s.db, scanRun, runsWithin+` AND idx > $3 AND began >= $4 AND began < $5 ORDER BY idx LIMIT $6`,
			pact, size, after, from.UnixNano(), until.UnixNano(), evidence.MaxPage)
		if err != nil || len(summaries) == 0 {
			return err
		}
		for _, summary := range summaries {
			fresh := linker == nil || linker.bytes > limit
			if fresh {
				linker = newLinker(s, pact)
			}
			run, err := s.buildRun(ctx, linker, summary, size)
			if err != nil {
				return err
			}
			if fresh {
				// Where each run consumes the one before, a fixed limit would have all of them read again for each.
				limit = max(sharedBytes, 2*linker.bytes)
			}
			if err := visit(run); err != nil {
				return err
			}
			after = summary.Index
		}
	}
}
