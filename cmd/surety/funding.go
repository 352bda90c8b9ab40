package main

import (
	"context"
	"fmt"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/units"
)

// postSteps returns the steps that move an amount from the account's wallet into its bond.
func (s *session) postSteps(ctx context.Context, view chain.View, bond bindings.BondRef, amount units.USDC) ([]step, error) {
	balance, err := view.Balance(ctx, bond.Owner)
	if err != nil {
		return nil, err
	}
	if balance < amount {
		wayOut := "send it " + (amount - balance).String()
		if chain.IsLocal(view.ChainID) {
			wayOut = fmt.Sprintf("run `surety wallet faucet %s`", (amount - balance).Decimal())
		}
		return nil, fmt.Errorf("this needs %s in the wallet of %s, which has %s: %s", amount, s.name(bond.Owner), balance, wayOut)
	}
	calls, err := party.Post(ctx, view, bond, amount)
	if err != nil {
		return nil, err
	}
	post := step{what: fmt.Sprintf("move %s from the wallet into bond %s", amount, s.bondName(bond)), call: calls[len(calls)-1]}
	if len(calls) == 1 {
		return []step{post}, nil
	}
	post.dependent = true
	return []step{{what: fmt.Sprintf("allow the escrow %s to take %s", view.Escrow, amount), call: calls[0]}, post}, nil
}

// funded returns a step that takes an amount from a bond, after any steps that post what the bond
// lacks from the account's wallet. Nothing is posted for a step that would be refused anyway.
func (s *session) funded(ctx context.Context, view chain.View, ref bindings.BondRef, amount units.USDC, spend step) ([]step, error) {
	address, err := s.address(ctx)
	if err != nil {
		return nil, err
	}
	bond, err := view.Bond(ctx, ref.ID())
	if err != nil {
		return nil, err
	}
	if bond.Free >= amount || ref.Owner != address {
		return []step{spend}, nil
	}
	if err := s.simulateCall(ctx, spend.call); err != nil && !lacksFunds(err) {
		return nil, err
	}
	steps, err := s.postSteps(ctx, view, ref, amount-bond.Free)
	if err != nil {
		return nil, err
	}
	spend.dependent = true
	return append(steps, spend), nil
}

func lacksFunds(err error) bool {
	_, tooLittle := revertCause[bindings.EscrowInsufficientFree](err)
	_, noBond := revertCause[bindings.EscrowUnknownBond](err)
	return tooLittle || noBond
}
