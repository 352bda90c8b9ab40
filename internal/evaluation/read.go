package evaluation

import (
	"context"
	"iter"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/jury"
)

// Results yields what has been kept on the runs that began since a time, oldest first, and then on the
// periods that hold those runs. A run's results are adjacent. It stops after an error.
func (e Evaluator) Results(ctx context.Context, r roster.Roster, since, now time.Time) iter.Seq2[Result, error] {
	return func(yield func(Result, error) bool) {
		if r.State == nil {
			return
		}
		terms, periods := versionsOf(r), Periods{Roster: r}
		after := store.Piece{}
		after.Run.Began = latest(since.Add(-longestPeriod(r)), r.State.CoverStart)
		for {
			pieces, err := e.Store.LatestPieces(ctx, r.State.ID, after)
			if err != nil {
				yield(Result{}, err)
				return
			}
			if len(pieces) == 0 {
				break
			}
			for _, after = range pieces {
				results, err := terms.resultsIn(after, now)
				if err != nil {
					yield(Result{}, err)
					return
				}
				for _, result := range results {
					if !periods.Take(result) && !result.Began.Before(since) && !yield(result, nil) {
						return
					}
				}
			}
		}
		for i, result := range periods.Results(now) {
			if periods.sums[i].period.End.After(since) && !yield(result, nil) {
				return
			}
		}
	}
}

// resultsIn returns a run's results as far as a piece.
func (v versions) resultsIn(piece store.Piece, now time.Time) ([]Result, error) {
	findings, err := decode(piece.Total)
	if err != nil || v[piece.Version].Bundle == nil {
		return nil, err
	}
	return resultsOf(v[piece.Version].Bundle, piece.Run, findings, now), nil
}

// Asking is a question that some result waits for.
type Asking struct {
	jury.Question
	Run      string
	Incident common.Hash
}

// Asking returns the open question with a key. It finds none once the question is answered or its text erased.
func (e Evaluator) Asking(ctx context.Context, r roster.Roster, key common.Hash) (asking Asking, open bool, err error) {
	piece, found, err := e.Store.PieceAsking(ctx, r.State.ID, key)
	if err != nil || !found {
		return asking, false, err
	}
	p, err := e.begin(ctx, r)
	if err != nil {
		return asking, false, err
	}
	bundle, err := r.BundleAt(piece.Run.Began)
	if err != nil {
		return asking, false, err
	}
	work, err := p.workOf(ctx, piece)
	if err != nil {
		return asking, false, err
	}
	j, err := p.judgePiece(ctx, bundle, piece, work)
	question, open := j.open[key]
	return Asking{Question: question, Run: piece.Run.Name, Incident: piece.Run.Incident}, open, err
}

func longestPeriod(r roster.Roster) (longest time.Duration) {
	for _, bundle := range r.Bundles {
		for _, p := range bundle.Declared {
			longest = max(longest, p.Period.Duration())
		}
	}
	return longest
}

func latest(times ...time.Time) time.Time   { return slices.MaxFunc(times, time.Time.Compare) }
func earliest(times ...time.Time) time.Time { return slices.MinFunc(times, time.Time.Compare) }
