package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/relayer"
)

// errDryRun ends a command with success, once transact has said what it would have done.
var errDryRun = errors.New("dry run")

// step is one transaction that a command means to send.
type step struct {
	what      string // completes "This will ...", with the amounts and the parties
	call      ethereum.CallMsg
	dependent bool // it can be simulated only once the steps before it are mined

	// signedCall takes the place of call if that holds the account's consent. A node could act on
	// a consent that it was shown, so none is made, or simulated, before the user has agreed.
	signedCall func(*keys.Key) (ethereum.CallMsg, error)
}

// transaction is a step as a result shows it. In a dry run it has no hash.
type transaction struct {
	What string      `json:"what"`
	Hash common.Hash `json:"hash,omitzero"`
}

// transact simulates the steps, says what they will do, asks, and has each mined in turn. With
// --dry-run it prints them as the command's result, and returns errDryRun.
func (s *session) transact(ctx context.Context, steps ...step) ([]transaction, error) {
	planned := make([]transaction, len(steps))
	for i, step := range steps {
		planned[i].What = step.what
		if !step.dependent && step.signedCall == nil {
			if err := s.simulateCall(ctx, step.call); err != nil {
				return nil, err
			}
		}
	}
	if s.flags.Bool("dry-run") {
		result := map[string]any{"dryRun": true, "transactions": planned}
		if err := s.print(result, func(p *page) { listSteps(p, "This would", steps) }); err != nil {
			return nil, err
		}
		return nil, errDryRun
	}
	if len(steps) == 0 {
		return planned, nil
	}
	var plan page
	listSteps(&plan, "This will", steps)
	fmt.Fprint(s.stderr, plan.text.String())
	if err := s.confirm(ctx, "Go ahead?"); err != nil {
		return nil, err
	}
	return planned, s.sendSteps(ctx, steps, planned)
}

func (s *session) sendSteps(ctx context.Context, steps []step, sent []transaction) error {
	key, err := s.key(ctx)
	if err != nil {
		return err
	}
	sender := relayer.NewSender(s.node, s.deployment.ChainID, key)
	for i, step := range steps {
		if step.signedCall != nil {
			if step.call, err = step.signedCall(key); err != nil {
				return err
			}
		}
		receipt, err := sender.Send(ctx, step.call)
		if err != nil && i > 0 {
			return fmt.Errorf("stopped at step %d of %d, with those before it done: %w", i+1, len(steps), err)
		}
		if err != nil {
			return err
		}
		sent[i].Hash = receipt.TxHash
		s.progressf("Mined %s", receipt.TxHash)
	}
	return nil
}

func listSteps(p *page, opening string, steps []step) {
	switch len(steps) {
	case 0:
		p.linef("%s send nothing.", opening)
	case 1:
		p.linef("%s %s.", opening, steps[0].what)
	default:
		p.linef("%s:", opening)
		for i, step := range steps {
			p.linef("  %d. %s", i+1, step.what)
		}
	}
}

// simulateCall reports why the account's call would be refused now. The caller has connected.
func (s *session) simulateCall(ctx context.Context, call ethereum.CallMsg) error {
	address, err := s.address(ctx)
	if err != nil {
		return err
	}
	_, err = relayer.NewSender(s.node, s.deployment.ChainID, lockedAccount(address)).Simulate(ctx, call)
	return err
}

// revertCause returns the contract's error, if it is a T.
func revertCause[T any](err error) (cause *T, ok bool) {
	if revert, isRevert := errors.AsType[*chain.Revert](err); isRevert {
		cause, ok = revert.Cause.(*T)
	}
	return cause, ok
}

// lockedAccount lets a call be simulated before the password is asked for.
type lockedAccount common.Address

func (a lockedAccount) Address() common.Address { return common.Address(a) }

func (lockedAccount) Sign(common.Hash) ([]byte, error) {
	return nil, errors.New("the account is locked")
}
