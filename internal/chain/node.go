package chain

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"net/url"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/surety/surety/internal/failover"
	"github.com/surety/surety/internal/secreturl"
)

// Block is the part of a header that Surety reads. Its hash is the one that the node served,
// since go-ethereum cannot recompute every chain's.
type Block struct {
	Number  uint64
	Hash    common.Hash
	Time    time.Time
	BaseFee *big.Int
}

// Dial returns a client for the nodes at some URLs, separated by commas, which stand in for each other.
func Dial(ctx context.Context, rpcURLs string) (*rpc.Client, error) {
	return failover.Dial(ctx, failover.Config{URLs: rpcURLs})
}

// Plain turns a node's error into a Revert if it is one, and otherwise strips it of any URL.
func Plain(err error) error {
	if revert := asRevert(err); revert != nil {
		return revert
	}
	if unanswered, ok := errors.AsType[*failover.Error](err); ok {
		return unanswered
	}
	// A caller of the relayer package may have dialled by itself.
	if request, ok := errors.AsType[*url.Error](err); ok {
		if node, ok := secreturl.Parse(request.URL); ok {
			return silence{node, request.Err}
		}
		return request.Err
	}
	return err
}

// silence is why a node did not answer. A resolver's error quotes the host, which may hold a key.
type silence struct {
	node  secreturl.URL
	cause error
}

func (s silence) Error() string {
	return fmt.Sprintf("the node at %s does not answer: %s", s.node, s.node.Redact(s.cause.Error()))
}

func (s silence) Unwrap() error { return s.cause }

// ID returns the id of the node's chain.
func ID(ctx context.Context, node *rpc.Client) (uint64, error) {
	var id hexutil.Uint64
	err := node.CallContext(ctx, &id, "eth_chainId")
	return uint64(id), Plain(err)
}

// HasCode reports whether a contract is at the address.
func HasCode(ctx context.Context, node *rpc.Client, address common.Address) (bool, error) {
	var code hexutil.Bytes
	err := node.CallContext(ctx, &code, "eth_getCode", address, Latest)
	return len(code) > 0, Plain(err)
}

// Estimate returns the gas that an account's call would need now, or why it would be refused.
func Estimate(ctx context.Context, node *rpc.Client, from common.Address, call ethereum.CallMsg) (uint64, error) {
	var gas hexutil.Uint64
	args := map[string]any{"from": from, "to": call.To, "data": hexutil.Bytes(call.Data)}
	err := node.CallContext(ctx, &gas, "eth_estimateGas", args, Latest)
	return uint64(gas), Plain(err)
}

// Head returns the block that a tag names.
func Head(ctx context.Context, node *rpc.Client, tag Tag) (Block, error) {
	return block(ctx, node, string(tag))
}

// Follows reports whether an earlier block is still in the node's chain.
func Follows(ctx context.Context, node *rpc.Client, earlier Block) (bool, error) {
	now, err := block(ctx, node, hexutil.EncodeUint64(earlier.Number))
	return now.Hash == earlier.Hash, err
}

// Pin names the block in a request, so that a node which lacks it says so.
func (b Block) Pin() any { return map[string]any{"blockHash": b.Hash} }

func block(ctx context.Context, node *rpc.Client, which string) (Block, error) {
	var header *struct {
		Number    hexutil.Uint64 `json:"number"`
		Hash      common.Hash    `json:"hash"`
		Timestamp hexutil.Uint64 `json:"timestamp"`
		BaseFee   hexutil.Big    `json:"baseFeePerGas"`
	}
	if err := node.CallContext(ctx, &header, "eth_getBlockByNumber", which, false); err != nil {
		return Block{}, Plain(err)
	}
	if header == nil {
		return Block{}, fmt.Errorf("the node has no block %s", which)
	}
	return Block{
		Number:  uint64(header.Number),
		Hash:    header.Hash,
		Time:    time.Unix(int64(header.Timestamp), 0).UTC(),
		BaseFee: header.BaseFee.ToInt(),
	}, nil
}
