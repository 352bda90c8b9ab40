package main

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/examples"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/server/wire"
)

// answers requires an exit status, a text in the result, and silence on standard error.
func (w *world) answers(status int, says, line string, more ...string) {
	w.Helper()
	out := w.run(line, more...)
	require.Equal(w, status, out.status, "surety %s: %s%s", line, out.stdout, out.stderr)
	assert.Contains(w, out.stdout, says)
	assert.Empty(w, out.stderr)
}

func TestCheckOffline(t *testing.T) {
	w := newWorld(t)
	w.write("p.yaml", string(examples.BriefingPact))
	w.write("runs.jsonl", string(examples.BriefingRuns))
	const bare = "check p.yaml --offline "
	const check = bare + "--records runs.jsonl "

	w.answers(exitDeny, "deny: the draft breaks no_conflicts", check+"--stage midflight --role summarizer --output", "Nordix Energy is up.")
	w.answers(0, "allow: 1 of 1 passed", check+"--stage Midflight --role summarizer --output", "Oil rose.")
	w.answers(exitDeny, "facts.conflict_list is missing", bare+"--stage midflight --role summarizer --output Hello")
	w.answers(0, "faithful was not judged", check+"--stage posthoc --role summarizer --consumes week-15/note --output Hello")
	const deliver = check + `--stage posthoc --role sender --output Hello --meta {"client":"c-101"} `
	w.answers(0, "4 of 4 passed", deliver+"--consumes week-15/brief")
	w.answers(exitDeny, "breaks on_time", deliver+"--consumes week-15/brief --ended 2026-04-08T00:00:00Z")
	w.answers(exitDeny, "breaks traceable", deliver)

	w.fails(`no work among the records has the id "week-15/brif"`, deliver+"--consumes week-15/brif")
	w.fails(`did you mean "sender"?`, check+"--stage posthoc --role sendr")
	w.exits(exitUsage, "choose one of researcher, summarizer, sender", check+"--stage posthoc")
	w.exits(exitUsage, "--stage takes", check+"--role sender")
	w.exits(exitUsage, "--records goes with --offline", "check p.yaml --stage posthoc --records runs.jsonl")
}

const tornTerms = `  conflicts: {arbiter: stranger}
  predicates:
    - {id: concise, successCriteria: word_count(output) < 4, category: regulatory, severity: P3}
    - id: discloses
      successCriteria: output.contains('not advice')
      category: regulatory
      severity: P3
      firm: true
      domain: securities
      answeredBy: editor
      regulator: penniless
`

func TestCheckDisputeAndRule(t *testing.T) {
	w := newDeployedWorld(t)
	url, _ := w.serve("--account host")
	w.propose(url)
	w.write("joint.pact.yaml", strings.Replace(w.read("joint.pact.yaml"), "  predicates:\n", tornTerms, 1))
	w.ok("pact propose joint.pact.yaml")
	const (
		check   = "check joint.bundle.json --stage posthoc --role editor --run a --output"
		dispute = "halt dispute joint.bundle.json --role editor --run a "
		list    = "halt list joint.bundle.json --account stranger"
		rule    = "halt rule joint.bundle.json --reason Heard. "
		both    = "Oil: not advice"
		full    = "Oil rose. This is not advice."
	)
	w.fails("has no logging key", check, both)
	w.ok("evidence key joint.bundle.json --role editor --account acme")
	w.answers(exitDeny, "the pact is not open", check, both)

	w.ok("wallet faucet 1000 -y --account briefco")
	w.ok("bond post 1000 -y --account briefco")
	w.ok("pact sign joint.bundle.json -y --account harbor")
	w.ok("pact sign joint.bundle.json -y --account acme")
	w.ok("pact open joint.bundle.json joint.harbor.sig.json joint.acme.sig.json -y --account briefco")
	w.answers(exitDeny, "cooling-off", check, both)
	w.advance(73 * time.Hour)
	w.answers(0, "allow: 3 of 3 passed", check, both)

	out := w.run("--json "+check, "Oil rose.")
	var denied wire.CheckAnswer
	require.NoError(t, json.Unmarshal([]byte(out.stdout), &denied))
	assert.Equal(t, []any{exitDeny, "discloses", "securities", "editor", w.address("penniless")},
		[]any{out.status, denied.Predicate, denied.Results[1].Domain, denied.Results[1].AnsweredBy, denied.Results[1].Regulator})
	read := decoded[[]evidence.Logged](w, "evidence query joint.bundle.json --account penniless --id", denied.ID.Hex())
	assert.JSONEq(t, `"Oil rose."`, string(read[0].Payload(evidence.Output)), "the regulator reads the denied draft")

	w.answers(exitHalt, "halt: the run is halted until the arbiter rules", check, full)
	w.answers(0, "The draft that fails concise: "+full, list)
	halt := decoded[[]listedHalt](w, list)[0].ID.Hex()[:10]
	w.fails("evidence key", rule+halt+" --proceed")
	w.ok("evidence key joint.bundle.json --account stranger")
	w.exits(exitUsage, "one of --proceed", rule+halt+" --proceed --stop")
	w.fails(`"discloses" cannot yield`, rule+halt+" --yield discloses")
	w.answers(0, "concise yields", rule+halt+" --yield concise")
	w.fails("no open halt", rule+halt+" --stop")
	w.answers(0, "by the arbiter's ruling", check, full)

	w.exits(exitUsage, "needs --run and --reason", dispute)
	w.answers(0, "Run a is halted", dispute+"--predicate polite --reason", "It is \x1b[31mrude.")
	w.answers(exitHalt, "editor disputes it", check, both)
	w.ok("evidence append joint.bundle.json --role editor --run a --output", "Delivered in spite of it.")
	assert.NotContains(t, w.ok(list).stdout, "\x1b")
	w.answers(0, "the run is stopped", rule+"--stop", decoded[[]listedHalt](w, list)[0].ID.Hex())
	w.answers(exitDeny, "the arbiter stopped the run", check, both)
	w.answers(0, "No halt awaits", list)
}

func TestADisputeNeedsAnArbiter(t *testing.T) {
	w, _ := newLoggingWorld(t)
	w.fails("names no arbiter", "halt dispute joint.bundle.json --run a --reason No.")
	w.fails("names no arbiter", "halt rule joint.bundle.json 0x1234 --stop --reason No.")
}
