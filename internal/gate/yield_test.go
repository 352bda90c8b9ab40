package gate_test

import (
	"encoding/json"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/predicate"
)

const tainted, clean = "Buy NRDX.", "Oil rose."

// redone has the sender's draft denied at hour 30 for a conflict of interest, and returns a clean one
// that is four hours late.
func (r *run) redone() (late *evidence.Step) {
	note := r.research(20)
	r.expect(gate.Deny, pact.Posthoc, draft("sender", 20, 30, tainted, note))
	return draft("sender", 20, 40, clean, note)
}

func TestALowerPredicateYields(t *testing.T) {
	r := newRun(t)
	late := r.redone()
	denied := r.lastNote()
	d := r.expect(gate.Allow, pact.Posthoc, late)
	assert.Equal(t, []gate.Yield{{Predicate: "on_time", To: "no_conflicts", Denied: denied}}, d.Yields)
	assert.Equal(t, gate.Yielded, outcomes(d)["on_time"])
	assert.Empty(t, r.expect(gate.Allow, pact.Posthoc, late).Yields, "asking again records nothing new")

	late.Meta = json.RawMessage(`{ "client":"c-101" }`)
	r.log(late)
	assert.Equal(t, excused(1), r.tally("on_time"))
}

func TestWhatShowsNoConflict(t *testing.T) {
	for name, deny := range map[string]func(r *run, note *evidence.Step){
		"no earlier draft":           func(*run, *evidence.Step) {},
		"one that was late too":      func(r *run, note *evidence.Step) { r.check(pact.Posthoc, draft("sender", 20, 37, tainted, note)) },
		"one that was allowed":       func(r *run, note *evidence.Step) { r.check(pact.Posthoc, draft("sender", 20, 30, clean, note)) },
		"another role's":             func(r *run, note *evidence.Step) { r.check(pact.Posthoc, draft("summarizer", 20, 30, tainted, note)) },
		"one that hides its lineage": func(r *run, _ *evidence.Step) { r.check(pact.Posthoc, draft("sender", 20, 39, tainted)) },
		"one from too long before":   func(r *run, note *evidence.Step) { r.check(pact.Posthoc, draft("sender", 20, 27, tainted, note)) },
		"one that was backdated": func(r *run, note *evidence.Step) {
			backdated := draft("sender", 20, 30, tainted, note)
			d, _ := gate.RulesOf(r.bundle).Decide(gate.Check{Stage: pact.Posthoc, Draft: backdated, At: at(39)})
			r.note(evidence.KindGate, backdated, d)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRun(t)
			note := r.research(20)
			deny(r, note)
			cited, late := common.Hash{1}, draft("sender", 20, 40, clean, note)
			if len(r.Notes) > 0 {
				cited = r.lastNote()
			}
			assert.Equal(t, "on_time", r.expect(gate.Deny, pact.Posthoc, late).Predicate)

			r.forge(late, gate.Yield{Predicate: "on_time", To: "no_conflicts", Denied: cited})
			assert.Equal(t, failing(1, 0), r.tally("on_time"), "a seat takes no gate's word for it")
		})
	}
}

// forge logs a yield that the gate's rules did not give, and then the work.
func (r *run) forge(step *evidence.Step, yield gate.Yield) {
	r.note(evidence.KindGate, step, gate.Decision{Format: gate.Format, Action: gate.Allow, Yields: []gate.Yield{yield}})
	r.log(step)
}

func TestASeatJudgesTheDeniedDraftItself(t *testing.T) {
	r := newRun(t)
	note := r.research(20)
	r.note(evidence.KindGate, draft("sender", 20, 30, clean, note), gate.Decision{
		Format: gate.Format, Action: gate.Deny, At: at(30), Results: []gate.Standing{{Predicate: "no_conflicts", Outcome: gate.Failed}},
	})
	r.forge(draft("sender", 20, 40, clean, note), gate.Yield{Predicate: "on_time", To: "no_conflicts", Denied: r.lastNote()})
	assert.Equal(t, failing(1, 0), r.tally("on_time"))
}

func TestRankDecidesWhatYields(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*pact.Pact)
		want   gate.Action
		says   string
	}{
		"firm":       {edit("on_time", firm), gate.Deny, "is firm and does not yield to no_conflicts"},
		"overridden": {edit("on_time", func(p *pact.Predicate) { p.Priority = "safety" }), gate.Deny, "ranks above no_conflicts"},
		"reordered":  {func(p *pact.Pact) { p.Priority = []string{"latency", "regulatory", "accuracy"} }, gate.Deny, "ranks above no_conflicts"},
		"equal":      {edit("on_time", func(p *pact.Predicate) { p.Priority = "regulatory" }), gate.Deny, "the pact names no arbiter"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRun(t, c.change)
			late := r.redone()
			denied := r.lastNote()
			assert.Contains(t, r.expect(c.want, pact.Posthoc, late).Reason, c.says)

			r.forge(late, gate.Yield{Predicate: "on_time", To: "no_conflicts", Denied: denied})
			assert.Equal(t, failing(1, 0), r.tally("on_time"))
		})
	}
}

func TestAYieldExcusesOnlyTheWorkThatWasAllowed(t *testing.T) {
	for name, change := range map[string]func(*evidence.Step){
		"another output":   func(s *evidence.Step) { s.Output = json.RawMessage(`"Gold rose."`) },
		"another client":   func(s *evidence.Step) { s.Meta = json.RawMessage(`{"client": "c-102"}`) },
		"much later":       func(s *evidence.Step) { s.Ended = at(43) },
		"an earlier start": func(s *evidence.Step) { s.Started = at(-30) },
		"another tenure":   func(s *evidence.Step) { s.Tenure = 4 },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRun(t)
			late := r.redone()
			denied := r.lastNote()
			r.expect(gate.Allow, pact.Posthoc, late)
			r.log(late)

			other := *late
			change(&other)
			r.expect(gate.Deny, pact.Posthoc, &other)
			r.forge(&other, gate.Yield{Predicate: "on_time", To: "no_conflicts", Denied: denied})
			assert.Equal(t, failing(1, 1), r.tally("on_time"))
		})
	}
}

func TestAYieldMustComeBeforeTheWork(t *testing.T) {
	r := newRun(t)
	late := r.redone()
	r.log(late)
	r.expect(gate.Allow, pact.Posthoc, late)
	assert.Equal(t, failing(1, 0), r.tally("on_time"))
}

func TestNothingYieldsForADraftThatIsDenied(t *testing.T) {
	r := newRun(t)
	late := r.redone()
	late.Meta = json.RawMessage(`{"client": "c-999"}`)
	d := r.expect(gate.Deny, pact.Posthoc, late)
	assert.Equal(t, []any{"kyc_current", gate.Failed}, []any{d.Predicate, outcomes(d)["on_time"]})
	r.log(late)
	assert.Equal(t, failing(1, 0), r.tally("on_time"))
}

func TestDescendantsInheritOnlyTheDelay(t *testing.T) {
	r := newRun(t)
	note := r.research(20)
	r.expect(gate.Deny, pact.Posthoc, draft("summarizer", 20, 30, tainted, note))
	summary := draft("summarizer", 20, 38, clean, note)
	r.expect(gate.Allow, pact.Posthoc, summary)
	summary = r.log(summary)

	prompt := draft("sender", 38, 44, clean, summary) // it would have ended at hour 36
	assert.Equal(t, gate.Yielded, outcomes(r.expect(gate.Allow, pact.Posthoc, prompt))["on_time"])
	r.log(prompt)
	assert.Equal(t, excused(1), r.tally("on_time"))

	lateBranch := r.log(draft("researcher", 20, 38, clean))
	for _, slow := range []*evidence.Step{draft("sender", 38, 45, clean, summary), draft("sender", 38, 39, clean, summary, lateBranch)} {
		r.expect(gate.Deny, pact.Posthoc, slow)
		r.log(slow)
	}
	assert.Equal(t, failing(2, 1), r.tally("on_time"))
}

func TestDescendantsInheritContentOnlyThroughTheLineage(t *testing.T) {
	withDefect := func(defect string) func(*pact.Predicate) { return func(p *pact.Predicate) { p.Defect = defect } }
	r := newRun(t,
		add("frugal", "cost", "lineage.all(e, word_count(e.output) < 3)", withDefect("word_count(output) >= 3")),
		add("short", "cost", "word_count(output) + word_count(source) < 5", withDefect("word_count(output) >= 3")))
	note := r.research(4)
	r.expect(gate.Deny, pact.Midflight, draft("summarizer", 4, 5, tainted, note))
	summary := draft("summarizer", 4, 6, "Oil rose a little.", note)
	require.Len(t, r.expect(gate.Allow, pact.Midflight, summary).Yields, 2)
	summary = r.log(summary)

	r.log(draft("sender", 6, 7, clean, summary))
	assert.Equal(t, excused(1), r.tally("frugal"))
	assert.Equal(t, failing(1, 0), r.tally("short"))
	r.log(draft("sender", 6, 7, "This is long by itself.", summary))
	assert.Equal(t, failing(1, 1), r.tally("frugal"))
}

func TestASeatAsksItsOwnModelAboutAConflict(t *testing.T) {
	r := newRun(t)
	hasty, careful := predicate.Question{Criterion: "faithfulness", Source: clean, Output: "Gold rose."}, predicate.Question{Criterion: "faithfulness", Source: clean, Output: "Oil is up."}
	r.scores = predicate.Scores{hasty: 0, careful: 1}
	note := r.research(20)
	r.expect(gate.Deny, pact.Posthoc, draft("summarizer", 20, 30, hasty.Output, note))
	summary := draft("summarizer", 20, 38, careful.Output, note)
	r.expect(gate.Allow, pact.Posthoc, summary)
	r.log(draft("sender", 38, 39, clean, r.log(summary)))
	assert.Equal(t, excused(1), r.tally("on_time"))

	r.scores = predicate.Scores{}
	finding := r.judge("on_time")
	assert.Equal(t, []any{predicate.Undecided, []predicate.Question{hasty, careful}}, []any{finding.Result, finding.Questions})
	r.scores[hasty] = 1
	assert.Equal(t, failing(1, 0), r.tally("on_time"))
}

func TestANoteThatIsWithheldOrLateLeavesAFailureUnknown(t *testing.T) {
	r := newRun(t)
	late := r.redone()
	r.expect(gate.Allow, pact.Posthoc, late)
	late.Meta = json.RawMessage(`{"client":"c-101"}`)
	r.log(late)
	r.log(draft("sender", 20, 21, tainted, late.Consumes...))

	never := func(_, _ *evidence.Step) bool { return false }
	assert.Equal(t, predicate.Unknown, gate.Judge(r.bundle, indexOf(&r.bundle.Pact, "on_time"), &r.Run, nil, never).Result)
	for i := range r.Notes {
		whole, step := r.Notes[i], *r.Notes[i].Step
		step.Withheld, step.Output = true, nil
		r.Notes[i] = evidence.Note{Kind: whole.Kind, Step: &step}
		assert.Equal(t, predicate.Unknown, r.judge("on_time").Result)
		r.Notes[i] = whole
	}
}

func TestAWithheldNoteCannotHideWhatNeverYields(t *testing.T) {
	r := newRun(t, edit("on_time", firm))
	late := r.redone()
	r.Notes[0].Withheld, r.Notes[0].Value = true, nil
	r.log(late)
	assert.Equal(t, failing(1, 0), r.tally("on_time"))
}

func FuzzNotes(f *testing.F) {
	f.Add(`{"format":1,"decision":"allow","yields":[{"predicate":"on_time","to":"on_time"}]}`, `{"format":1,"order":"yield"}`)
	f.Add(`{"format":1,"decision":"halt","conflict":{"fails":"on_time","mayYield":["on_time"]}}`,
		`{"format":1,"order":"yield","predicate":"on_time","halt":"0x0000000000000000000000000000000000000000000000000000000000000002"}`)
	bundle := newRun(f).bundle
	f.Fuzz(func(t *testing.T, decision, ruling string) {
		r := &run{TB: t, bundle: bundle}
		late := draft("sender", 20, 40, clean, r.research(20))
		for _, kind := range []evidence.Kind{evidence.KindGate, evidence.KindDispute} {
			r.Notes = append(r.Notes, evidence.Note{Kind: kind, Step: r.place(late), Value: json.RawMessage(decision)})
		}
		r.Notes = append(r.Notes, evidence.Note{Kind: evidence.KindRuling, Step: r.place(late), Value: json.RawMessage(ruling)})
		assert.NotEqual(t, gate.Allow, r.check(pact.Posthoc, late).Action)
		r.log(late)
		assert.Equal(t, failing(1, 0), r.tally("on_time"), "no value excuses a failure without a denied draft")
	})
}
