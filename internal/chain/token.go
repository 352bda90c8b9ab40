package chain

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"
)

const (
	usdcDecimals  = 6
	testTokenName = "Test USDC"
)

// CheckToken reports why an escrow cannot be deployed for the token.
func CheckToken(ctx context.Context, node *rpc.Client, token common.Address) error {
	hasCode, err := HasCode(ctx, node, token)
	if err != nil {
		return err
	}
	if !hasCode {
		return fmt.Errorf("there is no contract at %s on this chain", token)
	}
	view, err := (&Client{Node: node}).Now(ctx)
	if err != nil {
		return err
	}
	decimals, err := read(ctx, view, to(token, Token.PackDecimals()), Token.UnpackDecimals)
	if err != nil {
		return fmt.Errorf("%s does not tell its decimals, as a token would: %w", token, err)
	}
	if decimals != usdcDecimals {
		return fmt.Errorf("the token at %s has %d decimals, and USDC has %d", token, decimals, usdcDecimals)
	}
	return nil
}

// HasTestToken reports whether the network's token goes by the name of the one that anyone may mint.
func (v View) HasTestToken(ctx context.Context) (bool, error) {
	name, err := read(ctx, v, v.ToToken(Token.PackName()), Token.UnpackName)
	return name == testTokenName, err
}
