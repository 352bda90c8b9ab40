package evaluation

import (
	"context"
	"fmt"
	"math"
	"reflect"
	"slices"
	"time"

	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
)

// Check is a reader's own account of a host's score.
type Check struct {
	Agrees     bool `json:"agrees"`     // in every figure and failure
	DrawsAgree bool `json:"drawsAgree"` // in how many subjects each sample has, and in their results
	// Recomputed rests on the entries that the host says it has judged, and Current on all that can be.
	Recomputed Score `json:"recomputed"`
	Current    Score `json:"current"`
}

// Recompute judges a mirror that has not been evaluated before, first as far as a host claims to have got
// and then to its end. The results stay in the mirror.
func (e Evaluator) Recompute(ctx context.Context, r roster.Roster, claimed Score, now time.Time) (check Check, err error) {
	if claimed.Format != ScoreFormat {
		return check, fmt.Errorf("the score has format %d, and this version of Surety checks format %d", claimed.Format, ScoreFormat)
	}
	if check.Recomputed, err = e.scoreAt(ctx, r, claimed.Progress, claimed.At); err != nil {
		return check, err
	}
	if check.Current, err = e.scoreAt(ctx, r, Progress{Judged: math.MaxInt64, Timed: math.MaxInt64, Drawn: math.MaxInt64}, now); err != nil {
		return check, err
	}
	check.Agrees = reflect.DeepEqual(figuresOf(claimed), figuresOf(check.Recomputed))
	check.DrawsAgree = reflect.DeepEqual(samplesOf(claimed), samplesOf(check.Recomputed))
	return check, nil
}

func (e Evaluator) scoreAt(ctx context.Context, r roster.Roster, limits Progress, now time.Time) (Score, error) {
	if r.State != nil {
		size, err := e.Store.Size(ctx, r.State.ID)
		if err != nil {
			return Score{}, err
		}
		p, err := e.begin(ctx, r)
		if err != nil {
			return Score{}, err
		}
		limits.Judged = min(limits.Judged, size)
		if err := p.advance(ctx, limits, math.MaxInt); err != nil {
			return Score{}, err
		}
	}
	return e.Score(ctx, r, now)
}

// figuresOf leaves out what may have changed since: the log's size, and whether a run is still open.
func figuresOf(s Score) Score {
	s.At, s.From, s.To = s.At.UTC(), s.From.UTC(), s.To.UTC()
	s.Progress.Logged, s.Progress.Revising = 0, false
	s.Failures = slices.Clone(s.Failures)
	for i := range s.Failures {
		s.Failures[i].Provisional, s.Failures[i].Began = false, s.Failures[i].Began.UTC()
	}
	return s
}

func samplesOf(s Score) []PredicateScore {
	return slices.DeleteFunc(slices.Clone(s.Predicates), func(p PredicateScore) bool {
		return trackOf(pact.Predicate{Measurement: p.Measurement}) != onDraw
	})
}
