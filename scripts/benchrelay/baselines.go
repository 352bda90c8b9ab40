package main

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/surety/surety/internal/chain"
)

const (
	batchSize   = 100
	receiptPoll = 10 * time.Millisecond
)

// presigned is the chain's limit: nothing is read, simulated, signed or saved while the clock runs.
func (b *bench) presigned(ctx context.Context, due docket) (func(context.Context) error, error) {
	signed, err := b.signAll(ctx, due)
	if err != nil {
		return nil, err
	}
	calls := make([]rpc.BatchElem, len(signed))
	for i, tx := range signed {
		raw, err := tx.MarshalBinary()
		if err != nil {
			return nil, err
		}
		calls[i] = rpc.BatchElem{Method: "eth_sendRawTransaction", Args: []any{hexutil.Bytes(raw)}, Result: new(string)}
	}
	node, err := rpc.DialContext(ctx, b.endpoint.URL)
	return func(ctx context.Context) error {
		defer node.Close()
		for batch := range slices.Chunk(calls, batchSize) {
			err := node.BatchCallContext(ctx, batch)
			for _, call := range batch {
				err = cmp.Or(err, call.Error)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}, err
}

// sendAndWait is the simplest relayer at its best: it gets a transaction into every block.
func (b *bench) sendAndWait(ctx context.Context, due docket) (func(context.Context) error, error) {
	signed, err := b.signAll(ctx, due)
	if err != nil {
		return nil, err
	}
	eth, err := ethclient.DialContext(ctx, b.endpoint.URL)
	return func(ctx context.Context) error {
		defer eth.Close()
		for _, tx := range signed {
			if err := eth.SendTransaction(ctx, tx); err != nil {
				return err
			}
			for mined := false; !mined && ctx.Err() == nil; {
				time.Sleep(receiptPoll)
				_, err := eth.TransactionReceipt(ctx, tx.Hash())
				mined = err == nil
			}
		}
		return ctx.Err()
	}, err
}

func (b *bench) signAll(ctx context.Context, due docket) ([]*types.Transaction, error) {
	nonce, err := b.nonce(ctx)
	if err != nil {
		return nil, err
	}
	var gas uint64
	signed := make([]*types.Transaction, len(due.cases))
	for i, c := range due.cases {
		call := b.Client.ToEscrow(chain.Escrow.PackSettle(c.Pact, c.ID))
		if i == 0 {
			if gas, err = chain.Estimate(ctx, b.Chain.Node, b.payer.Address(), call); err != nil {
				return nil, err
			}
		}
		if signed[i], err = b.payer.SignTx(ctx, types.NewTx(&types.DynamicFeeTx{
			ChainID: big.NewInt(chain.GethDevChainID), Nonce: nonce + uint64(i), To: call.To, Data: call.Data,
			Gas: gas + gas/4, GasTipCap: big.NewInt(params.GWei), GasFeeCap: big.NewInt(1000 * params.GWei),
		})); err != nil {
			return nil, err
		}
	}
	return signed, nil
}
