package relayer_test

import (
	"context"
	"encoding/json"
	"errors"
	"net/http/httptest"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/devchain"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/relayer"
)

var nothing = ethereum.CallMsg{To: &common.Address{1}}

// start returns a sender whose broadcasts go through send, and a count of its mined transactions.
func start(t *testing.T, send func(attempt int, forward func() error) error) (*relayer.Sender, func() uint64) {
	key, err := keys.Generate()
	require.NoError(t, err)
	c, err := devchain.Start(t.Context(), key.Address())
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, c.Close()) })

	attempts := 0
	endpoint := httptest.NewServer(c.Handler(map[string]devchain.Method{
		"eth_sendRawTransaction": func(ctx context.Context, params []json.RawMessage) (any, error) {
			attempts++
			return "0x", send(attempts, func() error { return c.Node.CallContext(ctx, nil, "eth_sendRawTransaction", params[0]) })
		},
	}))
	t.Cleanup(endpoint.Close)
	node, err := chain.Dial(t.Context(), endpoint.URL)
	require.NoError(t, err)
	return relayer.NewSender(node, chain.GethDevChainID, key), func() uint64 {
		var nonce hexutil.Uint64
		require.NoError(t, c.Node.CallContext(t.Context(), &nonce, "eth_getTransactionCount", key.Address(), "latest"))
		return uint64(nonce)
	}
}

func TestConcurrentCallersNeverShareANonce(t *testing.T) {
	sender, mined := start(t, func(_ int, forward func() error) error { return forward() })
	var callers errgroup.Group
	for range 10 {
		callers.Go(func() error {
			_, err := sender.Send(t.Context(), nothing)
			return err
		})
	}
	require.NoError(t, callers.Wait())
	assert.EqualValues(t, 10, mined())
}

func TestASendErrorMayStillHaveSent(t *testing.T) {
	sender, mined := start(t, func(_ int, forward func() error) error { return errors.Join(forward(), errors.New("upstream hiccup")) })
	_, err := sender.Send(t.Context(), nothing)
	require.NoError(t, err)
	assert.EqualValues(t, 1, mined())
}

func TestAnUnderpricedAttemptIsReplaced(t *testing.T) {
	sender, mined := start(t, func(attempt int, forward func() error) error {
		if attempt < 3 {
			return errors.New("replacement transaction underpriced")
		}
		return forward()
	})
	_, err := sender.Send(t.Context(), nothing)
	require.NoError(t, err)
	assert.EqualValues(t, 1, mined())
}

func TestALostTransactionIsUndecided(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	sender, _ := start(t, func(int, func() error) error { cancel(); return nil })
	_, err := sender.Send(ctx, nothing)
	assert.ErrorIs(t, err, relayer.ErrUndecided)
}

func TestACallThatWouldRevertIsNotSent(t *testing.T) {
	sender, mined := start(t, func(_ int, forward func() error) error { return forward() })
	const revertingInitCode = "5f5ffd"
	_, err := sender.Send(t.Context(), ethereum.CallMsg{To: &chain.Create2Proxy, Data: append(make([]byte, 32), common.FromHex(revertingInitCode)...)})
	require.ErrorContains(t, err, "refused")
	assert.Zero(t, mined())
}
