package mcpserver

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/agent"
	"github.com/surety/surety/internal/agent/agenttest"
)

// model is the official SDK's client, connected to a server.
type model struct {
	*testing.T
	*mcp.ClientSession
}

func connect(t *testing.T, a *agent.Agent) model {
	near, far := mcp.NewInMemoryTransports()
	_, err := New(a, "test", slog.New(slog.DiscardHandler)).Connect(t.Context(), far, nil)
	require.NoError(t, err)
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), near, nil)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, session.Close()) })
	return model{t, session}
}

// team returns a world, and a model for each of its roles.
func team(t *testing.T) (w *agenttest.World, researcher, sender model) {
	t.Parallel()
	w = agenttest.New(t)
	as := func(role string) model { return connect(t, w.Open(agent.Config{Home: w.Home(role), ReadsApart: true})) }
	return w, as("researcher"), as("sender")
}

func (m model) send(tool, format string, args ...any) (*mcp.CallToolResult, string) {
	m.Helper()
	result, err := m.CallTool(m.Context(), &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(fmt.Sprintf(format, args...))})
	require.NoError(m, err)
	require.Len(m, result.Content, 1)
	return result, result.Content[0].(*mcp.TextContent).Text
}

// call requires a result whose text and structure agree.
func call[Out any](m model, tool, format string, args ...any) (out Out) {
	m.Helper()
	result, text := m.send(tool, format, args...)
	require.False(m, result.IsError, text)
	require.JSONEq(m, encode(result.StructuredContent), text)
	require.NoError(m, json.Unmarshal([]byte(text), &out))
	return out
}

// fails requires an error that the model can read, and returns it.
func (m model) fails(tool, format string, args ...any) string {
	m.Helper()
	result, text := m.send(tool, format, args...)
	require.True(m, result.IsError, text)
	require.Nil(m, result.StructuredContent)
	return text
}
