package failover_test

import (
	"context"
	"encoding/json"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/devchain"
)

// showing serves the chain, but for the time of its latest block.
func (w *world) showing(at func(context.Context) time.Time) string {
	return w.serve(w.chain.Handler(map[string]devchain.Method{"eth_getBlockByNumber": func(ctx context.Context, _ []json.RawMessage) (any, error) {
		return map[string]any{"timestamp": hexutil.Uint64(at(ctx).Unix())}, nil
	}}))
}

func TestNoRequestButTheFirstWaitsForAStandby(t *testing.T) {
	w := newWorld(t)
	w.survey = time.Nanosecond
	var surveys atomic.Int64
	answered, waited := make(chan struct{}), make(chan bool, 1)
	_, preferred := w.proxy()
	node := w.dial(preferred, w.showing(func(ctx context.Context) time.Time {
		if surveys.Add(1) == 2 {
			select {
			case <-answered:
				waited <- false
			case <-ctx.Done():
				waited <- true
			}
		}
		return w.chain.Clock()
	}))
	w.requireServesTheChain(node)
	require.NoError(t, node.CallContext(t.Context(), nil, "eth_chainId"))
	close(answered)
	assert.False(t, <-waited)
}

func TestOneReplyFromTheFutureIsForgotten(t *testing.T) {
	w := newWorld(t)
	w.survey = time.Millisecond
	var surveys atomic.Int64
	_, preferred := w.proxy()
	node := w.dial(preferred, w.showing(func(context.Context) time.Time {
		if surveys.Add(1) == 1 {
			return w.chain.Clock().AddDate(1, 0, 0)
		}
		return w.chain.Clock()
	}))
	require.Eventually(t, func() bool {
		return node.CallContext(t.Context(), nil, "eth_chainId") == nil && surveys.Load() > 2
	}, 20*time.Second, 5*time.Millisecond)
}
