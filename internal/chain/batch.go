package chain

import (
	"context"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
)

// batch gathers reads of one block, so that they share requests.
type batch struct {
	view  View
	calls []rpc.BatchElem
	then  []func(rpc.BatchElem)
}

// queue adds a read. Its result goes to use, which may queue more. The first error goes to failure.
func queue[T any](b *batch, failure *error, call ethereum.CallMsg, unpack func([]byte) (T, error), use func(T)) {
	result := new(hexutil.Bytes)
	b.calls = append(b.calls, rpc.BatchElem{Method: "eth_call", Args: []any{callArgs(call), b.view.Block.Pin()}, Result: result})
	b.then = append(b.then, func(answered rpc.BatchElem) {
		if *failure == nil {
			*failure = Plain(answered.Error)
		}
		if *failure != nil {
			return
		}
		var value T
		if value, *failure = unpack(*result); *failure == nil {
			use(value)
		}
	})
}

// run makes the reads, and those that they lead to. Its error is about them all.
func (b *batch) run(ctx context.Context) error {
	for len(b.calls) > 0 {
		calls, then := b.calls, b.then
		b.calls, b.then = nil, nil
		if err := b.view.Node.BatchCallContext(ctx, calls); err != nil {
			return Plain(err)
		}
		for i, call := range calls {
			then[i](call)
		}
	}
	return nil
}
