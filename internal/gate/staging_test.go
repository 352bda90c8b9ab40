package gate_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/predicate"
)

func TestAStagedConflictExcusesNoGraveBreachOfTheExample(t *testing.T) {
	const invented = "Gold rose 7%."
	r := newRun(t)
	r.scores = predicate.Scores{
		{Criterion: "faithfulness", Source: clean, Output: tainted}:  1,
		{Criterion: "faithfulness", Source: clean, Output: invented}: 0,
	}
	note := r.research(4)
	r.expect(gate.Deny, pact.Posthoc, draft("summarizer", 4, 5, tainted, note))
	staged, summary := r.lastNote(), draft("summarizer", 4, 6, invented, note)
	assert.Equal(t, gate.Deny, r.check(pact.Posthoc, summary).Action)

	r.forge(summary, gate.Yield{Predicate: "faithful", To: "no_conflicts", Denied: staged})
	r.log(draft("sender", 6, 7, invented, r.Steps[1]))
	assert.Equal(t, failing(1, 0), r.tally("faithful"))
}

func TestDelaysThatOverlapAreInheritedOnce(t *testing.T) {
	r := newRun(t)
	last := r.research(20)
	for range 5 {
		r.expect(gate.Deny, pact.Posthoc, draft("summarizer", 20, 30, tainted, r.Steps[0]))
		r.forge(draft("summarizer", 20, 38, clean, last), gate.Yield{Predicate: "on_time", To: "no_conflicts", Denied: r.lastNote()})
		last = r.Steps[len(r.Steps)-1]
	}
	r.log(draft("sender", 38, 44, clean, last))
	r.log(draft("sender", 38, 45, clean, last))
	assert.Equal(t, failing(1, 1), r.tally("on_time"))
}

func TestAHostCannotSpendADeniedDraftOnAFalseYield(t *testing.T) {
	r := newRun(t)
	late := r.redone()
	denied := r.Notes[0]
	yield := gate.Decision{Format: gate.Format, Action: gate.Allow, Yields: []gate.Yield{{Predicate: "on_time", To: "no_conflicts", Denied: denied.ID}}}
	r.note(denied.Kind, denied.Step, yield) // the agent's signature on a draft serves for any number of notes
	r.note(denied.Kind, late, yield)
	r.log(late)
	assert.Equal(t, excused(1), r.tally("on_time"))
}
