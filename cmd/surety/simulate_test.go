package main

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/surety/surety/examples"
	"github.com/surety/surety/internal/modeltest"
)

func TestDemo(t *testing.T) {
	out := newWorld(t).ok("demo")
	assert.Regexp(t, `net +\+7,500.00 +-500.00 +-3,875.00 +-1,625.00 +-1,500.00`, out.stdout)
	assert.Contains(t, out.stdout, "recordings")
	assert.Contains(t, out.stderr, "--jury")
}

func TestSimulateWithAJuryFile(t *testing.T) {
	w := newWorld(t)
	w.write("pact.yaml", string(examples.BriefingPact))
	w.write("runs.jsonl", string(examples.BriefingRuns))
	file := "jury:\n  seats:\n"
	for _, name := range []string{"a", "b", "c"} {
		model := modeltest.Start(t, modeltest.Rules{Unfaithful: []string{"Gold rose 7%"}, Origin: []string{"Gold rose 7%"}})
		file += fmt.Sprintf("    - {name: %s, baseUrl: %q, model: scripted-%[1]s}\n", name, model.URL)
	}
	w.write("jury.yaml", file)

	result := decoded[struct {
		NotJudged []string
		Net       map[string]string
	}](w, "simulate pact.yaml --jury jury.yaml runs.jsonl")
	assert.Empty(t, result.NotJudged)
	assert.Equal(t, "-3625.00", result.Net["summarizer"])

	w.write("runs.jsonl", string(examples.BriefingRuns)+`{"run": "x", "role": "sendr", "ended": "2026-05-05T00:00:00Z"}`)
	w.fails("runs.jsonl:23:", "simulate pact.yaml runs.jsonl")
}
