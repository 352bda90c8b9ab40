package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/shelf"
)

// openedRoster returns the pact that a PACT argument names, with the home's bundles of it.
func (s *session) openedRoster(ctx context.Context, arg string) (chain.View, roster.Roster, error) {
	view, p, err := s.openedPact(ctx, arg)
	if err != nil {
		return view, roster.Roster{}, err
	}
	r, err := s.roster(ctx, view, p.ID)
	return view, r, err
}

func (s *session) roster(ctx context.Context, view chain.View, id common.Hash) (roster.Roster, error) {
	r, err := roster.Read(ctx, view, s.home.Shelf, id)
	if errors.Is(err, shelf.ErrNoBundle) {
		err = fmt.Errorf("%w: run `surety pact add BUNDLE`", err)
	}
	return r, err
}

// serversOf signs in as the account, which must be one of the pact's readers.
func (s *session) serversOf(ctx context.Context, r roster.Roster) (*panel.Servers, error) {
	key, err := s.key(ctx)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(r.Channel.Readers, key.Address()) {
		return nil, fmt.Errorf("%s is not a party, seat or auditor of the pact: check --account", s.nameAndAddress(key.Address()))
	}
	return panel.Of(r, key.Sign)
}
