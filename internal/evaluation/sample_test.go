package evaluation_test

import (
	"encoding/json"
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/units"
)

func faithful(m pact.Measurement) pact.Predicate {
	return promise("faithful", pact.P2, "jury_score('faithfulness', source, output) >= 0.85", measured(m), func(p *pact.Predicate) {
		p.Method, p.AppliesTo = pact.ByJury, "summarizer"
	})
}

func catchesLies(output string) float64 {
	if strings.Contains(output, "lie") {
		return 0.5
	}
	return 1
}

func TestADrawTakesItsShare(t *testing.T) {
	const deliveries = 20_000
	var drawn, underBothSeeds, forBothPredicates, always int
	for i := range int64(deliveries) {
		id := common.BigToHash(big.NewInt(i))
		if evaluation.Drawn(common.Hash{1}, id, "a", units.Whole) {
			always++
		}
		if !evaluation.Drawn(common.Hash{1}, id, "a", 1000) {
			continue
		}
		drawn++
		if evaluation.Drawn(common.Hash{2}, id, "a", 1000) {
			underBothSeeds++
		}
		if evaluation.Drawn(common.Hash{1}, id, "b", 1000) {
			forBothPredicates++
		}
	}
	assert.Equal(t, deliveries, always)
	assert.InDelta(t, deliveries/10, drawn, 150)
	assert.InDelta(t, deliveries/100, underBothSeeds, 50)
	assert.InDelta(t, deliveries/100, forBothPredicates, 50)
}

func TestAStepAddedToASparedRunIsDrawnAfresh(t *testing.T) {
	t.Parallel()
	sampled := clean
	sampled.Measurement = "sampled_50pct"
	w := newWorld(t, sqlite, sampled)
	first := map[string]common.Hash{}
	for i := range 60 {
		first[fmt.Sprint(i)] = w.deliver(fmt.Sprint(i), "fine")
	}
	assert.Zero(t, part(t, w.score(), "clean").Counts, "nothing is drawn before its anchor")
	w.anchors = []evaluation.Anchor{{Size: int64(len(w.signed)), Time: w.now}}
	assert.Zero(t, part(t, w.score(), "clean").Counts, "nor before the block after it")
	w.anchors = nil
	w.anchor()
	passed := part(t, w.score(), "clean").Pass

	var spared, caught int64
	for i := range 60 {
		if run := fmt.Sprint(i); !evaluation.Drawn(seedAfter(w.anchors[0].Time), first[run], "clean", 5000) {
			spared++
			if evaluation.Drawn(seedAfter(w.now), w.deliver(run, "bad"), "clean", 5000) {
				caught++
			}
		}
	}
	w.anchor()
	s := w.score()
	assert.Equal(t, 60-spared, passed)
	assert.Positive(t, caught)
	assert.Equal(t, evaluation.Counts{Pass: passed, Fail: caught}, part(t, s, "clean").Counts)

	assert.True(t, w.recompute(s, w.signed).DrawsAgree)
	s.Predicates[0].Drawn--
	assert.False(t, w.recompute(s, w.signed).DrawsAgree)
}

func TestOneAnswerServesEveryRunWithItsText(t *testing.T) {
	for _, m := range []pact.Measurement{"sampled_100pct", pact.PerCall} {
		t.Run(string(m), func(t *testing.T) {
			onBoth(t, func(t *testing.T, database backend) {
				w := newWorld(t, database, faithful(m))
				brief := func(run, summary string) {
					id := w.work("summarizer", run, summary, w.work("researcher", run, "the facts"))
					w.deliver(run, "to one", id)
					w.deliver(run, "to another", id)
					w.anchor()
				}
				brief("a", "the truth")
				brief("b", "a lie")
				brief("c", "a lie")
				waiting := w.score()
				assert.Equal(t, evaluation.Counts{NotJudged: 3}, part(t, waiting, "faithful").Counts)
				assert.Nil(t, part(t, waiting, "faithful").Rate)

				assert.Equal(t, 2, w.answer(catchesLies))
				assert.Equal(t, 2, w.answer(func(string) float64 { return 0.9 }), "a second opinion, which must not count")
				assert.Equal(t, evaluation.Counts{Pass: 1, Fail: 2}, part(t, w.score(), "faithful").Counts)
				brief("d", "a lie")
				s := w.score()
				assert.Equal(t, evaluation.Counts{Pass: 1, Fail: 3}, part(t, s, "faithful").Counts)
				assert.Zero(t, w.answer(catchesLies))

				assert.True(t, w.recompute(s, w.signed).Agrees)
				assert.True(t, w.recompute(waiting, w.signed).Agrees, "it leaves out the answers that the host had not read")
			})
		})
	}
}

func TestAnAnswerNeedsItsThreshold(t *testing.T) {
	question := common.Hash{7}
	for name, c := range map[string]struct {
		format, threshold int
		scores            []float64
		want              evaluation.Answers
	}{
		"odd":          {1, 2, []float64{1, 0, 0.75}, evaluation.Answers{question: 0.75}},
		"even":         {1, 2, []float64{1, 0.5}, evaluation.Answers{question: 0.75}},
		"too few":      {1, 2, []float64{1}, evaluation.Answers{}},
		"out of range": {1, 2, []float64{1, 7, -1}, evaluation.Answers{}},
		"no threshold": {1, 0, nil, evaluation.Answers{}},
		"later format": {2, 1, []float64{1}, evaluation.Answers{}},
	} {
		sample := evaluation.Sample{Format: c.format, Question: question, Threshold: c.threshold}
		for _, score := range c.scores {
			sample.Scores = append(sample.Scores, evaluation.SeatScore{Score: score})
		}
		value, err := json.Marshal(sample)
		require.NoError(t, err)
		answers := evaluation.Answers{}
		answers.Hear(json.RawMessage(`"no sample"`))
		answers.Hear(value)
		assert.Equal(t, c.want, answers, name)
	}
}
