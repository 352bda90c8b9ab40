package relayer_test

import (
	"context"
	"encoding/json"
	"errors"
	"math/big"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/devchain"
	"github.com/surety/surety/internal/rpcfault"
	"github.com/surety/surety/relayer"
)

func TestEveryAttemptIsInTheJournalBeforeANodeSeesIt(t *testing.T) {
	r := newRig(t)
	r.override(map[string]devchain.Method{"eth_sendRawTransaction": func(ctx context.Context, params []json.RawMessage) (any, error) {
		tx := r.decode(params[0])
		assert.True(t, slices.ContainsFunc(r.attempts(), func(a relayer.Attempt) bool { return a.Tx.Hash() == tx.Hash() }))
		if len(r.attempts()) < 3 {
			return nil, errors.New("replacement transaction underpriced")
		}
		return tx.Hash(), r.forward(ctx, nil, "eth_sendRawTransaction", params)
	}})
	receipt := r.send(r.sender(), ping(0))
	assert.Equal(t, r.attempts()[2].Tx.Hash(), receipt.TxHash)
}

func TestManyAreInFlightAtOnceAndOneThatCannotSucceedHoldsUpNone(t *testing.T) {
	r := newRig(t)
	r.send(r.chain.Sender(r.other), once(7))
	r.chain.Hold(true)
	r.config.Patience = 0
	sender := r.sender()
	var results []func() error
	for i := range 30 {
		results = append(results, r.begin(t.Context(), sender, once(i)))
	}
	assert.True(t, chain.IsRevert(results[7]()))
	r.until(func() bool {
		pending, err := r.eth.PendingNonceAt(t.Context(), r.key.Address())
		return err == nil && pending == 29
	})
	r.chain.Mine()
	for _, result := range slices.Delete(results, 7, 8) {
		require.NoError(t, result())
	}
}

func TestARestartTakesUpTheSameTransaction(t *testing.T) {
	r := newRig(t)
	r.crash(ping(0))
	r.crash(ping(1))
	assert.Equal(t, r.attempts()[1].Tx.Hash(), r.send(r.sender(), ping(1)).TxHash)
	assert.Equal(t, 2, r.mined())
}

func TestACallThatBecomesObsoleteInFlightGivesWayToABlank(t *testing.T) {
	r := newRig(t)
	r.proxy.SetRate(1, rpcfault.Dropped)
	sender := r.sender()
	obsolete := r.begin(t.Context(), sender, once(0))
	r.until(func() bool { return r.nonces() == 1 })
	next := r.begin(t.Context(), sender, once(1))
	r.send(r.chain.Sender(r.other), once(0))
	r.until(func() bool {
		return slices.ContainsFunc(r.attempts(), func(a relayer.Attempt) bool { return a.Tx.Gas() == params.TxGas })
	})
	r.proxy.SetRate(0, rpcfault.Dropped)

	require.ErrorContains(t, obsolete(), "withdrawn")
	assert.True(t, chain.IsRevert(obsolete()), "it says why")
	require.NoError(t, next())
}

func TestACallThatNoNodeTakesGivesWayToTheRest(t *testing.T) {
	r := newRig(t)
	r.override(map[string]devchain.Method{"eth_sendRawTransaction": func(ctx context.Context, params []json.RawMessage) (any, error) {
		if slices.Equal(r.decode(params[0]).Data(), once(0).Data) {
			return nil, errors.New("against our policy")
		}
		return "0x", r.forward(ctx, nil, "eth_sendRawTransaction", params)
	}})
	sender := r.sender()
	shunned := r.begin(t.Context(), sender, once(0))
	r.until(func() bool { return r.nonces() == 1 })
	r.send(sender, once(1))
	require.ErrorContains(t, shunned(), "withdrawn")

	tooLarge := ping(0)
	tooLarge.Data = make([]byte, 128<<10)
	_, err := sender.Send(t.Context(), tooLarge)
	require.ErrorContains(t, err, "nodes take at most")
	assert.Equal(t, 2, r.nonces())
}

func TestAReorgPutsTransactionsBackUntilTheyAreFinal(t *testing.T) {
	r := newRig(t)
	sender := r.sender()
	r.pay(r.key, common.Address{2}, common.Big1) // leaves a gap once it is undone
	r.send(sender, once(0))
	_, err := r.chain.Reorg(t.Context(), 10)
	require.NoError(t, err)
	require.Zero(t, r.mined())

	r.send(sender, ping(0))
	assert.Equal(t, 3, r.mined())
	_, err = chain.Estimate(t.Context(), r.chain.Node, r.key.Address(), once(0))
	assert.True(t, chain.IsRevert(err), "it has been done again")
	assert.Equal(t, 3, r.nonces())

	r.finalize()
	r.send(r.sender(), ping(1))
	assert.Equal(t, 1, r.nonces())
}

func TestAnEmptyAccountSignsNothingAndRecovers(t *testing.T) {
	r := newRig(t)
	r.key = newKey(t)
	r.config.Signer = r.key
	sender := r.sender()
	_, err := sender.Send(t.Context(), ping(0))
	require.ErrorContains(t, err, "too little ETH")
	assert.Empty(t, r.attempts())

	r.pay(r.other, r.key.Address(), big.NewInt(params.Ether))
	r.send(sender, ping(0))
}

func TestFeesFollowASpikeUpToTheCeiling(t *testing.T) {
	r := newRig(t)
	r.config.MaxGasPrice = gwei(20)
	r.mineOn()
	sender := r.sender()
	r.proxy.SetRate(1, rpcfault.Dropped)
	result := r.begin(t.Context(), sender, ping(0))
	r.until(func() bool { return r.nonces() == 1 })

	r.proxy.SetBaseFee(gwei(15))
	r.until(func() bool {
		attempts := r.attempts()
		return attempts[len(attempts)-1].Tx.GasFeeCapIntCmp(gwei(15)) >= 0
	})
	r.proxy.SetBaseFee(gwei(21))
	r.chain.Mine()
	_, err := sender.Send(t.Context(), ping(1))
	require.ErrorContains(t, err, "ceiling of 20.000 gwei")
	for _, attempt := range r.attempts() {
		assert.LessOrEqual(t, attempt.Tx.GasFeeCapIntCmp(gwei(20)), 0)
	}

	r.proxy.SetBaseFee(gwei(15))
	r.proxy.SetRate(0, rpcfault.Dropped)
	require.NoError(t, result())
}

func TestAHaltedChainRaisesNoFee(t *testing.T) {
	r := newRig(t)
	r.chain.Hold(true)
	result := r.begin(t.Context(), r.sender(), ping(0))
	r.until(func() bool { return r.broadcasts() >= 3 })
	assert.Len(t, r.attempts(), 1)
	r.chain.Mine()
	require.NoError(t, result())
}

func TestAPayerIsNeverChargedMoreThanItAllows(t *testing.T) {
	r := newRig(t)
	sender, errTooMuch := r.sender(), errors.New("too much")
	_, err := sender.SendWith(t.Context(), once(0), relayer.SendOptions{Allow: func(*big.Int) error { return errTooMuch }})
	require.ErrorIs(t, err, errTooMuch)
	assert.Empty(t, r.attempts())

	var allowed *big.Int
	r.proxy.Force(rpcfault.Underpriced, 1)
	receipt, err := sender.SendWith(t.Context(), once(0), relayer.SendOptions{Allow: func(wei *big.Int) error {
		if allowed != nil {
			return errTooMuch
		}
		allowed = wei
		return nil
	}})
	require.ErrorContains(t, err, "withdrawn")
	assert.Negative(t, receipt.Cost.Cmp(allowed))
	r.send(sender, once(0))
}

type signerFunc struct {
	relayer.Signer
	sign func(*types.DynamicFeeTx) relayer.Signer
}

func (s signerFunc) SignTx(ctx context.Context, tx *types.Transaction) (*types.Transaction, error) {
	fields := &types.DynamicFeeTx{
		ChainID: tx.ChainId(), Nonce: tx.Nonce(), GasTipCap: tx.GasTipCap(), GasFeeCap: tx.GasFeeCap(), Gas: tx.Gas(), To: tx.To(), Data: tx.Data(),
	}
	signer := s.sign(fields)
	return signer.SignTx(ctx, types.NewTx(fields))
}

func TestASignerIsNotBelieved(t *testing.T) {
	r := newRig(t)
	for says, sign := range map[string]func(*types.DynamicFeeTx) relayer.Signer{
		"changed the transaction": func(tx *types.DynamicFeeTx) relayer.Signer { tx.Value = common.Big1; return r.key },
		"set to chain 1337":       func(tx *types.DynamicFeeTx) relayer.Signer { tx.ChainID = common.Big1; return r.key },
		"with the key of":         func(*types.DynamicFeeTx) relayer.Signer { return r.other },
	} {
		r.config.Signer = signerFunc{r.key, sign}
		_, err := r.sender().Send(t.Context(), ping(0))
		require.ErrorContains(t, err, says)
	}
	assert.Empty(t, r.attempts())
	assert.Zero(t, r.broadcasts())
}
