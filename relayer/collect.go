package relayer

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/surety/surety/internal/chain"
)

// wireReceipt has the L1 fee, which go-ethereum's type leaves out.
type wireReceipt struct {
	Status, GasUsed          hexutil.Uint64
	EffectiveGasPrice, L1Fee hexutil.Big
}

// collect answers the callers whose nonces have been used, by whichever attempt has a receipt.
func (s *Sender) collect(ctx context.Context) error {
	// A receipt has no deadline, so the relayer's own wait a while behind calls that could be sent.
	all := len(s.mostUrgent()) == 0 || time.Since(s.collectedAt) >= s.config.Patience
	if all {
		s.collectedAt = time.Now()
	}
	used, _ := s.split()
	awaited := slices.DeleteFunc(slices.Clone(used), func(sl *slot) bool { return !sl.isAwaited() || (!all && sl.job.action != "") })
	// A few at a time, since a receipt comes with all its logs.
	for some := range slices.Chunk(awaited, launchSize) {
		if err := s.collectFor(ctx, some); err != nil {
			return err
		}
	}
	return nil
}

func (s *Sender) collectFor(ctx context.Context, awaited []*slot) error {
	var calls []rpc.BatchElem
	for _, sl := range awaited {
		for _, attempt := range sl.attempts {
			calls = append(calls, rpc.BatchElem{Method: "eth_getTransactionReceipt", Args: []any{attempt.Tx.Hash()}, Result: new(*wireReceipt)})
		}
	}
	if err := s.config.Node.BatchCallContext(ctx, calls); err != nil {
		return chain.Plain(err)
	}
	for _, sl := range awaited {
		// A call's error, such as that the node is still indexing, means only that it does not know yet.
		own := calls[:len(sl.attempts)]
		calls = calls[len(own):]
		if i := slices.IndexFunc(own, func(c rpc.BatchElem) bool { return *c.Result.(**wireReceipt) != nil }); i >= 0 {
			s.answer(sl, sl.attempts[i].Tx, *own[i].Result.(**wireReceipt))
		} else {
			s.miss(sl)
		}
	}
	return nil
}

func (s *Sender) answer(sl *slot, mined *types.Transaction, wire *wireReceipt) {
	cost := new(big.Int).SetUint64(uint64(wire.GasUsed))
	receipt := &Receipt{
		TxHash: mined.Hash(), GasUsed: uint64(wire.GasUsed),
		Cost: cost.Mul(cost, wire.EffectiveGasPrice.ToInt()).Add(cost, wire.L1Fee.ToInt()),
	}
	var err error
	switch {
	case s.isBlank(mined) && !s.isBlank(sl.attempts[0].Tx):
		err = fmt.Errorf("the call was withdrawn by transaction %s, since it could not be mined as it was", mined.Hash())
	case uint64(wire.Status) != types.ReceiptStatusSuccessful:
		err = fmt.Errorf("transaction %s reverted", mined.Hash())
	}
	sl.job.resolve(receipt, err)
	sl.job = nil
}

// miss allows for a node whose receipts lag, and for an attempt that another process made. After
// that it cannot be known whether one of ours used the nonce.
func (s *Sender) miss(sl *slot) {
	switch {
	case sl.missedAt.IsZero():
		sl.missedAt, s.loaded = time.Now(), false
	case time.Since(sl.missedAt) >= s.config.Patience:
		sl.job.resolve(nil, fmt.Errorf("%w: nonce %d has been used, but the node has no receipt for %s", ErrUndecided, sl.nonce(), sl.last().Hash()))
		sl.job = nil
	}
}
