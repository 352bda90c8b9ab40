package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/sponsor"
)

// requestLife is how long a signed request or authorization can be sent. It is short, since
// whoever has seen one can hold it back for that long.
const requestLife = 10 * time.Minute

// readViaFlag runs before every command, so that a bad --via never falls back on the account's ETH.
func (s *session) readViaFlag() (err error) {
	if !slices.Contains(s.typed, "via") {
		return nil
	}
	if _, ok := s.contractWallet(); ok {
		return usagef("give --via or --wallet, not both: a contract wallet executes its calls itself")
	}
	if s.via, err = sponsor.NewClient(s.flags.String("via")); err != nil {
		return usagef("--via: %v", err)
	}
	return nil
}

// checkSponsorable refuses, before anything is signed, what no sponsor could send.
func (s *session) checkSponsorable(steps []step) error {
	for _, step := range steps {
		if s.via != nil && step.call.To != nil && *step.call.To != s.deployment.Escrow {
			return fmt.Errorf("a sponsor sends only calls to the escrow, so it cannot %s: leave out --via", step.what)
		}
	}
	return nil
}

// sendVia has the sponsor get a call mined as the account's own.
func (s *session) sendVia(ctx context.Context, call ethereum.CallMsg) (common.Hash, error) {
	key, err := s.key(ctx)
	if err != nil {
		return common.Hash{}, err
	}
	view, err := s.view(ctx)
	if err != nil {
		return common.Hash{}, err
	}
	gas, err := chain.Estimate(ctx, view.Node, key.Address(), call)
	if err != nil {
		return common.Hash{}, err
	}
	call.Gas = gas + gas/4 // the state may change before it is mined
	request, err := party.Request(ctx, view, key, call, presentTime(view.Block).Add(requestLife))
	if err != nil {
		return common.Hash{}, err
	}
	return s.via.Send(ctx, view.Client, request)
}
