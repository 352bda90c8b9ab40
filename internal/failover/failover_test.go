package failover_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/devchain"
	"github.com/surety/surety/internal/failover"
	"github.com/surety/surety/internal/rpcfault"
)

const apiKey = "k3y-0123456789"

type world struct {
	*testing.T
	chain  *devchain.Chain
	log    bytes.Buffer
	survey time.Duration
}

func newWorld(t *testing.T) *world {
	t.Parallel()
	c, err := devchain.Start(t.Context())
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, c.Close()) })
	return &world{T: t, chain: c}
}

func (w *world) serve(handler http.Handler) string {
	server := httptest.NewServer(handler)
	w.Cleanup(server.Close)
	return server.URL + "/v2/" + apiKey
}

func (w *world) proxy() (*rpcfault.Proxy, string) {
	proxy := rpcfault.New(w.chain.Node, 1)
	return proxy, w.serve(proxy)
}

// canned serves the chain, but for one method.
func (w *world) canned(method string, result any, err error) string {
	return w.serve(w.chain.Handler(map[string]devchain.Method{method: func(context.Context, []json.RawMessage) (any, error) { return result, err }}))
}

func (w *world) dial(urls ...string) *rpc.Client {
	node, err := failover.Dial(w.Context(), failover.Config{
		URLs: strings.Join(urls, ", "), ChainID: chain.GethDevChainID, Timeout: 2 * time.Second, Survey: w.survey,
		Log: slog.New(slog.NewTextHandler(&w.log, nil)),
	})
	require.NoError(w, err)
	return node
}

func (w *world) requireServesTheChain(node *rpc.Client) {
	w.Helper()
	head, err := chain.Head(w.Context(), node, chain.Latest)
	require.NoError(w, err)
	require.Equal(w, w.chain.Clock(), head.Time)
}

func TestAnotherNodeStandsInForOneThatFails(t *testing.T) {
	for _, fault := range []rpcfault.Fault{rpcfault.Timeout, rpcfault.LostReply, rpcfault.Unavailable, rpcfault.TooManyRequests, rpcfault.OverRateLimit} {
		t.Run(string(fault), func(t *testing.T) {
			w := newWorld(t)
			first, firstURL := w.proxy()
			second, secondURL := w.proxy()
			node := w.dial(firstURL, secondURL)
			w.requireServesTheChain(node)
			surveyed := second.Counts().Requests

			first.SetRate(1, fault)
			w.requireServesTheChain(node)
			w.requireServesTheChain(node)
			assert.Equal(t, 1, first.Counts().Faults[fault], "it is not tried first again")
			assert.Equal(t, surveyed+2, second.Counts().Requests)
			assert.Contains(t, w.log.String(), "trying another node")
			assert.NotContains(t, w.log.String(), apiKey)
		})
	}
}

func TestAReadThatOneNodeCannotDoGoesToTheNext(t *testing.T) {
	w := newWorld(t)
	var asked atomic.Int64
	broken := w.serve(w.chain.Handler(map[string]devchain.Method{"eth_call": func(context.Context, []json.RawMessage) (any, error) {
		asked.Add(1)
		return nil, errors.New("internal error")
	}}))
	read := func(node *rpc.Client) (result string, err error) {
		err = node.CallContext(t.Context(), &result, "eth_call")
		return result, err
	}
	sound := w.canned("eth_call", "0x01", nil)
	node := w.dial(broken, sound)
	for range 2 {
		result, err := read(node)
		require.NoError(t, err)
		assert.Equal(t, "0x01", result)
	}
	assert.EqualValues(t, 1, asked.Load(), "it is not tried first again")

	w.log.Reset()
	_, err := read(w.dial(broken, w.canned("eth_call", nil, errors.New("out of gas"))))
	require.EqualError(t, err, "out of gas")
	assert.Empty(t, w.log.String(), "what none can do is held against none")

	_, err = read(w.dial(w.canned("eth_call", nil, errors.New("execution reverted")), sound))
	require.EqualError(t, err, "execution reverted")
}

func TestALoneNodesLimitsAreWorkedWithin(t *testing.T) {
	w := newWorld(t)
	proxy, url := w.proxy()
	proxy.MaxBatch = 10
	proxy.SetRate(0.1, rpcfault.OverRateLimit)
	proxy.Force(rpcfault.TooManyRequests, 2)
	calls := make([]rpc.BatchElem, 30)
	for i := range calls {
		calls[i] = rpc.BatchElem{Method: "eth_getBlockByNumber", Args: []any{hexutil.Uint(i % 2), false}, Result: new(struct{ Number hexutil.Uint })}
	}
	require.NoError(t, w.dial(url).BatchCallContext(t.Context(), calls))
	for i, call := range calls {
		require.NoError(t, call.Error)
		assert.Equal(t, &struct{ Number hexutil.Uint }{hexutil.Uint(i % 2)}, call.Result)
	}
	assert.Positive(t, proxy.Counts().Faults[rpcfault.OverRateLimit])
}

func TestANodeOnAnotherChainOrFarBehindIsSetAside(t *testing.T) {
	w := newWorld(t)
	require.NoError(t, w.chain.AdvanceTo(t.Context(), w.chain.Clock().Add(time.Hour)))
	behind, behindURL := w.proxy()
	behind.Lag = 1
	behind.SetRate(1, rpcfault.Lagging)
	sound, soundURL := w.proxy()
	node := w.dial(w.canned("eth_chainId", "0x2105", nil), behindURL, soundURL)
	w.requireServesTheChain(node)

	sound.SetRate(1, rpcfault.Unavailable)
	_, err := chain.Head(t.Context(), node, chain.Latest)
	require.ErrorContains(t, err, "is on chain 8453, but the network is on chain 1337")
	require.ErrorContains(t, err, "is 1h0m0s behind another")
	require.ErrorContains(t, err, "answers 503")
}

func TestEveryNodeIsHandedATransaction(t *testing.T) {
	w := newWorld(t)
	second, secondURL := w.proxy()
	node := w.dial(w.canned("eth_sendRawTransaction", "0x", nil), secondURL)
	require.NoError(t, node.CallContext(t.Context(), nil, "eth_sendRawTransaction", "0x00"))
	assert.Eventually(t, func() bool { return second.Counts().Calls["eth_sendRawTransaction"] == 1 }, time.Minute, time.Millisecond)
}

func TestWhatIsNotSafeToRepeatIsSentOnce(t *testing.T) {
	w := newWorld(t)
	proxy, url := w.proxy()
	node := w.dial(url)
	w.requireServesTheChain(node)
	proxy.Force(rpcfault.LostReply, 1)
	require.Error(t, node.CallContext(t.Context(), nil, "evm_increaseTime", 1))
	assert.Equal(t, 1, proxy.Counts().Calls["evm_increaseTime"])
}

func TestAContractsWordsAreNotTakenForANodes(t *testing.T) {
	w := newWorld(t)
	err := w.dial(w.canned("eth_call", nil, errors.New("execution reverted: rate limit of the batch"))).CallContext(t.Context(), nil, "eth_call")
	_, fromNode := errors.AsType[rpc.Error](err)
	assert.True(t, fromNode, err)
}

func TestNoErrorHoldsAKey(t *testing.T) {
	w := newWorld(t)
	closed := httptest.NewServer(nil)
	closed.Close()
	echo := func(status int) string {
		return w.serve(http.HandlerFunc(func(reply http.ResponseWriter, r *http.Request) {
			reply.Header().Set("Location", r.URL.String())
			http.Error(reply, r.URL.String(), status)
		}))
	}
	for says, url := range map[string]string{
		"does not answer":       strings.Replace(closed.URL, "//", "//user:"+apiKey+"@", 1) + "/?key=" + apiKey,
		"401 Unauthorized":      echo(http.StatusUnauthorized),
		"307 Temporary":         echo(http.StatusTemporaryRedirect),
		`no such key: [hidden]`: w.canned("eth_getBlockByNumber", nil, fmt.Errorf("no such key: %s", apiKey)),
	} {
		err := w.dial(url).CallContext(t.Context(), nil, "eth_getBlockByNumber", "latest", false)
		require.ErrorContains(t, err, says)
		assert.NotContains(t, fmt.Sprintf("%v %+v", err, chain.Plain(err)), apiKey)
		_, unreachable := errors.AsType[net.Error](chain.Plain(err))
		assert.Equal(t, says == "does not answer", unreachable, says)
	}

	for urls, says := range map[string]string{
		"": "the RPC URL must", "wss://127.0.0.1/" + apiKey: "the RPC URL must", closed.URL + ",127.0.0.1/" + apiKey: "RPC URL 2 of 2",
	} {
		_, err := chain.Dial(t.Context(), urls)
		require.ErrorContains(t, err, says)
		assert.NotContains(t, err.Error(), apiKey)
	}
}
