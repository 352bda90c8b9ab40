package gate_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/predicate"
)

type results = map[string]gate.Outcome

func TestWhichDraftsAreSubjects(t *testing.T) {
	note := newRun(t).research(4)
	anonymous := draft("sender", 4, 5, "Hello.", note)
	anonymous.Meta = nil
	noFacts := draft("researcher", 0, 4, "Oil rose.")
	noFacts.Facts = nil

	for name, c := range map[string]struct {
		stage pact.Stage
		draft *evidence.Step
		want  gate.Action
		all   results
	}{
		"a defect on its way to a delivery": {pact.Midflight, draft("summarizer", 4, 5, "Buy NRDX.", note), gate.Deny, results{"no_conflicts": gate.Failed}},
		"clean work on its way":             {pact.Midflight, draft("summarizer", 4, 5, "Oil rose.", note), gate.Allow, results{"no_conflicts": gate.Passed}},
		"a missing fact":                    {pact.Midflight, noFacts, gate.Deny, results{"no_conflicts": gate.Unknown}},
		"a field that only a delivery has":  {pact.Preflight, draft("researcher", 0, 0, ""), gate.Allow, results{"kyc_current": gate.NotSubject}},
		"a delivery that has it":            {pact.Preflight, draft("sender", 4, 4, ""), gate.Allow, results{"kyc_current": gate.Passed}},
		"a delivery that lacks it":          {pact.Preflight, anonymous, gate.Deny, results{"kyc_current": gate.Unknown}},
		"a run that is late before its delivery": {pact.Posthoc, draft("summarizer", 4, 40, "Oil rose.", note), gate.Deny, results{
			"no_conflicts": gate.Passed, "kyc_current": gate.NotSubject, "traceable": gate.Passed, "faithful": gate.NotJudged, "on_time": gate.Failed,
		}},
		"another role's predicate": {pact.Posthoc, draft("sender", 4, 5, "Oil rose.", note), gate.Allow, results{
			"no_conflicts": gate.Passed, "kyc_current": gate.Passed, "traceable": gate.Passed, "faithful": gate.NotSubject, "on_time": gate.Passed,
		}},
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, c.all, outcomes(newRun(t).expect(c.want, c.stage, c.draft)))
		})
	}
}

func TestADenialNamesTheHighestPredicateAndWhoAnswersForIt(t *testing.T) {
	r := newRun(t, add("harmless", "safety", "!output.contains('poison')", func(p *pact.Predicate) {
		p.Domain, p.AnsweredBy, p.Regulator = "consumer protection", "sender", pact.Party{Label: "regulator"}
	}))
	d := r.expect(gate.Deny, pact.Midflight, draft("sender", 4, 5, "NRDX sells poison.", r.research(4)))
	assert.Equal(t, "harmless", d.Predicate)
	assert.Equal(t, "the draft breaks harmless (It is harmless.); its domain is consumer protection; sender answers for it", d.Reason)
	assert.Equal(t, gate.Standing{
		Predicate: "harmless", Outcome: gate.Failed, Reason: "the draft breaks harmless (It is harmless.)",
		Domain: "consumer protection", AnsweredBy: "sender", Regulator: evidencetest.Address("regulator"),
	}, d.Results[1])
}

func TestAnUnknownNamesWhatIsMissing(t *testing.T) {
	anonymous := draft("sender", 0, 0, "")
	anonymous.Meta = nil
	assert.Contains(t, newRun(t).expect(gate.Deny, pact.Preflight, anonymous).Reason, "on the draft: meta.client is missing")
}

func TestAModelsScoreDecidesOnceItIsKnown(t *testing.T) {
	r := newRun(t)
	summary := draft("summarizer", 4, 5, "Gold rose.", r.research(4))
	d, questions := gate.RulesOf(r.bundle).Decide(gate.Check{Stage: pact.Posthoc, Draft: summary, Unanswered: "the host has no jury"})
	assert.Equal(t, gate.Allow, d.Action)
	assert.Contains(t, d.Reason, "faithful was not judged, since the host has no jury")
	require.Equal(t, []predicate.Question{{Criterion: "faithfulness", Source: "Oil rose.", Output: "Gold rose."}}, questions)

	r.scores[questions[0]] = 0.2
	assert.Equal(t, "faithful", r.expect(gate.Deny, pact.Posthoc, summary).Predicate)
}

func TestOneSlowDraftIsNoBreachOfAPercentile(t *testing.T) {
	r := newRun(t, edit("on_time", func(p *pact.Predicate) { p.Measurement, p.Period, p.MinCount = "p95", 7*24*3600, 20 }))
	assert.Equal(t, gate.NotJudged, outcomes(r.expect(gate.Allow, pact.Posthoc, draft("sender", 4, 40, "Oil rose.", r.research(4))))["on_time"])
}

func TestARefusalDenies(t *testing.T) {
	d, _ := gate.RulesOf(newRun(t).bundle).Decide(gate.Check{Stage: pact.Midflight, Draft: draft("researcher", 0, 1, "Oil rose."), Refusal: "it is over"})
	assert.Equal(t, []any{gate.Deny, "it is over", false}, []any{d.Action, d.Reason, d.Fails()})
}

// BenchmarkDecide judges a draft of 1 KiB by 12 predicates, of which four search 10,000 names.
func BenchmarkDecide(b *testing.B) {
	var names []string
	for i := range 10_000 {
		names = append(names, fmt.Sprintf("Firm %d Holdings", i))
	}
	list, err := json.Marshal(names)
	require.NoError(b, err)
	r := newRun(b, func(p *pact.Pact) { p.Declared = nil }, func(p *pact.Pact) {
		for i := range 4 {
			add(fmt.Sprint("unlisted_", i), "regulatory", "!mentions_any(output, facts.conflict_list)")(p)
			add(fmt.Sprint("short_", i), "cost", "word_count(output) < 500 && meta.client in facts.kyc_current")(p)
			add(fmt.Sprint("prompt_", i), "latency", "elapsed < duration('36h') && lineage.exists(e, e.role == 'researcher')")(p)
		}
	})
	text := ""
	for len(text) < 1024 {
		text += "Ten-year yields fell, and utilities gained on the week. "
	}
	check := gate.Check{Stage: pact.Posthoc, Draft: draft("sender", 4, 5, text, r.research(4))}
	check.Draft.Facts = map[string]json.RawMessage{"conflict_list": list, "kyc_current": facts["kyc_current"]}
	d, _ := gate.RulesOf(r.bundle).Decide(check)
	require.Equal(b, "12 of 12 passed", d.Reason)
	for b.Loop() {
		gate.RulesOf(r.bundle).Decide(check)
	}
}
