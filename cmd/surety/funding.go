package main

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/units"
)

// postSteps returns the steps that move an amount from the account's wallet into a bond: its own,
// or another owner's that exists.
func (s *session) postSteps(ctx context.Context, view chain.View, bond bindings.BondRef, amount units.USDC) ([]step, error) {
	payer, err := s.address(ctx)
	if err != nil {
		return nil, err
	}
	if err := s.checkBalance(ctx, view, payer, amount); err != nil {
		return nil, err
	}
	calls, err := party.Post(ctx, view, bindings.BondRef{Owner: payer, Name: bond.Name}, amount)
	if err != nil {
		return nil, err
	}
	needsApproval := len(calls) > 1
	post := step{what: fmt.Sprintf("move %s from the wallet into bond %s", amount, s.bondName(bond)), call: calls[len(calls)-1]}
	switch {
	case bond.Owner != payer:
		post.what = fmt.Sprintf("give %s to bond %s, which only %s can withdraw", amount, s.bondName(bond), s.nameAndAddress(bond.Owner))
		post.call = view.ToEscrow(chain.Escrow.PackPostFor(bond.Owner, bond.Name, amount.Big()))
	case s.flags.Bool("authorize") || (s.via != nil && needsApproval): // no sponsor can send an approval
		post.signedCall, err = s.authorizedPost(ctx, view, bond.Name, amount)
		return []step{post}, err
	}
	if !needsApproval {
		return []step{post}, nil
	}
	post.dependent = true
	return []step{{what: fmt.Sprintf("allow the escrow %s to take %s", view.Escrow, amount), call: calls[0]}, post}, nil
}

func (s *session) checkBalance(ctx context.Context, view chain.View, payer common.Address, amount units.USDC) error {
	balance, err := view.Balance(ctx, payer)
	if err != nil || balance >= amount {
		return err
	}
	wayOut := "send it " + (amount - balance).String()
	if chain.IsLocal(view.ChainID) {
		wayOut = fmt.Sprintf("run `surety wallet faucet %s`", (amount - balance).Decimal())
	}
	return fmt.Errorf("this needs %s in the wallet of %s, which has %s: %s", amount, s.name(payer), balance, wayOut)
}

// authorizedPost returns the signedCall of a post that needs no approval.
func (s *session) authorizedPost(
	ctx context.Context, view chain.View, name string, amount units.USDC,
) (func(*keys.Key) (ethereum.CallMsg, error), error) {
	token, err := view.TokenDomain(ctx)
	if err != nil {
		return nil, fmt.Errorf("a deposit cannot be signed, so post it with your own ETH and no --authorize: %w", err)
	}
	return func(key *keys.Key) (ethereum.CallMsg, error) {
		return party.PostAuthorized(view.Network, token, key, name, amount, presentTime(view.Block).Add(requestLife))
	}, nil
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
	return chain.RevertsWith[*bindings.EscrowInsufficientFree](err) || chain.RevertsWith[*bindings.EscrowUnknownBond](err)
}
