package relayer

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/surety/surety/internal/chain"
)

const (
	// replaceAfter is how long an attempt may wait before one with higher fees takes its place.
	replaceAfter = 30 * time.Second
	// maxAttempts bounds the fees: each attempt offers a quarter more than the last.
	maxAttempts = 8

	firstPoll   = 2 * time.Millisecond
	slowestPoll = time.Second
)

// ErrUndecided means that a transaction was broadcast and its fate is not known. It may still be
// mined, so read the contract's state before doing the same thing again.
var ErrUndecided = errors.New("the transaction was sent, but has not been seen in a block")

// Sender gets one account's transactions mined, one at a time. It is safe for concurrent use, but
// nothing else should send from the account meanwhile.
type Sender struct {
	node    *rpc.Client
	eth     *ethclient.Client
	signer  Signer
	chainID *big.Int
	mu      sync.Mutex
}

// NewSender returns a sender whose transactions are valid on one chain only.
func NewSender(node *rpc.Client, chainID uint64, signer Signer) *Sender {
	return &Sender{node: node, eth: ethclient.NewClient(node), signer: signer, chainID: new(big.Int).SetUint64(chainID)}
}

// Simulate returns the gas that a call would use now, or why it would be refused.
func (s *Sender) Simulate(ctx context.Context, call ethereum.CallMsg) (uint64, error) {
	call.From = s.signer.Address()
	gas, err := s.eth.EstimateGas(ctx, call)
	return gas, chain.Plain(err)
}

// Send simulates a call, and returns once it has been mined and has succeeded. Only the call's To
// and Data are read. Any error but ErrUndecided means that the call changed nothing.
func (s *Sender) Send(ctx context.Context, call ethereum.CallMsg) (*types.Receipt, error) {
	return s.SendWithin(ctx, call, func(*big.Int) error { return nil })
}

// SendWithin is Send for a payer with a budget. Before each attempt it tells allow the most wei
// that its gas could cost, and gives up if allow refuses. A transaction that was mined and reverted
// has been paid for, so its receipt comes with the error.
func (s *Sender) SendWithin(ctx context.Context, call ethereum.CallMsg, allow func(wei *big.Int) error) (*types.Receipt, error) {
	s.mu.Lock()
	defer s.mu.Unlock()

	call = ethereum.CallMsg{To: call.To, Data: call.Data}
	tx, err := s.prepare(ctx, call)
	if err != nil {
		return nil, err
	}
	receipt, err := s.mine(ctx, tx, allow)
	if err != nil {
		return nil, err
	}
	if receipt.Status != types.ReceiptStatusSuccessful {
		// A receipt gives no reason, but the state that it met most likely refuses the call still.
		if _, err := s.Simulate(ctx, call); err != nil {
			return receipt, fmt.Errorf("transaction %s reverted: %w", receipt.TxHash, err)
		}
		return receipt, fmt.Errorf("transaction %s reverted", receipt.TxHash)
	}
	return receipt, nil
}

func (s *Sender) prepare(ctx context.Context, call ethereum.CallMsg) (*types.DynamicFeeTx, error) {
	gas, err := s.Simulate(ctx, call)
	if err != nil {
		return nil, err
	}
	// The mined count, not the pending one: a stuck transaction is then replaced, not queued behind.
	nonce, err := s.eth.NonceAt(ctx, s.signer.Address(), nil)
	if err != nil {
		return nil, chain.Plain(err)
	}
	head, err := chain.Head(ctx, s.node, chain.Latest)
	if err != nil {
		return nil, err
	}
	tip, err := s.eth.SuggestGasTipCap(ctx)
	if err != nil {
		return nil, chain.Plain(err)
	}
	return &types.DynamicFeeTx{
		ChainID: s.chainID, Nonce: nonce, To: call.To, Data: call.Data,
		Gas:       max(gas, min(gas+gas/4, params.MaxTxGas)), // the state may change before it is mined
		GasTipCap: tip,
		GasFeeCap: new(big.Int).Add(tip, new(big.Int).Lsh(head.BaseFee, 1)),
	}, nil
}

// mine broadcasts attempts under one nonce until any of them has a receipt.
func (s *Sender) mine(ctx context.Context, next *types.DynamicFeeTx, allow func(*big.Int) error) (*types.Receipt, error) {
	var sent []common.Hash
	var refusal error
	for range maxAttempts {
		tx, err := sign(ctx, s.signer, next)
		if err != nil {
			return nil, err
		}
		if refusal = allow(tx.Cost()); refusal != nil {
			break
		}
		next.GasTipCap, next.GasFeeCap = raise(next.GasTipCap), raise(next.GasFeeCap)

		err = s.eth.SendTransaction(ctx, tx)
		switch {
		case says(err, "underpriced"):
			refusal = err
			continue
		case says(err, "insufficient funds") && len(sent) == 0:
			return nil, fmt.Errorf("%s has too little ETH for gas: send it some", s.signer.Address())
		case says(err, "nonce too low") && len(sent) == 0:
			return nil, fmt.Errorf("another transaction from %s came first: try again", s.signer.Address())
		}
		// Any other error may have come after the node took the transaction.
		sent, refusal = append(sent, tx.Hash()), err
		if receipt := s.await(ctx, sent); receipt != nil {
			return receipt, nil
		}
		if ctx.Err() != nil {
			break
		}
	}
	if len(sent) == 0 {
		return nil, chain.Plain(refusal)
	}
	return nil, errors.Join(fmt.Errorf("%w: %s", ErrUndecided, sent[len(sent)-1]), chain.Plain(refusal), ctx.Err())
}

// await polls for a receipt of any attempt, and returns nil when it is time for the next. A node's
// error here, such as that it is still indexing, means only that the answer is not known yet.
func (s *Sender) await(ctx context.Context, attempts []common.Hash) *types.Receipt {
	ctx, cancel := context.WithTimeout(ctx, replaceAfter)
	defer cancel()
	for pause := firstPoll; ; pause = min(pause+pause/2, slowestPoll) {
		for _, hash := range attempts {
			receipt, err := s.eth.TransactionReceipt(ctx, hash)
			if err != nil {
				continue
			}
			// A node can show a receipt before its latest state has the transaction, and the caller's
			// next call would then be simulated without it.
			if head, err := chain.Head(ctx, s.node, chain.Latest); err == nil && head.Number >= receipt.BlockNumber.Uint64() {
				return receipt
			}
		}
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(pause):
		}
	}
}

// raise adds a quarter, well over the tenth that a replacement needs.
func raise(fee *big.Int) *big.Int {
	raised := new(big.Int).Rsh(fee, 2)
	return raised.Add(raised, fee).Add(raised, common.Big1)
}

func says(err error, words string) bool {
	return err != nil && strings.Contains(strings.ToLower(err.Error()), words)
}
