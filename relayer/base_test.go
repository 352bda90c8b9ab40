package relayer_test

import (
	"context"
	"encoding/json"
	"math/big"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/devchain"
	"github.com/surety/surety/relayer"
)

// actAsBase opens every block with a deposit transaction, gives it a field that changes the hash which
// go-ethereum would compute, and charges an L1 fee.
func (r *rig) actAsBase(l1Fee *big.Int) {
	deposit := map[string]any{
		"type": "0x7e", "hash": common.Hash{0x7e}, "sourceHash": common.Hash{1}, "from": common.Address{0xde}, "to": common.Address{0x42},
		"mint": "0x0", "value": "0x0", "gas": "0xf4240", "input": "0x", "nonce": "0x0", "depositReceiptVersion": "0x1",
	}
	r.override(map[string]devchain.Method{
		"eth_getBlockByNumber": func(ctx context.Context, params []json.RawMessage) (any, error) {
			var block map[string]any
			if err := r.forward(ctx, &block, "eth_getBlockByNumber", params); err != nil || block == nil {
				return block, err
			}
			opening := deposit["hash"]
			if string(params[1]) == "true" {
				opening = deposit
			}
			block["transactions"], block["extraData"] = append([]any{opening}, block["transactions"].([]any)...), "0x00000000fa00000006"
			return block, nil
		},
		"eth_getTransactionReceipt": func(ctx context.Context, params []json.RawMessage) (any, error) {
			var receipt map[string]any
			err := r.forward(ctx, &receipt, "eth_getTransactionReceipt", params)
			if receipt != nil {
				receipt["l1Fee"] = (*hexutil.Big)(l1Fee)
			}
			return receipt, err
		},
		"eth_call": func(ctx context.Context, params []json.RawMessage) (result any, err error) {
			if strings.Contains(string(params[0]), strings.ToLower(chain.L1FeeOracle.Hex())) {
				assert.Contains(r, string(params[0]), `"0xf1c7a58b`, "getL1FeeUpperBound")
				return common.BigToHash(l1Fee), nil
			}
			err = r.forward(ctx, &result, "eth_call", params)
			return result, err
		},
	})
}

func TestBlocksWithDepositTransactionsAreRead(t *testing.T) {
	w := newWorld(t)
	w.actAsBase(gwei(1000))
	require.NoError(t, w.File(t.Context(), 1, w.open(1)...))
	w.advance(1)
	_, err := ethclient.NewClient(w.config.Node).BlockByNumber(t.Context(), nil)
	require.ErrorIs(t, err, types.ErrTxTypeNotSupported, "as on Base")

	r := w.relayer(rest)
	assert.Equal(t, []relayer.Action{relayer.Rule}, w.step(r))
	w.advance(1)
	assert.Equal(t, []relayer.Action{relayer.Settle}, w.step(r))
}

func TestTheL1FeeIsCounted(t *testing.T) {
	r := newRig(t)
	l1Fee := gwei(1_000_000)
	r.actAsBase(l1Fee)
	var most *big.Int
	receipt, err := r.sender().SendWith(t.Context(), ping(0), relayer.SendOptions{Allow: func(wei *big.Int) error { most = wei; return nil }})
	require.NoError(t, err)
	attempts := r.attempts()
	assert.Equal(t, new(big.Int).Add(attempts[len(attempts)-1].Tx.Cost(), l1Fee), most)
	own, err := r.eth.TransactionReceipt(t.Context(), receipt.TxHash)
	require.NoError(t, err)
	gasCost := new(big.Int).Mul(own.EffectiveGasPrice, new(big.Int).SetUint64(own.GasUsed))
	assert.Equal(t, gasCost.Add(gasCost, l1Fee), receipt.Cost)

	r.config.MaxGasPrice = gwei(30) // the L1 fee alone is more than that for each unit of gas
	_, err = r.sender().Send(t.Context(), ping(1))
	require.ErrorContains(t, err, "ceiling")

	r.config.MaxGasPrice, r.config.Signer, r.config.Journal = nil, newKey(t), new(relayer.MemoryJournal)
	r.pay(r.other, r.config.Signer.Address(), l1Fee)
	_, err = r.sender().Send(t.Context(), ping(1))
	require.ErrorContains(t, err, "too little ETH")
}
