package evaluation_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/units"
)

func TestTheScoreWeighsEachPredicatesRate(t *testing.T) {
	onBoth(t, func(t *testing.T, database backend) {
		w := newWorld(t, database, clean, promise("short", pact.P2, "size(output) < 10"))
		w.work("researcher", "undelivered", "bad")
		empty := w.score()
		assert.Nil(t, empty.Score)
		assert.Equal(t, evaluation.Unrated, empty.Standing)

		for i := range 7 {
			w.deliver(fmt.Sprint("good-", i), "fine")
		}
		w.anchor()
		w.now = w.now.Add(day)
		w.deliver("wordy", "fine, but much too long")
		w.deliver("blank", nil)
		w.now = w.now.Add(time.Minute)
		origin := w.work("summarizer", "tainted", "bad")
		failing := w.deliver("tainted", "bad", origin)
		w.anchor()

		s := w.score()
		assert.Equal(t, evaluation.Counts{Pass: 8, Fail: 1, Unknown: 1}, part(t, s, "clean").Counts)
		assert.Equal(t, evaluation.Counts{Pass: 8, Fail: 1, Unknown: 1}, part(t, s, "short").Counts)
		assert.Equal(t, evaluation.Counts{Pass: 10}, part(t, s, pact.EvidenceTimely).Counts)
		assert.Len(t, s.Predicates, 3, "the host is no witness to the other built-in predicates")
		assert.Equal(t, units.Bps((9*8000+3*8000+10_000)/13), *s.Score)
		assert.Equal(t, evaluation.Poor, s.Standing)

		require.Len(t, s.Failures, 4)
		assert.Equal(t, evaluation.Finding{
			Predicate: "clean", Outcome: evaluation.Fail, Entry: failing, Index: int64(len(w.signed) - 1), Subjects: 1, Failing: 1,
			Tenures: []uint16{2, 3}, Weights: []evaluation.Weight{{Tenure: 2, Bps: 10_000}},
		}, s.Failures[0].Finding)
		assert.Equal(t, origin, s.Failures[0].Incident)

		require.Len(t, s.Days, evaluation.WindowDays)
		assert.Equal(t, evaluation.Day{Date: "2030-02-28"}, s.Days[27])
		assert.Equal(t, evaluation.Day{Date: "2030-03-01", Score: new(units.Whole), Counts: evaluation.Counts{Pass: 21}}, s.Days[28])
		assert.Equal(t, units.Bps((12*3333+10_000)/13), *s.Days[29].Score)
	})
}

func TestGoodStandingBeginsAtItsThreshold(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sqlite, clean)
	w.deliver("bad", "bad")
	for i := range 8 {
		w.deliver(fmt.Sprint(i), "fine")
	}
	assert.Equal(t, evaluation.Poor, w.score().Standing)
	w.deliver("tenth", "fine")
	s := w.score()
	assert.Equal(t, s.GoodStanding, *s.Score)
	assert.Equal(t, evaluation.Good, s.Standing)
}

func TestTheWindowMovesUntilThePactEnds(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sqlite, clean)
	w.deliver("old", "bad")
	w.anchor()
	w.now = opening.Add(29 * day)
	assert.Len(t, w.score().Failures, 1)
	w.now = opening.Add(30 * day)
	s := w.score()
	assert.Equal(t, evaluation.Unrated, s.Standing)
	assert.Empty(t, s.Failures)

	w.now = opening.Add(89 * day)
	w.deliver("last", "fine")
	w.anchor()
	w.now = opening.Add(400 * day)
	w.deliver("uncovered", "bad")
	assert.Equal(t, units.Whole, *w.score().Score)
	assert.Len(t, w.results("clean"), 2)
}

func TestAnOpenRunsResultFollowsIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sqlite, clean)
	w.deliver("a", "fine")
	assert.Equal(t, evaluation.Counts{Pass: 1}, part(t, w.score(), "clean").Counts)
	w.deliver("a", "bad")
	w.deliver("a", "bad")
	s := w.score()
	assert.Equal(t, evaluation.Counts{Fail: 1}, part(t, s, "clean").Counts)
	assert.True(t, s.Failures[0].Provisional)

	w.write(evidence.Header{Kind: evidence.KindClose, Role: evidence.RoleOperator, Run: "a"}, "", nil)
	w.deliver("a", "fine")
	s = w.score()
	assert.Equal(t, evaluation.Counts{Pass: 1, Fail: 1}, part(t, s, "clean").Counts, "the name begins another run")
	assert.False(t, s.Failures[0].Provisional)
}

func TestWorkIsLateOnceItsAnchorIsOverdue(t *testing.T) {
	onBoth(t, func(t *testing.T, database backend) {
		w := newWorld(t, database, clean)
		timely := func() evaluation.Counts { return part(t, w.score(), pact.EvidenceTimely).Counts }
		w.deliver("just in time", "fine")
		w.now = w.now.Add(time.Hour)
		assert.Zero(t, timely())
		w.anchor()
		assert.Equal(t, evaluation.Counts{Pass: 1}, timely())

		research := w.work("researcher", "late", "fine")
		w.now = w.now.Add(time.Hour + time.Second)
		w.deliver("late", "fine", research)
		w.anchor()
		assert.Equal(t, evaluation.Counts{Pass: 1, Fail: 1}, timely())
		assert.Equal(t, research, w.score().Failures[0].Entry)

		w.deliver("never", "fine")
		w.now = w.now.Add(time.Hour + time.Second)
		assert.Equal(t, evaluation.Counts{Pass: 1, Fail: 2}, timely(), "not anchoring is no way out")
	})
}

func TestJudgingGoesOnWithoutTheNode(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sqlite, clean)
	w.deliver("a", "bad")
	w.flush(len(w.signed))
	w.down = true
	require.ErrorContains(t, w.Advance(t.Context(), w.roster()), "the node is down")
	assert.Len(t, w.results("clean"), 1)
}

func TestAPercentileIsJudgedByPeriod(t *testing.T) {
	onBoth(t, func(t *testing.T, database backend) {
		w := newWorld(t, database, promise("fast", pact.P2, "output < 100", measured("p90"), func(p *pact.Predicate) {
			p.Period, p.MinCount = units.Seconds(7*24*3600), 10
		}))
		for week, latencies := range [][]int{
			{1, 1, 1, 1, 1, 1, 1, 1, 1, 500}, {1, 1, 1, 1, 1, 1, 1, 1, 500, 500}, {500, 500},
		} {
			for i, latency := range latencies {
				w.now = opening.Add(time.Duration(week)*7*day + time.Duration(i)*15*time.Hour)
				w.deliver(fmt.Sprint(week, i), latency)
				w.anchor()
			}
		}
		s := w.score()
		assert.Equal(t, evaluation.Counts{Pass: 1, Fail: 1, NotJudged: 1}, part(t, s, "fast").Counts)
		require.Len(t, s.Failures, 1)
		assert.Equal(t, pact.PeriodID(w.state.ID, opening.Add(7*day)), s.Failures[0].Incident)
		assert.Equal(t, "2 of 10 failed, and p90 allows 1", s.Failures[0].Reason)

		var outcomes []evaluation.Outcome
		for _, result := range w.results("fast") {
			outcomes = append(outcomes, result.Outcome)
		}
		assert.Equal(t, []evaluation.Outcome{evaluation.Pass, evaluation.Fail, evaluation.NotJudged}, outcomes)
		assert.True(t, w.recompute(s, w.signed).Agrees)
	})
}

func TestRunsKeepTheTermsUnderWhichTheyBegan(t *testing.T) {
	onBoth(t, func(t *testing.T, database backend) {
		w := newWorld(t, database, clean)
		w.deliver("before", "rude")
		w.now = w.now.Add(10 * time.Minute)
		w.deliver("before", "rude")
		w.deliver("after", "rude")
		assert.Equal(t, evaluation.Counts{Pass: 2}, part(t, w.score(), "clean").Counts)

		// The host learns of the amendment only now that it is final.
		behind := w.roster()
		behind.State = new(*w.state)
		w.amend(opening.Add(5*time.Minute), promise("clean", pact.P1, "output != 'rude'"))
		s := w.score()
		assert.Equal(t, evaluation.Counts{Pass: 1, Fail: 1}, part(t, s, "clean").Counts)
		assert.Equal(t, "after", s.Failures[0].Run)
		assert.Equal(t, uint8(2), s.Failures[0].Version)

		require.NoError(t, w.Advance(t.Context(), behind))
		assert.Len(t, w.results("clean"), 2)
		assert.Equal(t, evaluation.Fail, w.results("clean")[1].Outcome, "a process that is behind undoes nothing")
		assert.True(t, w.recompute(s, w.signed).Agrees)

		w.state.End = opening.Add(7 * time.Minute)
		assert.Equal(t, evaluation.Counts{Pass: 1}, part(t, w.score(), "clean").Counts, "an early end uncovers a run")
	})
}

func TestAReaderCatchesAFalseOrOldScore(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sqlite, clean)
	w.deliver("a", "fine")
	old := w.score()
	w.deliver("b", "bad")
	flattered := w.score()
	flattered.Score, flattered.Standing = new(units.Whole), evaluation.Good

	check := w.recompute(flattered, w.signed)
	assert.False(t, check.Agrees)
	assert.Equal(t, units.Bps(5000), *check.Recomputed.Score)

	check = w.recompute(old, w.signed)
	assert.True(t, check.Agrees)
	assert.Equal(t, evaluation.Poor, check.Current.Standing)
}

func TestResultsOutliveTheirPayloads(t *testing.T) {
	onBoth(t, func(t *testing.T, database backend) {
		w := newWorld(t, database, clean, faithful(pact.PerCall))
		w.deliver("a", "fine", w.work("summarizer", "a", "the truth", w.work("researcher", "a", "the facts")))
		w.deliver("b", "bad")
		before := w.score()
		w.deliver("a", "never read")
		w.flush(len(w.signed))
		require.NoError(t, w.Store.Erase(t.Context(), w.state.ID, w.now))

		after := w.score()
		assert.Equal(t, before.Predicates, after.Predicates)
		assert.Equal(t, before.Failures, after.Failures)
		assert.Zero(t, w.answer(catchesLies), "no hash of a text stays behind")
	})
}
