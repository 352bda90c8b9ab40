package evaluation

import (
	"context"
	"time"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/roster"
)

// RunResults returns what has been kept on one run. A percentile's result is only the run's part of a period.
func (e Evaluator) RunResults(ctx context.Context, r roster.Roster, run evidence.RunSummary, now time.Time) (results []Result, err error) {
	pieces, err := e.Store.LatestPiecesOf(ctx, r.Channel.Pact, run.Index)
	if err != nil {
		return nil, err
	}
	terms := versionsOf(r)
	for _, piece := range pieces {
		found, err := terms.resultsIn(piece, now)
		if err != nil {
			return nil, err
		}
		results = append(results, found...)
	}
	return results, nil
}
