package mcpserver

import (
	"context"

	"github.com/ethereum/go-ethereum/common"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/surety/surety/internal/agent"
)

var disputeTool = mcp.Tool{
	Name: "dispute", Title: "Halt a run", Annotations: stops,
	Description: "Halt a run, for all its agents, until the pact's arbiter rules. Use it when you believe that another agent's work breaks the pact. " +
		"You cannot take it back, and deadlines keep running. It files no claim, and moves no money.",
}

type dispute struct {
	target
	Run       string `json:"run"`
	Reason    string `json:"reason" jsonschema:"What is wrong, for the arbiter to read, in up to 4,096 bytes."`
	Predicate string `json:"predicate,omitempty" jsonschema:"The id of the duty that you believe is broken."`
	Step      string `json:"step,omitempty" jsonschema:"The id of the step that you object to."`
}

type halt struct {
	Entry common.Hash `json:"entry" jsonschema:"The entry on which the arbiter rules."`
}

func (t tools) dispute(ctx context.Context, in dispute) (halt, error) {
	h, err := t.agent.Dispute(ctx, agent.Dispute{Target: agent.Target(in.target), Run: in.Run, Reason: in.Reason, Predicate: in.Predicate, Step: in.Step})
	return halt{h.Entry}, err
}
