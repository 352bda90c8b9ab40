package gate_test

import (
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
)

// deadlock is a run halted between two predicates of one rank.
type deadlock struct {
	*run
	halt        common.Hash
	terse, full *evidence.Step // they fail discloses and concise
}

func newDeadlock(t *testing.T, changes ...func(*pact.Predicate)) deadlock {
	d := deadlock{run: newRun(t, func(p *pact.Pact) { p.Conflicts.Arbiter = pact.Party{Label: "umpire"} },
		add("concise", "scope", "word_count(output) < 4"), add("discloses", "scope", "output.contains('not advice')", changes...))}
	note := d.research(4)
	d.terse, d.full = draft("sender", 4, 5, clean, note), draft("sender", 4, 6, "Oil rose. This is not advice.", note)
	d.expect(gate.Deny, pact.Midflight, d.terse)
	denied := d.lastNote()
	halting := d.expect(gate.Halt, pact.Midflight, d.full)
	require.Equal(t, []any{"concise", "discloses", denied}, []any{halting.Conflict.Fails, halting.Conflict.Passes, halting.Conflict.Denied})
	d.halt = d.lastNote()
	return d
}

func TestAHaltHoldsEveryRoleUntilTheRuling(t *testing.T) {
	d := newDeadlock(t)
	innocent := draft("researcher", 4, 5, clean)
	halted := d.expect(gate.Halt, pact.Midflight, innocent)
	assert.Equal(t, d.halt, halted.HaltedBy)
	assert.Contains(t, halted.Reason, "until the arbiter rules: discloses and concise rank equally")

	d.rule(d.halt, 7, gate.Proceed, "")
	d.expect(gate.Allow, pact.Midflight, innocent)
	assert.Contains(t, d.expect(gate.Deny, pact.Midflight, d.full).Reason, "the arbiter has ruled")
	d.expect(gate.Deny, pact.Midflight, d.terse)
	d.expect(gate.Allow, pact.Midflight, draft("sender", 4, 8, "Oil: not advice", d.full.Consumes...))
}

func TestAStoppedRunStaysStopped(t *testing.T) {
	d := newDeadlock(t)
	d.rule(d.halt, 7, gate.Stop, "")
	d.rule(d.halt, 8, gate.Proceed, "")
	assert.Contains(t, d.expect(gate.Deny, pact.Midflight, draft("researcher", 4, 5, clean)).Reason, "the arbiter stopped the run")
}

func TestTheArbiterMakesEitherPredicateYield(t *testing.T) {
	for _, yields := range []string{"concise", "discloses"} {
		t.Run(yields, func(t *testing.T) {
			d := newDeadlock(t)
			allowed, refused, stands := d.full, d.terse, "discloses"
			if yields == stands {
				allowed, refused, stands = refused, allowed, "concise"
			}
			d.log(allowed)
			d.rule(d.halt, 7, gate.MakeYield, yields)
			assert.Equal(t, failing(1, 0), d.tally(yields), "that work did not wait for the ruling")

			d.Steps = d.Steps[:1]
			assert.Contains(t, d.expect(gate.Allow, pact.Midflight, allowed).Reason, "by the arbiter's ruling")
			d.expect(gate.Deny, pact.Midflight, refused)
			d.log(allowed)
			d.log(refused)
			assert.Equal(t, excused(1), d.tally(yields))
			assert.Equal(t, failing(1, 0), d.tally(stands))

			d.log(draft("sender", 4, 8, "The arbiter never saw this.", d.full.Consumes...))
			assert.Equal(t, failing(1, 1), d.tally(yields))
		})
	}
}

func TestARulingBeyondTheArbitersPowerIsVoid(t *testing.T) {
	for name, c := range map[string]struct {
		order  gate.Order
		yields string
	}{
		"a firm predicate": {gate.MakeYield, "discloses"}, "a third predicate": {gate.MakeYield, "on_time"},
		"an unknown order": {"pardon", ""}, "two orders": {gate.Proceed, "concise"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDeadlock(t, firm)
			_, err := gate.Ruling{Order: c.order, Predicate: c.yields, Reason: "Because."}.Value(gate.Stoppages(d.Notes)[0])
			require.ErrorIs(t, err, evidence.ErrMalformed)
			d.rule(d.halt, 7, c.order, c.yields)
			d.expect(gate.Halt, pact.Midflight, d.terse)
			d.log(d.terse)
			assert.Equal(t, failing(1, 0), d.tally("discloses"))
		})
	}
}

func TestAHostCannotBringUnequalRanksBeforeTheArbiter(t *testing.T) {
	r := newRun(t)
	note := r.research(20)
	r.expect(gate.Deny, pact.Posthoc, draft("sender", 20, 40, clean, note))
	conflict := &gate.Conflict{Fails: "no_conflicts", Passes: "on_time", Denied: r.lastNote(), MayYield: []string{"no_conflicts"}}
	bad := draft("sender", 20, 30, tainted, note)
	halt := r.note(evidence.KindGate, bad, gate.Decision{Format: gate.Format, Action: gate.Halt, Conflict: conflict})
	r.rule(halt.ID, 31, gate.MakeYield, "no_conflicts")
	r.log(bad)
	assert.Equal(t, failing(1, 0), r.tally("no_conflicts"))
}

func TestEachDisputeHaltsUntilItIsRuledOn(t *testing.T) {
	r := newRun(t)
	first := r.note(evidence.KindDispute, &evidence.Step{Role: "sender"}, gate.Dispute{Format: gate.Format, Reason: "It is wrong."})
	second := r.note(evidence.KindDispute, &evidence.Step{Role: "summarizer"}, []int{1})
	work := draft("researcher", 0, 1, clean)
	assert.Contains(t, r.expect(gate.Halt, pact.Midflight, work).Reason, `sender disputes it: "It is wrong."`)

	r.rule(first.ID, 2, gate.MakeYield, "on_time")
	assert.Equal(t, first.ID, r.expect(gate.Halt, pact.Midflight, work).HaltedBy, "nothing yields in a dispute")
	r.rule(first.ID, 2, gate.Proceed, "")
	assert.Equal(t, second.ID, r.expect(gate.Halt, pact.Midflight, work).HaltedBy)
	r.rule(second.ID, 2, gate.Proceed, "")
	r.expect(gate.Allow, pact.Midflight, work)
}

func TestADisputeNeedsAReasonOfBoundedLength(t *testing.T) {
	_, err := gate.Dispute{Reason: " "}.Value()
	require.ErrorIs(t, err, evidence.ErrMalformed)
	_, err = gate.Dispute{Reason: strings.Repeat("a", gate.MaxReasonBytes+1)}.Value()
	require.ErrorIs(t, err, evidence.ErrTooLarge)
}
