package pact_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/units"
)

func TestCountingFailuresIsTheNearestRank(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	breaches := 0
	const trials = 3000
	for range trials {
		percent := []string{"1", "50", "90", "95", "99", "99.9", "97.25"}[random.IntN(7)]
		promise := pact.Predicate{Measurement: pact.Measurement("p" + percent), MinCount: 1}
		latencies := make([]int, 1+random.IntN(240))
		for i := range latencies {
			latencies[i] = random.IntN(100)
		}
		slices.Sort(latencies)

		// The nearest rank is the first at or above that share of the count.
		position, _ := new(big.Rat).SetString(percent)
		position.Mul(position, big.NewRat(int64(len(latencies)), 100))
		rank := 1
		for big.NewRat(int64(rank), 1).Cmp(position) < 0 {
			rank++
		}
		limit := latencies[rank-1] + random.IntN(2) // on the edge, where an error of one would show
		passing, _ := slices.BinarySearch(latencies, limit)

		breached := promise.BreachedBy(len(latencies), len(latencies)-passing)
		require.Equal(t, latencies[rank-1] >= limit, breached, "p%s < %d of %v", percent, limit, latencies)
		if breached {
			breaches++
		}
	}
	assert.InDelta(t, trials/2, breaches, trials/10)
}

func TestUnderTheMinimumCountThereIsNoBreach(t *testing.T) {
	promise := pact.Predicate{Measurement: "p95", MinCount: 20}
	assert.False(t, promise.BreachedBy(19, 19))
	assert.False(t, promise.BreachedBy(20, 1))
	assert.True(t, promise.BreachedBy(20, 2))
}

func TestEveryCoveredMomentIsInOnePeriod(t *testing.T) {
	random, id := rand.New(rand.NewPCG(3, 4)), common.Hash{1}
	for range 100 {
		moment, byIncident := time.Unix(1_800_000_000, 0).UTC(), map[common.Hash]pact.Period{}
		last := pact.Period{End: moment}
		for version := range 4 {
			cover := pact.Cover{Start: moment, End: moment.Add(time.Duration(random.IntN(30)) * time.Second)}
			length := units.Seconds(1 + random.IntN(12))
			for ; moment.Before(cover.End); moment = moment.Add(time.Second / 2) {
				period, covered := cover.PeriodAt(id, length, moment)
				about := fmt.Sprintf("version %d, %v, at %v", version, period, moment)
				require.True(t, covered && period.Holds(moment), about)
				if period != last {
					require.Equal(t, last.End, period.Start, about)
					require.NotContains(t, byIncident, period.Incident, about)
					last, byIncident[period.Incident] = period, period
				}
			}
			for _, outside := range []time.Time{cover.Start.Add(-1), cover.End} {
				_, covered := cover.PeriodAt(id, length, outside)
				require.False(t, covered)
			}
		}
	}
}
