package party

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/units"
)

// Step is one transaction, with what its sender is told of it.
type Step struct {
	What      string // completes "This will ...", with the amounts and the parties
	Call      ethereum.CallMsg
	Dependent bool // it can be simulated only once the steps before it are mined
}

// Move is a step that may take from a bond's free balance, as a deposit does.
type Move struct {
	Step
	From  bindings.BondRef
	Takes units.USDC
}

// Actor builds one account's steps, so that the commands and the console send and say the same.
type Actor struct {
	View    chain.View
	Address common.Address

	Name     chain.Names
	BondName func(bindings.BondRef) string
}

func (a Actor) move(data []byte, format string, args ...any) Move {
	return Move{Step: Step{Call: a.View.ToEscrow(data), What: fmt.Sprintf(format, args...)}}
}

func (m Move) taking(amount units.USDC, from bindings.BondRef) Move {
	m.Takes, m.From = amount, from
	return m
}

// Simulate reports why the account's call would be refused now.
func (a Actor) Simulate(ctx context.Context, call ethereum.CallMsg) error {
	_, err := chain.Estimate(ctx, a.View.Node, a.Address, call)
	return err
}

// May reports why a move would be refused even if its bond had enough.
func (a Actor) May(ctx context.Context, m Move) error {
	err := a.Simulate(ctx, m.Call)
	if m.Takes > 0 && (chain.RevertsWith[*bindings.EscrowInsufficientFree](err) || chain.RevertsWith[*bindings.EscrowUnknownBond](err)) {
		return nil
	}
	return err
}

// Shortfall returns what the account must post before a move. It fails for a move that would be
// refused anyway, so that nothing is posted in vain.
func (a Actor) Shortfall(ctx context.Context, m Move) (units.USDC, error) {
	if m.Takes == 0 || m.From.Owner != a.Address {
		return 0, nil
	}
	bond, err := a.View.Bond(ctx, m.From.ID())
	if err != nil || bond.Free >= m.Takes {
		return 0, err
	}
	return m.Takes - bond.Free, a.May(ctx, m)
}
