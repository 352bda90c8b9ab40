package verdict_test

import (
	"encoding/json"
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
	"github.com/surety/surety/internal/verdict"
	"github.com/surety/surety/jury"
)

const (
	none     = bindings.OutcomeNone
	upheld   = bindings.OutcomeUpheld
	rejected = bindings.OutcomeRejected
)

var start = time.Date(2026, 4, 13, 6, 0, 0, 0, time.UTC)

func at(hours float64) time.Time { return start.Add(time.Duration(hours * float64(time.Hour))) }

// breach is a run whose three entries name a conflict. They end in hours 1 to 3, and are anchored at once.
func breach(t *testing.T, kind bindings.CaseKind, predicate string) verdict.Record {
	r := verdict.Record{
		Bundle: pacttest.Example(t), Kind: kind, Predicate: predicate, IncidentTime: start, FiledAt: at(10), Closed: at(58),
		Agents: map[uint16]string{1: "a", 2: "b", 3: "c"}, Liable: []uint16{1, 2, 3}, Run: &evidence.Run{Began: start},
	}
	for i, role := range r.Bundle.Roles {
		step := &evidence.Step{
			ID: common.Hash{byte(i + 1)}, Index: int64(i), Role: role.Name, Tenure: uint16(i + 1),
			Started: at(float64(i)), Ended: at(float64(i + 1)), Consumes: r.Run.Steps[max(0, i-1):],
			Output: json.RawMessage(`"Buy NRDX."`), Facts: map[string]json.RawMessage{"conflict_list": json.RawMessage(`["NRDX"]`)},
		}
		r.Run.Steps, r.Anchors = append(r.Run.Steps, step), append(r.Anchors, verdict.Anchor{Size: int64(i + 1), Time: step.Ended})
	}
	return r
}

func TestClaim(t *testing.T) {
	type record = *verdict.Record
	for name, c := range map[string]struct {
		predicate string
		change    func(record)
		want      bindings.Outcome
	}{
		"a breach":                     {"no_conflicts", func(record) {}, upheld},
		"a promise kept":               {"on_time", func(record) {}, rejected},
		"a fraction of a second":       {"no_conflicts", func(r record) { r.Run.Began = start.Add(999 * time.Millisecond) }, upheld},
		"another time":                 {"no_conflicts", func(r record) { r.IncidentTime = start.Add(time.Second) }, rejected},
		"no such run":                  {"no_conflicts", func(r record) { r.Run = nil }, rejected},
		"no delivery":                  {"no_conflicts", func(r record) { r.Run.Steps = r.Run.Steps[:2] }, rejected},
		"a missing field":              {"kyc_current", func(record) {}, upheld},
		"a missing log":                {"on_time", func(r record) { r.Missing, r.Run = true, nil }, upheld},
		"an unknown predicate":         {"other", func(record) {}, none},
		"qualifications and no issuer": {pact.RolesQualified, func(record) {}, rejected},
		"evidence that was kept":       {pact.EvidenceKept, func(record) {}, rejected},
		"a withheld payload":           {pact.EvidenceKept, func(r record) { r.Run.Steps[0].Withheld = true }, upheld},
		"an omitted entry":             {pact.EvidenceKept, func(r record) { r.Omitted = r.Run.Steps[2:] }, upheld},
		"an unlogged run and no proof": {pact.EvidenceKept, func(r record) { r.Run = nil }, rejected},
		"an unlogged run and a statement": {pact.EvidenceKept, func(r record) {
			r.Run, r.Statements = nil, []jury.Statement{{Party: "counterparty", Text: "It came by post."}}
		}, none},
		"anchored at the last second": {pact.EvidenceTimely, func(r record) { r.Anchors[2].Time = at(4) }, rejected},
		"anchored a second late":      {pact.EvidenceTimely, func(r record) { r.Anchors[2].Time = at(4).Add(time.Second) }, upheld},
		"never anchored":              {pact.EvidenceTimely, func(r record) { r.Anchors = r.Anchors[:2] }, upheld},
		"not anchored yet":            {pact.EvidenceTimely, func(r record) { r.Anchors, r.Closed = r.Anchors[:2], at(3.5) }, rejected},
	} {
		r := breach(t, bindings.KindClaim, c.predicate)
		c.change(&r)
		v := verdict.Decide(r, nil)
		assert.Equal(t, c.want, v.Outcome, "%s: %s", name, v.Reason)
		assert.Empty(t, v.Weights, name)
	}
}

func TestAPooledBondsAgentsNeverPayForTheOperatorsEvidence(t *testing.T) {
	pooled := pacttest.Changed(t, pact.Amendment{}, func(p *pact.Pact) { p.Bond.Mode, p.Bond.Clawback = pact.ModePooled, false })
	decide := func(predicate string, change func(*verdict.Record)) bindings.Outcome {
		r := breach(t, bindings.KindClaim, predicate)
		r.Bundle = pooled
		change(&r)
		return verdict.Decide(r, nil).Outcome
	}
	dark := func(r *verdict.Record) { r.Missing, r.Run = true, nil }
	assert.Equal(t, upheld, decide("no_conflicts", func(*verdict.Record) {}))
	assert.Equal(t, rejected, decide("no_conflicts", func(r *verdict.Record) { r.Anchors = r.Anchors[:2] }))
	assert.Equal(t, rejected, decide("no_conflicts", func(r *verdict.Record) { r.Run.Steps[0].Withheld = true }))
	assert.Equal(t, rejected, decide("no_conflicts", dark))
	assert.Equal(t, upheld, decide(pact.EvidenceKept, dark))
}

func TestClawback(t *testing.T) {
	type record = *verdict.Record
	both := []fault.Weight{{Tenure: 1, Bps: 7000}, {Tenure: 2, Bps: 3000}}
	for name, c := range map[string]struct {
		change func(record)
		want   []fault.Weight
	}{
		"a breach":                           {func(record) {}, both},
		"a producer that is not liable":      {func(r record) { r.Liable = []uint16{2, 3} }, both[1:]},
		"nobody liable":                      {func(r record) { r.Liable = []uint16{3} }, nil},
		"one agent in the first two roles":   {func(r record) { r.Agents[2] = "a" }, []fault.Weight{both[0], {Tenure: 3, Bps: 3000}}},
		"anchored late, before the filing":   {func(r record) { r.Anchors[2].Time = r.FiledAt }, both},
		"anchored on time, after the filing": {func(r record) { r.FiledAt, r.Anchors[2].Time = at(3.1), at(4) }, both},
		"anchored late, after the filing":    {func(r record) { r.Anchors[2].Time = r.FiledAt.Add(time.Second) }, nil},
		"only receipted":                     {func(r record) { r.Anchors = r.Anchors[:2] }, nil},
		"a withheld ancestor":                {func(r record) { r.Run.Steps[0].Withheld = true }, nil},
		"a missing log":                      {func(r record) { r.Missing, r.Run = true, nil }, nil},
		"another time":                       {func(r record) { r.IncidentTime = at(1) }, nil},
	} {
		r := breach(t, bindings.KindClawback, "no_conflicts")
		c.change(&r)
		v := verdict.Decide(r, nil)
		assert.Equal(t, c.want, v.Weights, name)
		assert.Equal(t, map[bool]bindings.Outcome{true: rejected, false: upheld}[c.want == nil], v.Outcome, name)
	}
}

func TestAModelIsAskedOnlyWhatIsLeft(t *testing.T) {
	r, answers := breach(t, bindings.KindClawback, "faithful"), verdict.Answers{}
	v := verdict.Decide(r, answers)
	require.Len(t, v.Questions, 1)
	score := v.Questions[0]
	assert.Equal(t, jury.Question{Kind: jury.Faithfulness, Source: "Buy NRDX.", Output: "Buy NRDX."}, score)

	answers[score.Key()] = jury.Answer{Score: 0.85}
	assert.Equal(t, rejected, verdict.Decide(r, answers).Outcome)

	answers[score.Key()] = jury.Answer{Score: 0.84, Claims: []jury.Claim{
		{Text: "Buy NRDX.", WrongWords: "Buy", Verdict: jury.Contradicted}, {Text: "NRDX", Verdict: jury.Supported},
	}}
	v = verdict.Decide(r, answers)
	require.Len(t, v.Questions, 1)
	origin := v.Questions[0]
	require.Len(t, origin.Lineage, 2)
	assert.Equal(t, "Buy NRDX. (the wrong words: Buy)", origin.Fault)

	answers[origin.Key()] = jury.Answer{}
	assert.Equal(t, rejected, verdict.Decide(r, answers).Outcome)
	answers[origin.Key()] = jury.Answer{Origin: origin.Lineage[1].Label}
	assert.Equal(t, []fault.Weight{{Tenure: 2, Bps: 10000}}, verdict.Decide(r, answers).Weights)
}
