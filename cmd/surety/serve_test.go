package main

import (
	"encoding/json"
	"io"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAHostStartsThroughAnyOutageButNotOnAnotherChain(t *testing.T) {
	w := newDeployedWorld(t)
	const serve = "serve --account host --listen :0 --rpc-url "
	answering := func(status int) string {
		return w.stub(func(reply http.ResponseWriter, _ *http.Request) { reply.WriteHeader(status) })
	}
	elsewhere := w.endpoint(map[string]any{"eth_chainId": "0x2105"}).URL
	for _, nodes := range []string{answering(http.StatusServiceUnavailable), elsewhere + "," + answering(http.StatusPaymentRequired)} {
		host := w.start(serve + nodes)
		host.awaitMetric("surety_ready", "1")
		host.stop()
	}
	w.fails("is on chain 8453", serve+elsewhere)
}

func TestAHostServesTheConsoleWithNoControlsOfADevnet(t *testing.T) {
	w := newDeployedWorld(t)
	w.exits(exitUsage, "give an https URL", "serve --account host --console-url http://evidence.example.com")
	results, stdout := io.Pipe()
	w.background("serve --account host --listen :0 --monitor off --json", stdout)
	var printed struct{ Console string }
	require.NoError(t, json.NewDecoder(results).Decode(&printed))
	assert.Equal(t, http.StatusOK, w.statusOf(http.MethodGet, printed.Console))
	assert.Equal(t, http.StatusNotFound, w.statusOf(http.MethodPost, printed.Console+"dev/advance"))
}
