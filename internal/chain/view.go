package chain

import (
	"context"
	"fmt"
	"math/big"
	"sync"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
)

const pageSize = 500

// Client reads one deployment.
type Client struct {
	Network
	Node *rpc.Client

	pacts sync.Map // the last reading of each pact, by id
}

// Connect returns a client once it has seen that the node has the network's chain and escrow.
func Connect(ctx context.Context, node *rpc.Client, network Network) (*Client, error) {
	id, err := ID(ctx, node)
	if err != nil {
		return nil, err
	}
	if id != network.ChainID {
		return nil, fmt.Errorf("the node is on chain %d, but the network is on chain %d: check --rpc-url",
			id, network.ChainID)
	}
	deployed, err := HasCode(ctx, node, network.Escrow)
	if err != nil {
		return nil, err
	}
	if !deployed {
		return nil, fmt.Errorf("chain %d has no escrow at %s: run `surety deploy`", id, network.Escrow)
	}
	return &Client{Network: network, Node: node}, nil
}

// View reads the contracts as of one block, so that all its answers agree with each other.
type View struct {
	*Client
	Block Block
}

// Now returns a view of the latest block.
func (c *Client) Now(ctx context.Context) (View, error) { return c.at(ctx, Latest) }

// Final returns a view of the newest block that will not be undone.
func (c *Client) Final(ctx context.Context) (View, error) { return c.at(ctx, c.Finality) }

func (c *Client) at(ctx context.Context, tag Tag) (View, error) {
	head, err := Head(ctx, c.Node, tag)
	return View{Client: c, Block: head}, err
}

func read[T any](ctx context.Context, v View, call ethereum.CallMsg, unpack func([]byte) (T, error)) (T, error) {
	var result hexutil.Bytes
	if err := v.Node.CallContext(ctx, &result, "eth_call", callArgs(call), v.Block.Pin()); err != nil {
		var none T
		return none, Plain(err)
	}
	return unpack(result)
}

func callArgs(call ethereum.CallMsg) any {
	return map[string]any{"to": call.To, "data": hexutil.Bytes(call.Data)}
}

// Try returns why a call that anyone may send would be refused.
func (v View) Try(ctx context.Context, call ethereum.CallMsg) error {
	_, err := read(ctx, v, call, func(result []byte) ([]byte, error) { return result, nil })
	return err
}

// readAll gathers a paged list.
func readAll[T any](
	ctx context.Context, v View, page func(offset, limit *big.Int) ethereum.CallMsg, unpack func([]byte) ([]T, error),
) ([]T, error) {
	var all []T
	for {
		items, err := read(ctx, v, page(big.NewInt(int64(len(all))), big.NewInt(pageSize)), unpack)
		if err != nil {
			return nil, err
		}
		all = append(all, items...)
		if len(items) < pageSize {
			return all, nil
		}
	}
}
