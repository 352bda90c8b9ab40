package predicate

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
)

var (
	monday = time.Date(2026, time.April, 6, 6, 0, 0, 0, time.UTC)

	testScope = Scope{
		Delivering: []string{"sender"},
		Facts:      []string{"conflicts", "clients", "unlogged"},
		Criteria:   []string{"tone"},
		Schemas: map[string]json.RawMessage{
			"Summary": raw(`{"type": "object", "required": ["total"], "properties": {"total": {"$ref": "#/$defs/n"}}, "$defs": {"n": {"type": "integer"}}}`),
			"Text":    raw(`{"type": "string"}`),
			"Broken":  raw(`{"type": "text"}`),
		},
	}
	testFacts = map[string]json.RawMessage{
		"conflicts": raw(`["NRDX", "Nordix Energy", ""]`),
		"clients":   raw(`["c-1", 2, 3.0, 4.5]`),
	}
)

func raw(document string) json.RawMessage {
	if document == "" {
		return nil
	}
	return json.RawMessage(document)
}

// logStep appends an hour's work that starts when the last of what it consumes has ended.
func logStep(run *evidence.Run, role, output string, consumes ...*evidence.Step) *evidence.Step {
	started := monday
	if len(consumes) > 0 {
		started = consumes[len(consumes)-1].Ended
	}
	step := &evidence.Step{
		Index: int64(len(run.Steps)), Role: role, Output: raw(output), Consumes: consumes,
		Started: started, Ended: started.Add(time.Hour), Facts: testFacts,
	}
	run.Steps = append(run.Steps, step)
	return step
}

func mustCompile(t testing.TB, spec Spec) *Predicate {
	t.Helper()
	p, err := Compile(spec, testScope)
	require.NoError(t, err, "%+v", spec)
	return p
}

func judge(t testing.TB, expression string, run *evidence.Run) Finding {
	t.Helper()
	return mustCompile(t, Spec{SuccessCriteria: expression}).Judge(run, nil)
}

// deliveries is a run with one delivery for each output.
func deliveries(outputs ...string) *evidence.Run {
	run := &evidence.Run{}
	for _, output := range outputs {
		logStep(run, "sender", output).Input = raw(`"the source"`)
	}
	return run
}
