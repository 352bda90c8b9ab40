package relayer

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
)

// Signer holds the key of the account that pays for gas, here or on another machine. What it returns
// is checked before it is used.
type Signer interface {
	Address() common.Address
	// SignTx returns the transaction with a signature for its chain. It must not broadcast it.
	SignTx(ctx context.Context, tx *types.Transaction) (*types.Transaction, error)
}

// sign refuses anything but the transaction that was asked for, signed by the account.
func sign(ctx context.Context, signer Signer, unsigned *types.DynamicFeeTx) (*types.Transaction, error) {
	asked, scheme := types.NewTx(unsigned), types.LatestSignerForChainID(unsigned.ChainID)
	signed, err := signer.SignTx(ctx, asked)
	if err != nil {
		return nil, err
	}
	if signed.Type() != asked.Type() || signed.ChainId().Cmp(asked.ChainId()) != 0 || scheme.Hash(signed) != scheme.Hash(asked) {
		return nil, fmt.Errorf("the signer changed the transaction: check that it is set to chain %d, and edits no field", unsigned.ChainID)
	}
	if from, err := types.Sender(scheme, signed); err != nil || from != signer.Address() {
		return nil, fmt.Errorf("the signer did not sign with the key of %s", signer.Address())
	}
	return signed, nil
}
