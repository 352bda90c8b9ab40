package mcpserver

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/surety/surety/internal/agent"
)

const (
	defaultPage = 20
	maxPage     = 50
	maxConsumes = 20

	// How much of each payload is given: in a list, and of an entry that is asked for by its id.
	listedBytes = 500
	singleBytes = 4000
)

var queryTool = mcp.Tool{
	Name: "query", Title: "Read the evidence", Annotations: reads,
	Description: "List entries of a pact's log, oldest first, each checked against its signature. A list has the start of each payload. " +
		"To read on, give one entry's id, and then each offset that comes back as more.",
}

type query struct {
	Pact   string    `json:"pact,omitempty" jsonschema:"The pact's name or id. Needed only if you are in several."`
	Run    string    `json:"run,omitempty"`
	Role   string    `json:"role,omitempty" jsonschema:"The role that logged them."`
	Kind   string    `json:"kind,omitempty" jsonschema:"Such as work, fact, close, gate, dispute or ruling."`
	Since  time.Time `json:"since,omitzero"`
	Until  time.Time `json:"until,omitzero"`
	From   position  `json:"from,omitempty" jsonschema:"The last page's next."`
	Limit  pageSize  `json:"limit,omitempty" jsonschema:"The most entries to give: 20 by default."`
	ID     string    `json:"id,omitempty" jsonschema:"A step's id or an entry's, to get that one alone and more of its payloads."`
	Offset position  `json:"offset,omitempty" jsonschema:"With id: where in its payloads to go on from."`
}

type page struct {
	marked
	Entries []entry `json:"entries"`
	Next    int64   `json:"next,omitempty" jsonschema:"Set if there is another page: give it as from."`
}

type entry struct {
	Entry    common.Hash   `json:"entry"`
	Step     string        `json:"step,omitempty" jsonschema:"Its id as a step."`
	Kind     string        `json:"kind"`
	Role     string        `json:"role" jsonschema:"Who signed it."`
	Ended    time.Time     `json:"ended,omitzero"`
	Consumes []common.Hash `json:"consumes,omitempty"`
	Unlisted int           `json:"unlisted,omitempty" jsonschema:"How many more entries it consumes."`
	Withheld bool          `json:"withheld,omitempty" jsonschema:"A payload was logged, and is not given."`

	Untrusted contents `json:"untrusted" jsonschema:"All that the signer chose."`
}

type contents struct {
	Run    string   `json:"run,omitempty"`
	Name   string   `json:"name,omitempty"`
	Input  *excerpt `json:"input,omitempty"`
	Output *excerpt `json:"output,omitempty"`
	Meta   *excerpt `json:"meta,omitempty"`
	Value  *excerpt `json:"value,omitempty"`
}

func (t tools) query(ctx context.Context, in query) (page, error) {
	size := singleBytes
	if in.ID == "" {
		if size = listedBytes; in.Offset != 0 {
			return page{}, fmt.Errorf("%w: offset goes with id, and from gives the next page", agent.ErrRequest)
		}
	}
	found, err := t.agent.Query(ctx, agent.Query{
		Pact: in.Pact, Run: in.Run, Role: in.Role, Kind: in.Kind, ID: in.ID, Since: in.Since, Until: in.Until,
		From: int64(in.From), Limit: cmp.Or(int(in.Limit), defaultPage),
	})
	if err != nil {
		return page{}, err
	}
	out := page{marked: mark, Entries: make([]entry, len(found.Entries)), Next: found.Next}
	for i, e := range found.Entries {
		listed := min(len(e.Consumes), maxConsumes)
		out.Entries[i] = entry{
			Entry: e.Entry, Step: e.Step, Kind: string(e.Kind), Role: e.Role, Ended: e.Ended,
			Consumes: e.Consumes[:listed], Unlisted: len(e.Consumes) - listed, Withheld: e.Withheld,
			Untrusted: contents{
				Run: visible(e.Run), Name: visible(e.Name),
				Input: excerptOf(e.Input, in.Offset, size), Output: excerptOf(e.Output, in.Offset, size),
				Meta: excerptOf(e.Meta, in.Offset, size), Value: excerptOf(e.Value, in.Offset, size),
			},
		}
	}
	if shown := fitting(out.Entries); shown < len(out.Entries) {
		out.Entries, out.Next = out.Entries[:shown], found.Entries[shown].Index
	}
	return out, nil
}
