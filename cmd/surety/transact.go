package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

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

	begun *relayer.Attempt // set if an interrupted command has signed it already
}

// transaction is a step as a result shows it: by its hash once mined, and until then by its call.
type transaction struct {
	What string          `json:"what"`
	Hash common.Hash     `json:"hash,omitzero"`
	To   *common.Address `json:"to,omitempty"`
	Data hexutil.Bytes   `json:"data,omitempty"` // absent if it waits for the account's signature
}

// transact simulates the steps, says what they will do, asks, and has each mined in turn. With
// --dry-run or --wallet it prints them as the command's result, and returns errDryRun.
func (s *session) transact(ctx context.Context, steps ...step) (sent []transaction, err error) {
	if err := s.checkSponsorable(steps); err != nil {
		return nil, err
	}
	// With nothing left for a wallet to execute, the command goes on to whatever follows.
	if wallet, ok := s.contractWallet(); ok && len(steps) > 0 {
		if err := s.simulateSteps(ctx, steps); err != nil {
			return nil, err
		}
		return nil, cmp.Or(s.printForWallet(wallet, steps), errDryRun)
	}
	if s.flags.Bool("dry-run") {
		if err := s.simulateSteps(ctx, steps); err != nil {
			return nil, err
		}
		result := map[string]any{"dryRun": true, "transactions": unsent(steps)}
		return nil, cmp.Or(s.print(result, func(p *page) { listSteps(p, "This would", steps) }), errDryRun)
	}
	if len(steps) == 0 {
		return []transaction{}, nil
	}
	err = s.withOutbox(ctx, func(ctx context.Context, out outbox) (err error) {
		sent, err = s.confirmAndSend(ctx, out, slices.Clone(steps))
		return err
	})
	return sent, err
}

func (s *session) simulateSteps(ctx context.Context, steps []step) error {
	for _, step := range steps {
		if !step.dependent && step.signedCall == nil && step.begun == nil {
			if err := s.simulateCall(ctx, step.call); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *session) confirmAndSend(ctx context.Context, out outbox, steps []step) (sent []transaction, err error) {
	if steps[0].begun, err = s.clearOutbox(ctx, out, steps[0]); err != nil {
		return nil, err
	}
	if err := s.simulateSteps(ctx, steps); err != nil {
		return nil, err
	}
	var plan page
	listSteps(&plan, "This will", steps)
	fmt.Fprint(s.stderr, plan.text.String())
	if err := s.confirm(ctx, "Go ahead?"); err != nil {
		return nil, err
	}
	return s.sendSteps(ctx, out, steps)
}

func unsent(steps []step) []transaction {
	planned := make([]transaction, len(steps))
	for i, step := range steps {
		planned[i] = transaction{What: step.what, To: step.call.To}
		if step.signedCall == nil {
			planned[i].Data = step.call.Data
		}
	}
	return planned
}

func (s *session) printForWallet(wallet common.Address, steps []step) error {
	for _, step := range steps {
		if step.signedCall != nil {
			return fmt.Errorf("a contract wallet has no key with which to %s", step.what)
		}
	}
	calls := unsent(steps)
	return s.print(map[string]any{"dryRun": true, "wallet": wallet, "transactions": calls}, func(p *page) {
		p.linef("Nothing was sent. Have %s execute this on chain %d, in order and with no ETH:", s.nameAndAddress(wallet), s.deployment.ChainID)
		for i, call := range calls {
			p.gap()
			p.linef("%d. %s", i+1, call.What)
			p.table([][]any{{"   to", call.To}, {"   data", call.Data}})
		}
	})
}

func (s *session) sendSteps(ctx context.Context, out outbox, steps []step) ([]transaction, error) {
	// Before the first step is sent, so that a key which a later one lacks leaves nothing half done.
	if slices.ContainsFunc(steps, func(step step) bool { return step.signedCall != nil }) {
		if _, err := s.key(ctx); err != nil {
			return nil, err
		}
	}
	sent := make([]transaction, len(steps))
	for i, step := range steps {
		hash, err := s.sendStep(ctx, out, step)
		if err != nil && i > 0 {
			return nil, fmt.Errorf("stopped at step %d of %d, with those before it done: %w", i+1, len(steps), err)
		}
		if err != nil {
			return nil, err
		}
		sent[i] = transaction{What: step.what, Hash: hash}
		s.progressf("Mined %s", hash)
	}
	return sent, nil
}

// sendStep returns the transaction that carried out a step.
func (s *session) sendStep(ctx context.Context, out outbox, step step) (common.Hash, error) {
	call := step.call
	if step.signedCall != nil && step.begun == nil {
		key, err := s.key(ctx)
		if err != nil {
			return common.Hash{}, err
		}
		if call, err = step.signedCall(key); err != nil {
			return common.Hash{}, err
		}
	}
	if s.via != nil && step.begun == nil {
		return s.sendVia(ctx, call)
	}
	if err := out.open(); err != nil {
		return common.Hash{}, err
	}
	if step.begun != nil {
		receipts, err := out.Finish(ctx, *step.begun)
		if err != nil {
			return common.Hash{}, err
		}
		return receipts[0].TxHash, nil
	}
	receipt, err := out.SendWith(ctx, call, relayer.SendOptions{Work: step.work()})
	if err != nil {
		return common.Hash{}, err
	}
	return receipt.TxHash, nil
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
	_, err = chain.Estimate(ctx, s.node, address, call)
	return err
}
