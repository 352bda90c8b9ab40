package party

import (
	"context"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/units"
)

// MaxBondNameBytes is the escrow's limit.
const MaxBondNameBytes = 64

// Post returns the step that moves an amount from the account's wallet into its bond, after an
// approval if the escrow needs one.
func (a Actor) Post(ctx context.Context, name string, amount units.USDC) ([]Step, error) {
	if name == "" || len(name) > MaxBondNameBytes { // the escrow would say so only after the approval
		return nil, Refusef("a bond's name must have 1 to %d bytes", MaxBondNameBytes)
	}
	if err := a.checkBalance(ctx, amount); err != nil {
		return nil, err
	}
	bond := bindings.BondRef{Owner: a.Address, Name: name}
	calls, err := Post(ctx, a.View, bond, amount)
	if err != nil {
		return nil, err
	}
	post := Step{What: fmt.Sprintf("move %s from the wallet into bond %s", amount, a.BondName(bond)), Call: calls[len(calls)-1]}
	if len(calls) == 1 {
		return []Step{post}, nil
	}
	post.Dependent = true
	return []Step{{What: fmt.Sprintf("allow the escrow %s to take %s", a.View.Escrow, amount), Call: calls[0]}, post}, nil
}

func (a Actor) checkBalance(ctx context.Context, amount units.USDC) error {
	balance, err := a.View.Balance(ctx, a.Address)
	if err != nil || balance >= amount {
		return err
	}
	wayOut := "send it " + (amount - balance).String()
	if chain.IsLocal(a.View.ChainID) {
		wayOut = fmt.Sprintf("run `surety wallet faucet %s`", (amount - balance).Decimal())
	}
	return Refusef("this needs %s in the wallet of %s, which has %s: %s", amount, a.Name(a.Address), balance, wayOut)
}

// Withdraw returns the step that pays an amount out of one of the account's bonds.
func (a Actor) Withdraw(bond chain.Bond, amount units.USDC, to common.Address) (Step, error) {
	if slices.Contains([]common.Address{a.View.Token, a.View.Anchors, a.View.Forwarder}, to) {
		return Step{}, Refusef("money sent to the contract %s would be lost: name another recipient", to)
	}
	if amount > bond.Free {
		return Step{}, Refusef("bond %s has only %s free, and %s pledged: `surety status` tells when pledges return",
			a.BondName(bond.Ref()), bond.Free, bond.Pledged)
	}
	return a.move(chain.Escrow.PackWithdraw(bond.Name, to, amount.Big()),
		"send %s from bond %s to %s", amount, a.BondName(bond.Ref()), NameAndAddress(a.Name, to)).Step, nil
}

// NameAndAddress is for where money goes, and a name alone would not do.
func NameAndAddress(names chain.Names, address common.Address) string {
	if name := names(address); name != address.Hex() {
		return fmt.Sprintf("%s (%s)", name, address)
	}
	return address.Hex()
}

// ExistingBond is View.Bond, but fails for a bond to which nothing was ever posted.
func ExistingBond(ctx context.Context, view chain.View, ref bindings.BondRef) (chain.Bond, error) {
	bond, err := view.Bond(ctx, ref.ID())
	if err == nil && bond.Owner != ref.Owner {
		err = &chain.Revert{Cause: &bindings.EscrowUnknownBond{Owner: ref.Owner, Name: ref.Name}}
	}
	return bond, err
}
