package gate_test

import (
	"encoding/json"
	"math/big"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/pact/pacttest"
	"github.com/surety/surety/internal/predicate"
)

var start = time.Date(2026, 4, 13, 6, 0, 0, 0, time.UTC)

func at(hours int) time.Time { return start.Add(time.Duration(hours) * time.Hour) }

var facts = map[string]json.RawMessage{
	"conflict_list": json.RawMessage(`["NRDX"]`), "kyc_current": json.RawMessage(`["c-101", "c-102"]`), "licensed_feeds": json.RawMessage(`["wire"]`),
}

// run is one run of the example pact, which a test logs as a host would.
type run struct {
	testing.TB
	bundle *pact.Bundle
	evidence.Run
	scores predicate.Scores
	size   int64
}

func newRun(t testing.TB, changes ...func(*pact.Pact)) *run {
	return &run{TB: t, scores: predicate.Scores{}, bundle: pacttest.Changed(t, pact.Amendment{}, func(p *pact.Pact) {
		for _, change := range changes {
			change(p)
		}
	})}
}

func indexOf(p *pact.Pact, id string) int {
	return slices.IndexFunc(p.Declared, func(x pact.Predicate) bool { return x.ID == id })
}

func edit(id string, change func(*pact.Predicate)) func(*pact.Pact) {
	return func(p *pact.Pact) { change(&p.Declared[indexOf(p, id)]) }
}

func add(id, category, criteria string, changes ...func(*pact.Predicate)) func(*pact.Pact) {
	return func(p *pact.Pact) {
		p.Declared = append(p.Declared, pact.Predicate{
			ID: id, Description: "It is " + id + ".", Method: pact.Deterministic, SuccessCriteria: criteria, Category: category, Severity: pact.P3,
			EvaluateAt: []pact.Stage{pact.Midflight, pact.Posthoc}, Measurement: pact.PerCall, Allocation: fault.Causal,
		})
		for _, change := range changes {
			edit(id, change)(p)
		}
	}
}

func firm(p *pact.Predicate) { p.Firm = true }

// draft is a role's work between two hours, with the meta that the example wants of that role.
func draft(role string, from, to int, output string, consumes ...*evidence.Step) *evidence.Step {
	text, _ := json.Marshal(output)
	return &evidence.Step{
		Index: evidence.Unlogged, Role: role, Tenure: uint16(slices.Index([]string{"", "researcher", "summarizer", "sender"}, role)),
		Started: at(from), Ended: at(to), Output: text, Consumes: consumes, Facts: facts,
		Meta: map[string]json.RawMessage{
			"researcher": json.RawMessage(`{"feed": "wire", "analyst": "desk"}`), "sender": json.RawMessage(`{"client": "c-101"}`),
		}[role],
	}
}

func (r *run) place(step *evidence.Step) *evidence.Step {
	placed := *step
	r.size++
	placed.Index, placed.ID = r.size, common.BigToHash(big.NewInt(r.size))
	return &placed
}

func (r *run) log(step *evidence.Step) *evidence.Step {
	placed := r.place(step)
	r.Steps = append(r.Steps, placed)
	return placed
}

func (r *run) note(kind evidence.Kind, step *evidence.Step, value any) *evidence.Step {
	text, err := json.Marshal(value)
	require.NoError(r, err)
	placed := r.place(step)
	r.Notes = append(r.Notes, evidence.Note{Kind: kind, Step: placed, Value: text})
	return placed
}

// research logs a clean note that ends at an hour.
func (r *run) research(to int) *evidence.Step { return r.log(draft("researcher", 0, to, "Oil rose.")) }

func (r *run) check(stage pact.Stage, step *evidence.Step) gate.Decision {
	decision, _ := gate.RulesOf(r.bundle).Decide(gate.Check{Stage: stage, Draft: step, At: step.Ended, Notes: r.Notes, Scores: r.scores})
	r.note(evidence.KindGate, step, decision)
	return decision
}

// expect checks a draft, and requires an action.
func (r *run) expect(want gate.Action, stage pact.Stage, step *evidence.Step) gate.Decision {
	r.Helper()
	decision := r.check(stage, step)
	require.Equal(r, want, decision.Action, decision.Reason)
	return decision
}

func (r *run) lastNote() common.Hash { return r.Notes[len(r.Notes)-1].ID }

func (r *run) rule(halt common.Hash, hour int, order gate.Order, yields string) {
	r.note(evidence.KindRuling, &evidence.Step{Role: evidence.RoleArbiter, Ended: at(hour)},
		gate.Ruling{Format: gate.Format, Halt: halt, Order: order, Predicate: yields, Reason: "So be it."})
}

func (r *run) judge(id string) predicate.Finding {
	return gate.Judge(r.bundle, indexOf(&r.bundle.Pact, id), &r.Run, r.scores, nil)
}

// tally gives a predicate's result for the run, and how many subjects failed and were excused.
func (r *run) tally(id string) [3]any {
	finding := r.judge(id)
	return [3]any{finding.Result, finding.Failing, finding.Excused}
}

func excused(n int) [3]any { return [3]any{predicate.Pass, 0, n} }

func failing(n, excused int) [3]any { return [3]any{predicate.Fail, n, excused} }

func outcomes(d gate.Decision) map[string]gate.Outcome {
	all := map[string]gate.Outcome{}
	for _, result := range d.Results {
		all[result.Predicate] = result.Outcome
	}
	return all
}
