package party

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/surety/surety/internal/chain"
)

// Deploy returns the calls of those creations whose contracts are not on the chain yet, so a
// deployment that broke off can simply be run again.
func Deploy(ctx context.Context, node *rpc.Client, creations []chain.Creation) ([]ethereum.CallMsg, error) {
	hasProxy, err := chain.HasCode(ctx, node, chain.Create2Proxy)
	if err != nil {
		return nil, err
	}
	if !hasProxy {
		return nil, fmt.Errorf("the chain has no CREATE2 proxy at %s: use Base, anvil or `surety dev`", chain.Create2Proxy)
	}
	var calls []ethereum.CallMsg
	for _, creation := range creations {
		deployed, err := chain.HasCode(ctx, node, creation.Address)
		if err != nil {
			return nil, err
		}
		if !deployed {
			calls = append(calls, creation.Call)
		}
	}
	return calls, nil
}
