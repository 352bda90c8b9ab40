package main

import (
	"context"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/chain"
)

// background runs a command that keeps running. Stopping it must be clean.
func (w *world) background(line string, stdout io.WriteCloser) (stop func()) {
	ctx, cancel := context.WithCancel(w.Context())
	status := make(chan int, 1)
	go func() {
		defer stdout.Close()
		status <- run(ctx, strings.Fields(line), strings.NewReader(""), stdout, w.Output())
	}()
	stop = sync.OnceFunc(func() {
		cancel()
		assert.Zero(w, <-status, line)
	})
	w.Cleanup(stop)
	return stop
}

// dev starts `surety dev` on a free port, and returns what it prints once it is ready.
func (w *world) dev(flags string) (printed string, stop func()) {
	w.Helper()
	results, stdout := io.Pipe()
	stop = w.background("dev --listen :0 "+flags, stdout)
	page := make([]byte, 1<<16) // a result is written in one piece
	n, err := results.Read(page)
	require.NoError(w, err)
	w.network, err = readNetwork(w.home.DevNetworkFile())
	require.NoError(w, err)
	return string(page[:n]), stop
}

// statusOf is zero if nothing answers.
func (w *world) statusOf(method, url string) int {
	request, err := http.NewRequestWithContext(w.Context(), method, url, nil)
	if err != nil {
		return 0
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	return response.StatusCode
}

func (w *world) isReady(url string) bool {
	return w.statusOf(http.MethodGet, url+"/readyz") == http.StatusOK
}

func TestDevWithTheDemo(t *testing.T) {
	w := newWorld(t)
	w.fails("or make one with `surety deploy` or `surety dev`", "dev advance 1h")
	printed, stop := w.dev("--demo")
	assert.Contains(t, printed, w.network.RPCURL+"/console/")
	assert.Equal(t, http.StatusUnprocessableEntity, w.statusOf(http.MethodPost, w.network.RPCURL+"/console/dev/advance"))
	assert.True(t, w.isReady(w.network.RPCURL))
	w.fails("is running at "+w.network.RPCURL, "dev --listen :0")

	node, err := rpc.DialContext(t.Context(), w.network.RPCURL)
	require.NoError(t, err)
	defer node.Close()
	var id hexutil.Uint64
	require.NoError(t, node.CallContext(t.Context(), &id, "eth_chainId"))
	assert.EqualValues(t, chain.GethDevChainID, id)

	// With no network of its own, the home uses the running one.
	assert.Equal(t, "1000000.00, default 7550.00/0.00", w.money("harbor-wealth"))
	cases := decoded[[]shownCase](w, "case list")
	require.Len(t, cases, 3)
	first := chain.Short(cases[0].ID)
	shown := w.ok("case show", first)
	assert.Contains(t, shown.stdout, "acme/research-v3 paid 3,500.00 USDC to briefco/default (clawback).")
	assert.Contains(t, shown.stderr, "give the --account of one of the pact's readers")
	assert.Contains(t, w.ok("case show --account acme", first).stdout, "it began with researcher, and summarizer passed it on")

	before, err := chain.Head(t.Context(), node, chain.Latest)
	require.NoError(t, err)
	moved := decoded[chain.Block](w, "dev advance 72h")
	assert.GreaterOrEqual(t, moved.Time.Sub(before.Time).Hours(), 72.0)
	w.exits(exitUsage, "72", "dev advance 72")

	w.fails("is not a party, seat or auditor", "case export --account relayer", first)
	w.ok("case export --account acme", first)
	w.fails(first+".case.json exists", "case export --account acme", first)
	exported, err := filepath.Abs(first + ".case.json")
	require.NoError(t, err)

	stop()
	assert.NoFileExists(t, w.home.DevNetworkFile())
	assert.Empty(t, decoded[[]any](w, "wallet list"))
	assert.NoFileExists(t, filepath.Join(w.home.DevAccountsDir(), "acme"))
	assert.False(t, w.isReady(w.network.RPCURL))

	stranger := newWorld(t)
	verified := stranger.ok("case verify", exported).stdout
	assert.Contains(t, verified, "15 held, 0 failed, and 0 could not be made")
	assert.Contains(t, verified, "No file can show")
	assert.Contains(t, verified, cases[0].Clawback.Closed.Tx.Hex())
	assert.NoDirExists(t, stranger.home.Dir)
	stranger.write("changed.json", strings.Replace(stranger.read(exported), `"3500.00"`, `"3400.00"`, 1))
	stranger.fails("changed after it was exported", "case verify changed.json")
}
