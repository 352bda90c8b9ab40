package relayer_test

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/core/txpool"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/devchain"
)

// refuse has the node take only the transactions for which there is no reason against.
func (r *rig) refuse(reason func(*types.Transaction) error) {
	r.override(map[string]devchain.Method{"eth_sendRawTransaction": func(ctx context.Context, params []json.RawMessage) (any, error) {
		if err := reason(r.decode(params[0])); err != nil {
			return nil, err
		}
		return "0x", r.forward(ctx, nil, "eth_sendRawTransaction", params)
	}})
}

func (r *rig) briefly() context.Context {
	ctx, cancel := context.WithTimeout(r.Context(), time.Minute)
	r.Cleanup(cancel)
	return ctx
}

func TestATipBelowANodesMinimumIsRaised(t *testing.T) {
	r := newRig(t)
	r.refuse(func(tx *types.Transaction) error {
		if tx.GasTipCapCmp(r.attempts()[0].Tx) <= 0 {
			return txpool.ErrTxGasPriceTooLow
		}
		return nil
	})
	require.NoError(t, r.begin(r.briefly(), r.sender(), ping(0))())
}

func TestARefusedCallIsWithdrawnOnceItIsObsolete(t *testing.T) {
	r := newRig(t)
	r.refuse(func(tx *types.Transaction) error {
		if len(tx.Data()) > 0 {
			return errors.New("against our policy")
		}
		return nil
	})
	result := r.begin(r.briefly(), r.sender(), once(0))
	r.until(func() bool { return r.nonces() == 1 })
	r.send(r.chain.Sender(r.other), once(0))
	require.ErrorContains(t, result(), "withdrawn")
}

func TestACallIsNotWithdrawnForWantOfFunds(t *testing.T) {
	r := newRig(t)
	var refusals atomic.Int64
	r.refuse(func(tx *types.Transaction) error {
		// Fifteen refusals take at least eight times the patience.
		if slices.Equal(tx.Data(), once(0).Data) && refusals.Add(1) <= 15 {
			return errors.New("insufficient funds for gas * price + value")
		}
		return nil
	})
	sender := r.sender()
	first := r.begin(t.Context(), sender, once(0))
	r.until(func() bool { return r.nonces() == 1 })
	r.send(sender, once(1))
	assert.NoError(t, first())
}
