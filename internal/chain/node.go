package chain

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"net/http"
	"net/url"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
)

const requestTimeout = time.Minute

// Block is the part of a header that Surety reads. Its hash is the one that the node served,
// since go-ethereum cannot recompute every chain's.
type Block struct {
	Number  uint64
	Hash    common.Hash
	Time    time.Time
	BaseFee *big.Int
}

// Dial returns a client for a node. No error of the client holds the URL's path or query, where
// providers put their API keys, once it has been through Plain.
func Dial(ctx context.Context, rpcURL string) (*rpc.Client, error) {
	parsed, err := url.Parse(rpcURL)
	if err != nil || parsed.Host == "" {
		return nil, errors.New("the RPC URL must look like http://127.0.0.1:8545")
	}
	node, err := rpc.DialOptions(ctx, rpcURL, rpc.WithHTTPClient(&http.Client{Timeout: requestTimeout}))
	return node, Plain(err)
}

// Plain turns a node's error into a Revert if it is one, and otherwise strips it of the node's URL.
func Plain(err error) error {
	if revert := asRevert(err); revert != nil {
		return revert
	}
	if request, ok := errors.AsType[*url.Error](err); ok {
		host := "the node"
		if parsed, err := url.Parse(request.URL); err == nil {
			host += " at " + parsed.Host
		}
		return fmt.Errorf("%s does not answer: %w", host, request.Err)
	}
	return err
}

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

// Head returns the block that a tag names.
func Head(ctx context.Context, node *rpc.Client, tag Tag) (Block, error) {
	return block(ctx, node, string(tag))
}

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
