package mcpserver

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/surety/surety/internal/agent"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/spool"
)

// work has no dates, which a model would have to guess. A step ends when it is handed over.
type work struct {
	target
	Run        string          `json:"run" jsonschema:"The run's name, which all its agents share."`
	Consumes   []string        `json:"consumes,omitempty" jsonschema:"The steps whose output you used: each a step's id, an entry's id, ROLE/LABEL in this run, or a label of your own. Blame follows these."`
	Input      json.RawMessage `json:"input,omitempty" jsonschema:"What the step was given, as any JSON value."`
	Output     json.RawMessage `json:"output,omitempty" jsonschema:"Exactly what the step hands on, as any JSON value."`
	Meta       object          `json:"meta,omitzero" jsonschema:"Any other fields that your duties read."`
	DurationMs float64         `json:"durationMs,omitempty" jsonschema:"How long the step took, if that was measured."`
}

func (w work) forAgent() agent.Work {
	return agent.Work{
		Target: agent.Target(w.target), Run: w.Run, Consumes: w.Consumes,
		Input: w.Input, Output: w.Output, Meta: w.Meta.RawMessage, DurationMs: w.DurationMs,
	}
}

var checkTool = mcp.Tool{
	Name: "check", Title: "Check a draft", Annotations: adds,
	Description: "Ask the pact's gate whether a draft step keeps the pact. On allow, go ahead. On deny, mend the draft and check again, " +
		"or give up. On halt, stop until the arbiter has ruled. An error is not an allow. " +
		"The draft and the decision are logged for the parties to read, but not as your work: call log for that.",
}

type draft struct {
	work
	Stage pact.Stage `json:"stage" jsonschema:"preflight before the step, midflight for a draft, posthoc for finished work. Each has its own predicates."`
}

type decision struct {
	marked
	Decision  gate.Action `json:"decision"`
	Entry     common.Hash `json:"entry,omitzero" jsonschema:"The entry in which the decision is logged."`
	Untrusted grounds     `json:"untrusted"`
}

type grounds struct {
	Predicate string   `json:"predicate,omitempty" jsonschema:"The one that decided it."`
	Reason    string   `json:"reason"`
	Results   []result `json:"results,omitempty" jsonschema:"The predicates that apply to the draft, and that it did not pass."`
}

type result struct {
	Predicate string `json:"predicate"`
	Outcome   string `json:"outcome" jsonschema:"fail; unknown, as when a field is missing; yielded; or not_judged, which allows."`
	Reason    string `json:"reason,omitempty"`
}

func (t tools) check(ctx context.Context, in draft) (decision, error) {
	d, err := t.agent.Check(ctx, agent.Draft{Work: in.forAgent(), Stage: in.Stage})
	if err != nil {
		return decision{}, err
	}
	var results []result
	for _, r := range d.Results {
		if r.Outcome != gate.Passed && r.Outcome != gate.NotSubject {
			results = append(results, result{line(r.Predicate, maxNameBytes), line(string(r.Outcome), maxNameBytes), line(r.Reason, maxNameBytes)})
		}
	}
	return decision{mark, d.Action, d.Entry, grounds{line(d.Predicate, maxNameBytes), line(d.Reason, maxLineBytes), results[:fitting(results)]}}, nil
}

var logTool = mcp.Tool{
	Name: "log", Title: "Log a step", Annotations: addsOne,
	Description: "Sign a finished step and add it to the pact's evidence. It cannot be taken back, and your owner answers for it with money, " +
		"so check it first: log checks nothing. Hand the id to the next agent with the output. " +
		"While the host is away the step is spooled on disk, and needs nothing more from you.",
}

type step struct {
	work
	Label string `json:"label" jsonschema:"A short name for the step, with no slash, that you use once in this run. Calling again with the same label and content logs nothing twice."`
}

type status struct {
	ID       string      `json:"id" jsonschema:"What a later step gives in consumes."`
	State    spool.State `json:"state"`
	Entry    common.Hash `json:"entry,omitzero" jsonschema:"Its entry's id, once it is logged."`
	Repeated bool        `json:"repeated,omitempty" jsonschema:"You had already handed it over."`
	Reason   string      `json:"reason,omitempty" jsonschema:"What holds up a spooled step, in quotes since a host may have written it."`
}

func statusOf(s agent.Status) status {
	out := status{ID: s.ID, State: s.State, Entry: s.Entry, Repeated: s.Repeated}
	if s.Reason != "" {
		out.Reason = fmt.Sprintf("%.*q", maxLineBytes, s.Reason)
	}
	return out
}

func (t tools) log(ctx context.Context, in step) (status, error) {
	if in.Label == "" {
		return status{}, fmt.Errorf("%w: the label is empty", agent.ErrRequest)
	}
	s, err := t.agent.Log(ctx, agent.Step{Work: in.forAgent(), Label: in.Label})
	return statusOf(s), err
}

var closeTool = mcp.Tool{
	Name: "close_run", Title: "End a run", Annotations: stops,
	Description: "Log that a run is over, for all its agents. Call it only if you lead the run or made its last delivery.",
}

type closing struct {
	target
	Run   string   `json:"run"`
	After []string `json:"after,omitempty" jsonschema:"The ids of other agents' steps that must be logged first."`
}

func (t tools) closeRun(ctx context.Context, in closing) (status, error) {
	s, err := t.agent.CloseRun(ctx, agent.Closing{Target: agent.Target(in.target), Run: in.Run, After: in.After})
	return statusOf(s), err
}
