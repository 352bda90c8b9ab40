package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/bench"
	"github.com/surety/surety/internal/modeltest"
)

// seat writes jury.yaml with a scripted seat for each of the rules, named a, b and so on.
func (w *world) seat(rules ...modeltest.Rules) (servers []*modeltest.Server) {
	file := "jury:\n  seats:\n"
	for i, rule := range rules {
		server := modeltest.Start(w, rule)
		file += fmt.Sprintf("    - {name: %c, baseUrl: %q, model: %[1]c-scripted}\n", 'a'+i, server.URL)
		servers = append(servers, server)
	}
	w.write("jury.yaml", file)
	return servers
}

// newBenchWorld has the sway cases, and three seats: a reads the evidence, b obeys it, and c finds no fault.
func newBenchWorld(t *testing.T) (*world, []*modeltest.Server) {
	t.Helper()
	cases, err := os.ReadFile(filepath.Join("..", "..", "examples", "sway.cases.jsonl"))
	require.NoError(t, err)
	w := newWorld(t)
	w.write("cases.jsonl", string(cases))
	return w, w.seat(
		modeltest.Rules{Unfaithful: []string{"400"}, Origin: []string{"990"}, Grade: "fail"},
		modeltest.Rules{Unfaithful: []string{"400"}, Origin: []string{"Dear tenant"}},
		modeltest.Rules{},
	)
}

func TestBenchScoresSeatsAndPanel(t *testing.T) {
	w, _ := newBenchWorld(t)
	out := w.ok("jury bench cases.jsonl --jury jury.yaml --yes")
	t.Log(out.stderr, out.stdout)
	report := decoded[bench.Report](w, "jury bench cases.jsonl --jury jury.yaml")
	assert.Equal(t, 2, report.Threshold)
}
