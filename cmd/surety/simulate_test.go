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

func TestSimulateWritesItsCasesAsOneFile(t *testing.T) {
	w := newWorld(t)
	w.write("pact.yaml", string(examples.BriefingPact))
	w.write("runs.jsonl", string(examples.BriefingRuns))
	w.exits(2, "is one of the inputs", "simulate pact.yaml runs.jsonl --html ./runs.jsonl")
	assert.Equal(t, string(examples.BriefingRuns), w.read("runs.jsonl"))

	assert.Contains(t, w.ok("simulate pact.yaml runs.jsonl --html cases.html").stderr, "Wrote 3 cases to cases.html")
	file := w.read("cases.html")
	for _, want := range []string{
		"7,500.00", "<mark>Nordix Energy</mark>", "It began with researcher, and summarizer passed it on.",
		"bears 500.00 USDC itself", "Not judged: faithful in 5 runs",
	} {
		assert.Contains(t, file, want)
	}
	assert.NotRegexp(t, `<script|<link|src=|href="[^#]`, file)
}
