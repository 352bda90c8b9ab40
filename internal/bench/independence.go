package bench

import (
	"math"
	"math/rand/v2"
	"slices"
)

const resamples = 2000

// Independence is what a panel's votes are worth, given how often its seats err on the same cases.
type Independence struct {
	// Correlation is the mean, over pairs of seats, of the correlation of their errors. An abstention is an error.
	Correlation float64 `json:"correlation"`
	// Votes is seats / (1 + (seats-1) × Correlation), and at most the seats. Low and High bound its 95% interval.
	Votes float64 `json:"votes"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// errorCounts counts the cases on which both of two judges erred, at [i*judges+j]. A judge's own errors are on the diagonal.
type errorCounts struct {
	judges int
	cases  float64
	both   []float64
}

func newErrorCounts(judges int) *errorCounts {
	return &errorCounts{judges: judges, both: make([]float64, judges*judges)}
}

func (e *errorCounts) add(other *errorCounts) {
	e.cases += other.cases
	for i, n := range other.both {
		e.both[i] += n
	}
}

// correlation fails if a judge is always right or always wrong, since its errors then go with nothing.
func (e *errorCounts) correlation() (mean float64, defined bool) {
	k, n := e.judges, e.cases
	for i := range k {
		for j := range i {
			a, b := e.both[i*k+i], e.both[j*k+j]
			variances := a * (n - a) * b * (n - b)
			if variances == 0 {
				return 0, false
			}
			mean += (n*e.both[i*k+j] - a*b) / math.Sqrt(variances)
		}
	}
	return mean / float64(k*(k-1)/2), true
}

func effectiveVotes(judges int, correlation float64) float64 {
	return float64(judges) / (1 + float64(judges-1)*max(correlation, 0))
}

// independence returns nil if the votes cannot show it. Its interval comes from resampling whole groups.
func independence(cases []Case, judges []Judge, seed uint64) *Independence {
	k := len(judges)
	groups, total := countErrors(heard(cases, judges...), judges), newErrorCounts(k)
	for _, group := range groups {
		total.add(group)
	}
	correlation, defined := total.correlation()
	if !defined || k < 2 || len(groups) < 2 {
		return nil
	}
	random := rand.New(rand.NewPCG(seed, 0))
	lows, highs := make([]float64, resamples), make([]float64, resamples)
	for i := range resamples {
		drawn := newErrorCounts(k)
		for range groups {
			drawn.add(groups[random.IntN(len(groups))])
		}
		// A draw that shows nothing could be anything, and widens the interval on both sides.
		lows[i], highs[i] = 1, float64(k)
		if r, defined := drawn.correlation(); defined {
			lows[i], highs[i] = effectiveVotes(k, r), effectiveVotes(k, r)
		}
	}
	slices.Sort(lows)
	slices.Sort(highs)
	const tail = resamples / 40
	return &Independence{Correlation: correlation, Votes: effectiveVotes(k, correlation), Low: lows[tail], High: highs[resamples-1-tail]}
}

// countErrors counts for each group.
func countErrors(cases []Case, judges []Judge) []*errorCounts {
	var groups []*errorCounts
	byName := map[string]*errorCounts{}
	for _, c := range cases {
		group := byName[c.Group]
		if group == nil {
			group = newErrorCounts(len(judges))
			groups, byName[c.Group] = append(groups, group), group
		}
		group.cases++
		for i, a := range judges {
			for j, b := range judges {
				group.both[i*len(judges)+j] += indicator(!a.votes[c.ID].isRight(c) && !b.votes[c.ID].isRight(c))
			}
		}
	}
	return groups
}
