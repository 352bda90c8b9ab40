package store

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// RunFilter selects runs. A field left at zero does not narrow it.
type RunFilter struct {
	Failing      bool          // some result of the run counts against the score
	OrIncidents  []common.Hash // runs that count as failing, whatever their results
	Since, Until time.Time     // of its beginning; both or neither
}

// BrowseRuns returns a page of the runs that a filter selects, last first, and how many it selects in all.
func (s *Store) BrowseRuns(ctx context.Context, pact common.Hash, f RunFilter, offset, limit int) ([]evidence.RunSummary, int, error) {
	selected, args := `FROM runs WHERE pact = $1`, []any{pact}
	if f.Failing {
		selected += ` AND (idx IN (SELECT run_idx FROM pieces WHERE pact = $1 AND failed)`
		var places []string
		for _, incident := range f.OrIncidents {
			args = append(args, incident)
			places = append(places, fmt.Sprintf("$%d", len(args)))
		}
		if len(places) > 0 {
			selected += ` OR incident IN (` + strings.Join(places, ", ") + `)`
		}
		selected += `)`
	}
	if !f.Until.IsZero() {
		selected += fmt.Sprintf(` AND began >= $%d AND began < $%d`, len(args)+1, len(args)+2)
		args = append(args, f.Since.UnixNano(), f.Until.UnixNano())
	}
	total, _, err := first(ctx, s.db, scanColumn[int], `SELECT COUNT(*) `+selected, args...)
	if err != nil {
		return nil, 0, err
	}
	runs, err := collect(ctx, s.db, scanRun, fmt.Sprintf(
		`SELECT name, incident, idx, began, closed_idx IS NOT NULL %s ORDER BY idx DESC LIMIT %d OFFSET %d`, selected, limit, offset), args...)
	return runs, total, err
}

// RunSummary returns the run that begins with an entry, if one does.
func (s *Store) RunSummary(ctx context.Context, pact, incident common.Hash) (evidence.RunSummary, bool, error) {
	return first(ctx, s.db, scanRun,
		`SELECT name, incident, idx, began, closed_idx IS NOT NULL FROM runs WHERE pact = $1 AND incident = $2`, pact, incident)
}

// LatestPiecesOf returns a run's last piece in each track.
func (s *Store) LatestPiecesOf(ctx context.Context, pact common.Hash, run int64) ([]Piece, error) {
	return collect(ctx, s.db, scanPiece, selectPieces+`p.run_idx = $2 AND p.latest ORDER BY p.track`, pact, run)
}
