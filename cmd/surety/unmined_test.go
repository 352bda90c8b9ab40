package main

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/rpcfault"
)

// interrupt stops a command once its transaction has been saved, and lost on the way to the chain.
func (w *world) interrupt(line string) {
	w.Helper()
	proxy := rpcfault.New(w.chain.Node, 1)
	proxy.SetRate(1, rpcfault.Dropped)
	ctx, interrupt := context.WithCancel(w.Context())
	go func() {
		defer interrupt()
		assert.Eventually(w, func() bool { return proxy.Counts().Faults[rpcfault.Dropped] > 0 }, time.Minute, time.Millisecond)
	}()
	var stderr strings.Builder
	assert.NotZero(w, run(ctx, strings.Fields(line+" --rpc-url "+w.stub(proxy.ServeHTTP)), strings.NewReader(""), io.Discard, &stderr))
	require.Contains(w, stderr.String(), "has not been seen in a block")
}

const asAcme = " -y --account acme"

func TestAnInterruptedPaymentIsFinishedOrWithdrawnOnlyOnRequest(t *testing.T) {
	w := newDeployedWorld(t)
	w.ok("wallet faucet 5" + asAcme)
	w.ok("bond post 5" + asAcme)
	w.interrupt("bond withdraw 2 --to stranger" + asAcme)
	refused := w.fails("surety wallet unmined", "bond withdraw 2 --to harbor"+asAcme)
	assert.Contains(t, refused.stderr, "to stranger")
	assert.Contains(t, w.ok("wallet unmined"+asAcme).stdout, "to stranger")
	require.Equal(t, "0.00", w.money("stranger"))

	w.exits(exitUsage, "not both", "wallet unmined --finish --withdraw"+asAcme)
	w.fails("add --yes", "wallet unmined --withdraw --account acme")
	assert.Contains(t, w.ok("wallet unmined --withdraw"+asAcme).stdout, "withdrawn")
	w.interrupt("bond withdraw 2 --to harbor" + asAcme)
	w.ok("wallet unmined --finish" + asAcme)
	assert.Empty(t, decoded[[]any](w, "wallet unmined"+asAcme))
	assert.Equal(t, "0.00", w.money("stranger"))
	assert.Equal(t, "2.00", w.money("harbor"))
}

func TestARepeatedCommandFinishesTheInterruptedOne(t *testing.T) {
	w := newDeployedWorld(t)
	down := httptest.NewServer(nil)
	down.Close()
	for _, line := range []string{"wallet faucet 9", "bond post 2 --authorize", "bond post 1"} {
		w.interrupt(line + asAcme)
		assert.Contains(t, w.ok(line+asAcme+" --rpc-url", down.URL+","+w.node.URL).stderr, "not done twice")
	}
	assert.Equal(t, "6.00, default 3.00/0.00", w.money("acme"))
}

func TestTheSamePaymentTwiceAtOnceIsTwoPayments(t *testing.T) {
	w := newDeployedWorld(t)
	w.chain.Hold(true)
	proxy := rpcfault.New(w.chain.Node, 1)
	faucet := strings.Fields("wallet faucet 1 --rpc-url " + w.stub(proxy.ServeHTTP) + asAcme)
	var paying sync.WaitGroup
	paying.Go(func() { assert.Zero(t, run(t.Context(), faucet, strings.NewReader(""), io.Discard, io.Discard)) })
	w.eventually(func() bool { return proxy.Counts().Calls["eth_sendRawTransaction"] > 0 })
	// The first is mined only once the second has met it.
	second := writerFunc(func(line []byte) {
		if strings.Contains(string(line), "unmined") || strings.Contains(string(line), "Waiting for another") {
			w.chain.Hold(false)
			w.chain.Mine()
		}
	})
	assert.Zero(t, run(t.Context(), faucet, strings.NewReader(""), io.Discard, second))
	paying.Wait()
	assert.Equal(t, "2.00", w.money("acme"))
}

type writerFunc func([]byte)

func (f writerFunc) Write(p []byte) (int, error) {
	f(p)
	return len(p), nil
}

func TestAnInterruptAtTheSignerSendsNothingAndSaysNothingElse(t *testing.T) {
	w := newDeployedWorld(t)
	ctx, interrupt := context.WithCancel(t.Context())
	signer := w.stub(func(http.ResponseWriter, *http.Request) { interrupt() })
	var stderr strings.Builder
	line := "wallet faucet 1 -y --from " + w.address("acme").Hex() + " --signer " + signer
	assert.NotZero(t, run(ctx, strings.Fields(line), strings.NewReader(""), io.Discard, &stderr))
	assert.NotContains(t, stderr.String(), "was sent")
}
