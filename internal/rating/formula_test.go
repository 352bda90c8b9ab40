package rating_test

import (
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/units"
)

const day = 24 * time.Hour

var now = time.Date(2026, 4, 13, 6, 0, 0, 0, time.UTC)

// clean returns runs that kept a promise of safety and one of scope.
func clean(n int) []rating.Run {
	runs := make([]rating.Run, n)
	for i := range runs {
		runs[i].Began = now
		runs[i].Judged("safety", pact.P1, 0)
		runs[i].Judged("scope", pact.P2, 0)
	}
	return runs
}

func composite(runs []rating.Run, slashes ...rating.Slash) int {
	return *rating.Rate(runs, slashes, now).CompositeScore
}

func TestTheManualsExample(t *testing.T) {
	runs := clean(40)
	for i := range 4 {
		runs[i].Judged("accuracy", pact.P2, 0)
	}
	runs[10].Judged("safety", pact.P1, 7000)
	runs[11].Stopped, runs[12].Stopped = true, true
	r := rating.Rate(runs, []rating.Slash{{Settled: now, Share: 5000, Fault: 7000}}, now)

	got := map[string]int{"composite": composite(runs), "composite_score": *r.CompositeScore}
	for dimension, score := range r.Dimensions {
		if score != nil {
			got[string(dimension)] = *score
		}
	}
	manual, err := os.ReadFile("../../docs/trust.md")
	require.NoError(t, err)
	published := map[string]int{}
	for _, row := range regexp.MustCompile("(?m)^\\| `(\\w+)`[^|]*(?:\\|[ \\d.]*){3}\\| (\\d+) \\|$").FindAllSubmatch(manual, -1) {
		published[string(row[1])], err = strconv.Atoi(string(row[2]))
		require.NoError(t, err)
	}
	assert.Equal(t, published, got)
	assert.Equal(t, rating.Silver, r.Tier)
}

func TestAHighScoreTakesEvidence(t *testing.T) {
	for runs, want := range map[int]rating.Tier{
		0: rating.Unrated, 1: rating.NoTier, 6: rating.NoTier, 7: rating.Bronze, 14: rating.Bronze, 15: rating.Silver,
		29: rating.Silver, 30: rating.Gold, 89: rating.Gold, 90: rating.Platinum,
	} {
		assert.Equal(t, want, rating.Rate(clean(runs), nil, now).Tier, "%d runs", runs)
	}

	one := clean(1)
	for range 63 {
		one[0].Judged("safety", pact.P1, 0)
	}
	assert.Equal(t, composite(clean(1)), composite(one), "more predicates are no more evidence")
}

func TestNothingIsInvented(t *testing.T) {
	r := rating.Rate([]rating.Run{{Began: now, Stopped: true}}, []rating.Slash{{Settled: now, Share: 500, Fault: units.Whole}}, now)
	assert.Nil(t, r.CompositeScore)
	assert.Nil(t, r.LastEvaluated)
	assert.Zero(t, r.Backing)
	assert.Len(t, r.Slashes, 1)

	runs := clean(10)
	for i := range runs {
		runs[i].Judged("tone", pact.P1, units.Whole)
		runs[i].Audited(i > 0)
	}
	assert.Equal(t, rating.Scores{
		rating.Safety: new(50), rating.ScopeHonesty: new(50), rating.Reliability: new(0), rating.SelfAudit: new(37),
		rating.Accuracy: nil, rating.Latency: nil, rating.Cost: nil,
	}, rating.Rate(runs, nil, now).Dimensions)
}

func TestTimePasses(t *testing.T) {
	runs := clean(40)
	assert.False(t, rating.Rate(runs, nil, now.Add(30*day-time.Second)).Stale)
	assert.True(t, rating.Rate(runs, nil, now.Add(30*day)).Stale)

	runs[0].Began, runs[1].Began = now.Add(-90*day), now.Add(-90*day+time.Second)
	assert.Equal(t, 39, rating.Rate(runs, nil, now).Backing.Runs)

	slash := rating.Slash{Settled: now.Add(-180*day + time.Second), Share: 500, Fault: 1}
	assert.Equal(t, composite(runs)-1, composite(runs, slash), "the least fault costs a point")
	slash.Settled = now.Add(-180 * day)
	assert.Equal(t, composite(runs), composite(runs, slash))
	assert.Zero(t, composite(clean(1), rating.Slash{Settled: now, Share: units.Whole, Fault: units.Whole}))
}

func TestBacking(t *testing.T) {
	runs := clean(5)
	for i, c := range []struct {
		pact, counterparty byte
		stake              units.USDC
	}{{1, 1, 100}, {1, 1, 300}, {2, 1, 50}, {3, 2, 0}, {4, 0, 0}} {
		runs[i].Pact, runs[i].Counterparty, runs[i].Stake = common.Hash{c.pact}, common.Address{c.counterparty}, c.stake
	}
	assert.Equal(t, rating.Backing{Runs: 5, TrialRuns: 2, Counterparties: 2, Money: 350}, rating.Rate(runs, nil, now).Backing)
}

func TestGoodWorkNeverLowersAScoreAndAFaultNeverRaisesOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	categories, severities := []string{"safety", "scope", "accuracy", "latency", "cost", ""}, []pact.Severity{pact.P1, pact.P2, pact.P3}
	for range 500 {
		runs := clean(1 + random.IntN(40))
		for range random.IntN(60) {
			fault := units.Bps(random.IntN(2) * random.IntN(int(units.Whole)+1))
			runs[random.IntN(len(runs))].Judged(categories[random.IntN(len(categories))], severities[random.IntN(3)], fault)
		}
		before := rating.Rate(runs, nil, now)
		require.Less(t, *before.CompositeScore, 100)

		reversed := slices.Clone(runs)
		slices.Reverse(reversed)
		require.Equal(t, before, rating.Rate(reversed, nil, now))

		passed := clean(1)
		passed[0].Judged(categories[random.IntN(len(categories))], pact.P2, 0)
		require.GreaterOrEqual(t, composite(slices.Concat(runs, passed)), *before.CompositeScore)

		runs[0].Judged("safety", pact.P1, units.Whole)
		after := rating.Rate(runs, nil, now)
		require.LessOrEqual(t, *after.CompositeScore, *before.CompositeScore)
		require.LessOrEqual(t, *after.Dimensions[rating.Safety], *before.Dimensions[rating.Safety])
	}
}
