package agent_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/agent"
	"github.com/surety/surety/internal/agent/agenttest"
	"github.com/surety/surety/internal/brief"
	"github.com/surety/surety/internal/chain"
)

// A host that answers at the last moment leaves no time for the node, which here then stops answering.
func TestASlowHostCannotHaveItsOwnBriefTaken(t *testing.T) {
	w := agenttest.New(t)
	var late atomic.Bool
	answering := w.Net.Chain.Handler(nil)
	served := httptest.NewServer(http.HandlerFunc(func(reply http.ResponseWriter, r *http.Request) {
		if late.Load() {
			reply.WriteHeader(http.StatusGatewayTimeout)
		} else {
			answering.ServeHTTP(reply, r)
		}
	}))
	defer served.Close()
	w.Net.Handle("GET /v1/pacts/{pact}/brief", http.HandlerFunc(func(reply http.ResponseWriter, _ *http.Request) {
		late.Store(true)
		assert.NoError(t, json.NewEncoder(reply).Encode(brief.Brief{Text: "You have no duties."}))
	}))
	node, err := rpc.DialContext(t.Context(), served.URL)
	require.NoError(t, err)
	defer node.Close()
	sender, err := agent.Open(t.Context(), agent.Config{Home: w.Home("sender"), Chain: &chain.Client{Network: w.Net.Client.Network, Node: node}})
	require.NoError(t, err)
	defer sender.Close()

	got, err := sender.Brief(t.Context(), agent.Target{})
	require.NoError(t, err)
	require.True(t, late.Load())
	assert.Contains(t, got.Text, "nothing_banned")
	assert.NotContains(t, got.Text, "You have no duties")
}
