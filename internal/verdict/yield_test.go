package verdict_test

import (
	"encoding/json"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/verdict"
)

// yielding is a run whose delivery ends at hour 40, after the gate denied a draft at hour 30 for a conflict
// of interest. The notes are entries 2 and 3. They are anchored with the delivery, before the filing at hour 45.
func yielding(t *testing.T, kind bindings.CaseKind) verdict.Record {
	r := breach(t, kind, "on_time")
	delivery := r.Run.Steps[2]
	denied := *delivery
	denied.ID, denied.Ended = common.Hash{0xd}, at(30)
	delivery.Index, delivery.Ended, delivery.Output = 4, at(40), json.RawMessage(`"Oil rose."`)
	allowed := *delivery
	allowed.ID, allowed.Index = common.Hash{0xa}, 3

	note := func(draft *evidence.Step, decision gate.Decision) {
		decision.Format, decision.At = gate.Format, draft.Ended
		value, err := json.Marshal(decision)
		require.NoError(t, err)
		r.Run.Notes = append(r.Run.Notes, evidence.Note{Kind: evidence.KindGate, Step: draft, Value: value})
	}
	note(&denied, gate.Decision{Action: gate.Deny})
	note(&allowed, gate.Decision{Action: gate.Allow, Yields: []gate.Yield{{Predicate: "on_time", To: "no_conflicts", Denied: denied.ID}}})
	r.Anchors[2], r.FiledAt = verdict.Anchor{Size: 5, Time: at(40)}, at(45)
	return r
}

func TestAYield(t *testing.T) {
	type record = *verdict.Record
	for name, c := range map[string]struct {
		change                func(record)
		claim, clawback, kept bindings.Outcome
	}{
		"that the log shows":               {func(record) {}, rejected, rejected, rejected},
		"that it does not":                 {func(r record) { r.Run.Notes = r.Run.Notes[1:] }, upheld, upheld, rejected},
		"anchored late, before the filing": {func(r record) { r.Anchors[2].Time = at(44) }, rejected, rejected, rejected},
		"anchored on time, after a filing": {func(r record) { r.FiledAt, r.Anchors[2].Time = at(40), at(40.5) }, rejected, rejected, rejected},
		"anchored late, after the filing":  {func(r record) { r.Anchors[2].Time = at(46) }, upheld, rejected, rejected},
		"that the host withholds":          {func(r record) { r.Run.Notes[1].Withheld, r.Run.Notes[1].Value = true, nil }, upheld, rejected, upheld},
	} {
		t.Run(name, func(t *testing.T) {
			decide := func(kind bindings.CaseKind, predicate string) bindings.Outcome {
				r := yielding(t, kind)
				r.Predicate = predicate
				c.change(&r)
				return verdict.Decide(r, nil).Outcome
			}
			assert.Equal(t, []bindings.Outcome{c.claim, c.clawback, c.kept}, []bindings.Outcome{
				decide(bindings.KindClaim, "on_time"), decide(bindings.KindClawback, "on_time"), decide(bindings.KindClaim, pact.EvidenceKept),
			})
		})
	}
}

func TestALateRunsVerdictCitesWhoDisputedIt(t *testing.T) {
	for _, kind := range []bindings.CaseKind{bindings.KindClaim, bindings.KindClawback} {
		r := yielding(t, kind)
		r.Run.Notes = []evidence.Note{{Kind: evidence.KindDispute, Step: &evidence.Step{ID: common.Hash{0xd}, Index: 2, Role: "researcher"}}}
		assert.Contains(t, verdict.Decide(r, nil).Cited, verdict.Citation{As: "dispute", ID: common.Hash{0xd}, Index: 2, Role: "researcher"})
	}
}
