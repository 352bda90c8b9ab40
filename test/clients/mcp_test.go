package clients

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/agent"
)

// testMCP has the official client start the binary. That client fails on any output but the protocol.
func (w *world) testMCP(t *testing.T) {
	output, err := w.command("acme", "mcp --role sender").CombinedOutput()
	require.Error(t, err)
	assert.Contains(t, string(output), "no logging key")

	var log bytes.Buffer
	server := w.command("acme", "mcp --wait 1m --log-level debug")
	server.Stderr = &log
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), &mcp.CommandTransport{Command: server}, nil)
	require.NoError(t, err)
	use := func(tool, arguments string) string {
		result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)})
		require.NoError(t, err)
		return result.Content[0].(*mcp.TextContent).Text
	}

	sidecar, kill := w.sidecar("acme", "")
	call[agent.Facts](t, sidecar+"/v1/facts", "")
	call[agent.Status](t, sidecar+"/v1/steps", `{"run": "mcp", "label": "first", "output": 1}`)
	const second = `{"run": "mcp", "label": "second", "consumes": ["first"], "output": 2}`
	assert.Contains(t, use("brief", `{}`), `You are \"researcher\"`)
	assert.Contains(t, use("log", second), "outdated_facts", "what the sidecar's agent read, the model has not")
	assert.Contains(t, use("facts", `{}`), "gold")
	assert.Contains(t, use("log", second), `"state":"logged"`)
	kill()

	w.away.Store(true)
	defer w.away.Store(false)
	assert.Contains(t, use("log", `{"run": "mcp", "label": "third", "output": 3}`), `"state":"spooled"`)
	require.NoError(t, session.Close())
	assert.Contains(t, log.String(), "steps are still spooled")

	w.away.Store(false)
	sidecar, kill = w.sidecar("acme", "")
	defer kill()
	call[agent.Status](t, sidecar+"/v1/steps", `{"run": "mcp", "output": 4}`)
	var outputs string
	for _, entry := range call[agent.Page](t, sidecar+"/v1/entries?run=mcp", "").Entries {
		outputs += string(entry.Output)
	}
	assert.Equal(t, "1234", outputs)
}
