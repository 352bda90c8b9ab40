package main

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/units"
)

// actor builds the account's steps as of a view.
func (s *session) actor(ctx context.Context, view chain.View) (party.Actor, error) {
	address, err := s.address(ctx)
	return party.Actor{View: view, Address: address, Name: s.name, BondName: s.bondName}, err
}

func stepsOf(built ...party.Step) []step {
	steps := make([]step, len(built))
	for i, b := range built {
		steps[i] = step{what: b.What, call: b.Call, dependent: b.Dependent}
	}
	return steps
}

// postSteps returns the steps that move an amount from the account's wallet into a bond: its own,
// or another owner's that exists.
func (s *session) postSteps(ctx context.Context, view chain.View, bond bindings.BondRef, amount units.USDC) ([]step, error) {
	payer, err := s.actor(ctx, view)
	if err != nil {
		return nil, err
	}
	built, err := payer.Post(ctx, bond.Name, amount)
	if err != nil {
		return nil, err
	}
	steps := stepsOf(built...)
	switch post, needsApproval := &steps[len(steps)-1], len(steps) > 1; {
	case bond.Owner != payer.Address:
		post.what = fmt.Sprintf("give %s to bond %s, which only %s can withdraw", amount, s.bondName(bond), s.nameAndAddress(bond.Owner))
		post.call = view.ToEscrow(chain.Escrow.PackPostFor(bond.Owner, bond.Name, amount.Big()))
	case s.flags.Bool("authorize") || (s.via != nil && needsApproval): // no sponsor can send an approval
		post.dependent = false
		post.signedCall, err = s.authorizedPost(ctx, view, bond.Name, amount)
		return []step{*post}, err
	}
	return steps, nil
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

// funded returns a move's step, after any steps that post what its bond lacks from the account's wallet.
func (s *session) funded(ctx context.Context, view chain.View, move party.Move) ([]step, error) {
	actor, err := s.actor(ctx, view)
	if err != nil {
		return nil, err
	}
	lacking, err := actor.Shortfall(ctx, move)
	if err != nil || lacking == 0 {
		return stepsOf(move.Step), err
	}
	steps, err := s.postSteps(ctx, view, move.From, lacking)
	move.Dependent = true
	return append(steps, stepsOf(move.Step)...), err
}
