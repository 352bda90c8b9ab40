package mcpserver

import (
	"context"

	"github.com/ethereum/go-ethereum/common"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/surety/surety/internal/agent"
	"github.com/surety/surety/internal/renegotiation"
)

var proposeTool = mcp.Tool{
	Name: "propose", Title: "Ask for new terms", Annotations: addsOne,
	Description: "Ask the parties to change the pact, after new information, a failed assumption or a change of scope. " +
		"It signs and changes nothing: keep to the old terms until brief shows a new version.",
}

type request struct {
	target
	Trigger string `json:"trigger" jsonschema:"The id of a trigger in your brief, or new_information, failed_assumption or scope_change."`
	Reason  string `json:"reason" jsonschema:"What happened, for the parties to read, in up to 4,096 bytes."`
	Changes object `json:"changes,omitzero" jsonschema:"A JSON merge patch of the pact, with predicates keyed by id and roles by name, such as {\"roles\": {\"researcher\": {\"timeBudget\": \"16h\"}}}. Without it the parties draft the terms."`
}

type proposal struct {
	marked
	ID      common.Hash         `json:"id"`
	State   renegotiation.State `json:"state"`
	Version uint8               `json:"version" jsonschema:"The version of the pact that it would be."`
	Awaits  []common.Address    `json:"awaits,omitempty" jsonschema:"The accounts that have yet to sign."`

	Untrusted changes `json:"untrusted"`
}

type changes struct {
	Diff []string `json:"diff,omitempty" jsonschema:"The lines of the terms that it removes (-) and adds (+)."`
	Cut  bool     `json:"cut,omitempty" jsonschema:"There are more lines."`
}

var states = []renegotiation.State{
	renegotiation.AwaitsTerms, renegotiation.AwaitsSignatures, renegotiation.Signed,
	renegotiation.InForce, renegotiation.Declined, renegotiation.Superseded, renegotiation.Lapsed,
}

func (t tools) propose(ctx context.Context, in request) (proposal, error) {
	p, err := t.agent.Propose(ctx, agent.Proposal{
		Target: agent.Target(in.target), Request: renegotiation.Request{Trigger: in.Trigger, Reason: in.Reason, Changes: in.Changes.RawMessage},
	})
	if err != nil {
		return proposal{}, err
	}
	for i, change := range p.Diff {
		p.Diff[i] = line(change, maxLineBytes)
	}
	shown := fitting(p.Diff)
	return proposal{mark, p.ID, known(p.State, states...), p.Version, p.Awaits, changes{p.Diff[:shown], shown < len(p.Diff)}}, nil
}
