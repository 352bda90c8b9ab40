package verdict_test

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/pact/pacttest"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/verdict"
	"github.com/surety/surety/jury"
)

// A period of a day is due at hour 97, after a maxRun of 72 and an hour to anchor. It is filed at hour 100.
const due, filed = 97, 100

// The outputs of a run's three roles.
var (
	passing     = []string{`"ok"`, `"ok"`, `"ok"`}
	byFirst     = []string{`"bad"`, `"bad"`, `"bad"`}
	bySecond    = []string{`"ok"`, `"bad"`, `"bad"`}
	unjudgeable = []string{`"ok"`, `"ok"`, ``}
)

// period is a case on a p90 of at least ten deliveries.
type period struct {
	verdict.Record
	runs []*evidence.Run
	size int64
}

func percentileBundle(t *testing.T, change func(*pact.Pact, *pact.Predicate)) *pact.Bundle {
	return pacttest.Changed(t, pact.Amendment{}, func(p *pact.Pact) {
		promise := pact.Predicate{
			ID: "clean", SuccessCriteria: "output != 'bad'", Defect: "output == 'bad'", Measurement: "p90", Period: units.Day, MinCount: 10,
			Method: pact.Deterministic, EvaluateAt: []pact.Stage{pact.Posthoc}, Severity: pact.P2, Allocation: fault.Causal,
		}
		if change != nil {
			change(p, &promise)
		}
		p.Declared = append(p.Declared, promise)
	})
}

func newPeriod(bundle *pact.Bundle) *period {
	return &period{Record: verdict.Record{
		Bundle: bundle, Cover: pact.Cover{Start: at(-48), End: at(1000)}, Predicate: "clean",
		Incident: pact.PeriodID(bundle.ID(), start), IncidentTime: start, FiledAt: at(filed), Closed: at(filed + 48),
		Agents: map[uint16]string{1: "a", 2: "b", 3: "c"}, Liable: []uint16{1, 2, 3},
	}}
}

// log adds runs that end in the first hour, and anchors them at an hour, or never if that is zero.
func (p *period) log(runs int, outputs []string, anchored float64) *period {
	for range runs {
		run := &evidence.Run{Began: start}
		for i, role := range p.Bundle.Roles {
			run.Steps = append(run.Steps, &evidence.Step{
				ID: common.Hash{byte(p.size >> 8), byte(p.size)}, Index: p.size, Role: role.Name, Tenure: uint16(i + 1),
				Started: start, Ended: at(1), Consumes: run.Steps[max(0, i-1):], Output: json.RawMessage(outputs[i]),
			})
			p.size++
		}
		p.runs = append(p.runs, run)
	}
	if anchored > 0 {
		p.Anchors = append(p.Anchors, verdict.Anchor{Size: p.size, Time: at(anchored)})
	}
	return p
}

func (p *period) decide(kind bindings.CaseKind, answers verdict.Answers) verdict.Verdict {
	r := p.Record
	r.Kind = kind
	if r.Tally = verdict.NewTally(r); r.Tally != nil {
		for _, run := range p.runs {
			r.Tally.Add(run)
		}
	}
	return verdict.Decide(r, answers)
}

func TestWhoAPeriodsEvidenceCountsAgainst(t *testing.T) {
	operator := percentileBundle(t, nil)
	pooled := percentileBundle(t, func(p *pact.Pact, _ *pact.Predicate) { p.Bond.Mode, p.Bond.Clawback = pact.ModePooled, false })
	broken := func(p *period) *period { return p.log(8, passing, 1).log(2, byFirst, 1) }
	for name, c := range map[string]struct {
		log                     func(*period)
		claim, clawback, pooled bindings.Outcome
	}{
		"as many failures as allowed": {func(p *period) { p.log(9, passing, 1).log(1, byFirst, 1) }, rejected, rejected, rejected},
		"one more":                    {func(p *period) { broken(p) }, upheld, upheld, upheld},
		"under the minimum":           {func(p *period) { p.log(9, byFirst, 1) }, rejected, rejected, rejected},
		"no run":                      {func(*period) {}, rejected, rejected, rejected},
		"a missing log":               {func(p *period) { p.Missing = true }, upheld, rejected, rejected},

		"passes anchored just before it is due": {func(p *period) { broken(p).log(10, passing, due-0.01) }, rejected, rejected, rejected},
		"passes anchored once it is due":        {func(p *period) { broken(p).log(10, passing, due) }, upheld, rejected, rejected},
		"passes anchored after the filing":      {func(p *period) { broken(p).log(10, passing, filed+1) }, upheld, rejected, upheld},
		"passes that are only receipted":        {func(p *period) { broken(p).log(10, passing, 0) }, upheld, rejected, upheld},
		"passes that ended after the filing": {func(p *period) {
			for _, run := range broken(p).log(10, passing, filed+1).runs[10:] {
				run.Steps[2].Ended = at(filed + 1)
			}
		}, upheld, upheld, upheld},
		"passes held back to stay under the minimum": {func(p *period) { p.log(2, byFirst, 1).log(8, passing, 0) }, upheld, upheld, rejected},

		"failures anchored late, before the filing": {func(p *period) { p.log(8, passing, 1).log(2, byFirst, due+1) }, upheld, upheld, upheld},
		"failures anchored late, after the filing":  {func(p *period) { p.log(10, passing, 1).log(2, byFirst, filed+1) }, upheld, rejected, rejected},
		"failures that are only receipted":          {func(p *period) { p.log(10, passing, 1).log(2, byFirst, 0) }, upheld, rejected, rejected},

		"missing fields that decide it":         {func(p *period) { p.log(9, passing, 1).log(1, byFirst, 1).log(1, unjudgeable, 1) }, upheld, rejected, rejected},
		"a missing field that is tolerated":     {func(p *period) { p.log(9, passing, 1).log(1, unjudgeable, 1) }, rejected, rejected, rejected},
		"missing fields that reach the minimum": {func(p *period) { p.log(5, byFirst, 1).log(5, unjudgeable, 1) }, upheld, rejected, rejected},
		"missing fields that ended after the filing": {func(p *period) {
			for _, run := range broken(p).log(10, unjudgeable, filed+1).runs[10:] {
				run.Steps[2].Ended = at(filed + 1)
			}
		}, upheld, upheld, upheld},
		"withheld passes": {func(p *period) {
			for _, run := range broken(p).log(10, passing, 1).runs[10:] {
				run.Steps[0].Withheld = true
			}
		}, upheld, rejected, rejected},
	} {
		p, pool := newPeriod(operator), newPeriod(pooled)
		c.log(p)
		c.log(pool)
		for about, got := range map[string]struct {
			verdict.Verdict
			want bindings.Outcome
		}{
			"claim":    {p.decide(bindings.KindClaim, nil), c.claim},
			"clawback": {p.decide(bindings.KindClawback, nil), c.clawback},
			"pooled":   {pool.decide(bindings.KindClaim, nil), c.pooled},
		} {
			assert.Equal(t, got.want, got.Outcome, "%s, %s: %s", name, about, got.Reason)
		}
	}
}

func TestAPeriodIsFiledInOneWayAndNotEarly(t *testing.T) {
	bundle := percentileBundle(t, nil)
	startingAt := func(p *period, t time.Time) { p.Incident, p.IncidentTime = pact.PeriodID(bundle.ID(), t), t }
	for name, c := range map[string]struct {
		change func(*period)
		want   bindings.Outcome
	}{
		"when it is due":                  {func(p *period) { p.FiledAt = at(due) }, upheld},
		"a second before":                 {func(p *period) { p.FiledAt = at(due).Add(-time.Second) }, rejected},
		"cut short, and so due sooner":    {func(p *period) { p.Cover.End, p.FiledAt = at(12), at(due-12) }, upheld},
		"cut short after the filing":      {func(p *period) { p.Cover.End, p.FiledAt = at(12), at(11) }, rejected},
		"as a run":                        {func(p *period) { p.Incident = p.runs[0].Steps[0].ID }, rejected},
		"at another time within it":       {func(p *period) { p.IncidentTime = at(1) }, rejected},
		"as a period that overlaps it":    {func(p *period) { startingAt(p, at(-1)) }, rejected},
		"under the id of another":         {func(p *period) { p.Incident = pact.PeriodID(bundle.ID(), at(24)) }, rejected},
		"under the id of another pact's":  {func(p *period) { p.Incident = pact.PeriodID(common.Hash{1}, start) }, rejected},
		"by an earlier version's periods": {func(p *period) { p.Cover.Start = at(-1) }, rejected},
		"on a predicate of single runs":   {func(p *period) { p.Predicate = "no_conflicts" }, rejected},
	} {
		for _, missing := range []bool{false, true} {
			p := newPeriod(bundle).log(10, byFirst, 1)
			p.Missing = missing
			c.change(p)
			assert.Equal(t, c.want, p.decide(bindings.KindClaim, nil).Outcome, "%s; log missing: %v", name, missing)
			if !missing {
				assert.Equal(t, c.want, p.decide(bindings.KindClawback, nil).Outcome, name)
			}
		}
	}
}

func TestASubjectOfManyRunsCountsOnce(t *testing.T) {
	bundle := percentileBundle(t, func(_ *pact.Pact, p *pact.Predicate) { p.AppliesTo = "researcher" })
	reuse := func(p *period, from int) *period {
		for _, run := range p.runs[10:] {
			run.Steps = run.Steps[1:]
			run.Steps[0].Consumes = p.runs[from].Steps[:1]
		}
		return p
	}
	diluted := reuse(newPeriod(bundle).log(8, passing, 1).log(2, byFirst, 1).log(20, passing, 1), 0)
	assert.Contains(t, diluted.decide(bindings.KindClaim, nil).Reason, "2 of the period's 10")
	inflated := reuse(newPeriod(bundle).log(9, passing, 1).log(1, byFirst, 1).log(20, passing, 1), 9)
	assert.Contains(t, inflated.decide(bindings.KindClaim, nil).Reason, "1 of the period's 10")
}

func TestBlameForAPeriod(t *testing.T) {
	weights := func(rule fault.Rule, log func(*period)) []fault.Weight {
		p := newPeriod(percentileBundle(t, func(_ *pact.Pact, p *pact.Predicate) { p.Allocation = rule }))
		log(p.log(10, passing, 1))
		return p.decide(bindings.KindClawback, nil).Weights
	}
	oneAndTwo := func(p *period) { p.log(1, byFirst, 1).log(2, bySecond, 1) }
	assert.Equal(t, []fault.Weight{{Tenure: 1, Bps: 3333}, {Tenure: 2, Bps: 6666}}, weights(fault.Causal, oneAndTwo))
	assert.Equal(t, []fault.Weight{{Tenure: 2, Bps: 7000}, {Tenure: 3, Bps: 3000}}, weights(fault.Interface, oneAndTwo))
	assert.Equal(t, []fault.Weight{{Tenure: 1, Bps: 7000}, {Tenure: 2, Bps: 3000}},
		weights(fault.Interface, func(p *period) { p.log(2, byFirst, 1).log(2, bySecond, 1) }), "a tie goes to log order")

	secondHasLeft := func(p *period) { oneAndTwo(p); p.Liable = []uint16{1} }
	assert.Equal(t, []fault.Weight{{Tenure: 1, Bps: 3333}}, weights(fault.Causal, secondHasLeft), "nobody inherits another's part")
	assert.Empty(t, weights(fault.Interface, secondHasLeft))

	assert.Equal(t, []fault.Weight{{Tenure: 1, Bps: 2500}, {Tenure: 2, Bps: 7500}},
		weights(fault.Causal, func(p *period) { p.log(200, byFirst, 1).log(600, bySecond, 1) }), "many failures are sampled evenly")
}

func TestAModelTracesOnlyAPeriodsFirstFailure(t *testing.T) {
	p := newPeriod(percentileBundle(t, func(_ *pact.Pact, p *pact.Predicate) { p.Defect = "" })).log(8, passing, 1).log(3, byFirst, 1)
	assert.Equal(t, upheld, p.decide(bindings.KindClaim, nil).Outcome)
	questions := p.decide(bindings.KindClawback, nil).Questions
	require.Len(t, questions, 1)
	first := p.runs[8].Steps
	assert.Equal(t, first[2].ID.Hex(), questions[0].Failing)

	v := p.decide(bindings.KindClawback, verdict.Answers{questions[0].Key(): jury.Answer{Origin: first[1].ID.Hex()}})
	assert.Equal(t, []fault.Weight{{Tenure: 2, Bps: 10000}}, v.Weights)
}

func TestSeatsAbstainOnlyIfAPeriodTurnsOnTheCostLimit(t *testing.T) {
	bundle := percentileBundle(t, func(_ *pact.Pact, p *pact.Predicate) {
		p.SuccessCriteria = "output.contains(output) && output != 'bad'"
	})
	padded := strconv.Quote(strings.Repeat(".", 40_000))
	for failures, want := range []bindings.Outcome{rejected, none, upheld} {
		p := newPeriod(bundle).log(10, passing, 1).log(failures, byFirst, 1).log(1, []string{`"ok"`, `"ok"`, padded}, 1)
		v := p.decide(bindings.KindClaim, nil)
		assert.Equal(t, want, v.Outcome, v.Reason)
	}

	// Late entries can extend the earliest runs, and so be tried first.
	p := newPeriod(bundle).log(8, passing, 1).log(2, byFirst, 1).log(70, []string{`"ok"`, `"ok"`, padded}, filed+1)
	slices.Reverse(p.runs)
	v := p.decide(bindings.KindClaim, nil)
	assert.Equal(t, upheld, v.Outcome, v.Reason)
	assert.Contains(t, v.Reason, "2 of the period's 80 checked failed")
}
