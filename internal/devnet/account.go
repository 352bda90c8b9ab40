package devnet

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/relayer"
)

// Account is a named key.
type Account struct {
	Name string
	*keys.Key
	Private *ecdsa.PrivateKey // worthless outside this net
	sender  *relayer.Sender
}

// Account returns the account with a name, or nil.
func (n *Net) Account(name string) *Account {
	if i := slices.IndexFunc(n.Accounts, func(a *Account) bool { return a.Name == name }); i >= 0 {
		return n.Accounts[i]
	}
	return nil
}

func (n *Net) contact(name string) (common.Address, error) {
	if account := n.Account(name); account != nil {
		return account.Address(), nil
	}
	return common.Address{}, fmt.Errorf("%.64q is neither an address nor an account of this net", name)
}

// Send gets calls mined, in order.
func (a *Account) Send(ctx context.Context, calls ...ethereum.CallMsg) error {
	for _, call := range calls {
		if _, err := a.sender.Send(ctx, call); err != nil {
			return err
		}
	}
	return nil
}

// Mint puts test USDC in an account's wallet.
func (n *Net) Mint(ctx context.Context, to *Account, amount units.USDC) error {
	return to.Send(ctx, n.Client.ToToken(chain.Token.PackMint(to.Address(), amount.Big())))
}
