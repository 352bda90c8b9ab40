package rating

import (
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/units"
)

// Formula is the version of all that turns evidence and the chain into a rating.
const Formula = 1

const (
	// Window is how long before the latest run another still counts.
	Window = 90 * day

	// prior is how many runs it takes to earn half of a rate.
	prior = 10

	// A slash costs the composite a point for each 5% of the bond that its predicate is worth.
	bpsPerPoint = 500
	slashLife   = 180 * day
)

// compositeWeights sum to 100.
var compositeWeights = map[Dimension]int64{
	Accuracy: 20, Reliability: 20, Safety: 20, ScopeHonesty: 15, SelfAudit: 10, Latency: 10, Cost: 5,
}

// tally sums marks.
type tally struct{ good, bad, runs int64 }

// score is 100 × good/(good + bad) × runs/(runs + prior), rounded down.
func (t tally) score() *int {
	if t.runs == 0 {
		return nil
	}
	score := new(big.Int).Mul(big.NewInt(t.good), big.NewInt(100*t.runs))
	score.Quo(score, new(big.Int).Mul(big.NewInt(t.good+t.bad), big.NewInt(t.runs+prior)))
	return new(int(score.Int64()))
}

// Rate applies the formula as of a time. The order of the runs does not matter.
func Rate(runs []Run, slashes []Slash, now time.Time) Rating {
	r := Rating{Formula: Formula, Dimensions: Scores{}, Slashes: append([]Slash{}, slashes...)}
	runs, r.LastEvaluated = counted(runs)
	r.Stale = r.LastEvaluated != nil && !now.Before(r.LastEvaluated.Add(StaleAfter))
	r.Backing = backingOf(runs)

	composite := tally{runs: int64(len(runs))}
	for _, dimension := range Dimensions() {
		var t tally
		for _, run := range runs {
			if m, marked := run.markIn(dimension); marked {
				t = tally{t.good + m.good(), t.bad + m.bad(), t.runs + 1}
			}
		}
		r.Dimensions[dimension] = t.score()
		// Counts are pooled, not scores, so that a dimension's first few runs cannot drag the whole down.
		composite.good += compositeWeights[dimension] * t.good
		composite.bad += compositeWeights[dimension] * t.bad
	}
	if r.CompositeScore = composite.score(); r.CompositeScore != nil {
		for _, slash := range slashes {
			*r.CompositeScore = max(0, *r.CompositeScore-slash.Points(now))
		}
	}
	r.Tier = tierOf(r.CompositeScore)
	return r
}

// counted returns the runs that show something and are within the window, and when the last began.
func counted(runs []Run) (kept []Run, last *time.Time) {
	for _, run := range runs {
		if len(run.marks) > 0 && (last == nil || run.Began.After(*last)) {
			last = new(run.Began)
		}
	}
	if last == nil {
		return nil, nil
	}
	for _, run := range runs {
		if len(run.marks) > 0 && run.Began.After(last.Add(-Window)) {
			kept = append(kept, run)
		}
	}
	return kept, new(last.UTC().Truncate(time.Second))
}

func backingOf(runs []Run) Backing {
	b, stakes, counterparties := Backing{Runs: len(runs)}, map[common.Hash]units.USDC{}, map[common.Address]bool{}
	for _, run := range runs {
		if run.Stake == 0 {
			b.TrialRuns++
		}
		if run.Counterparty != (common.Address{}) {
			counterparties[run.Counterparty] = true
		}
		stakes[run.Pact] = max(stakes[run.Pact], run.Stake)
	}
	for _, stake := range stakes {
		b.Money += stake
	}
	b.Counterparties = len(counterparties)
	return b
}

// Points returns what the slash takes from a composite score at a time, rounded up.
func (s Slash) Points(now time.Time) int {
	const perPoint = bpsPerPoint * int(units.Whole)
	if !now.Before(s.Settled.Add(slashLife)) {
		return 0
	}
	return (int(s.Share)*int(s.Fault) + perPoint - 1) / perPoint
}
