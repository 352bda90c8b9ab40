package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/shelf"
)

const pactArgHelp = "PACT is a bundle file, an id or the start of one, or the name of a pact whose bundle is in the home."

var idPattern = regexp.MustCompile(`^(0x)?[0-9a-fA-F]{4,64}$`)

// startsID reports whether the text is the id, or at least its first four digits.
func startsID(text string, id common.Hash) bool {
	return idPattern.MatchString(text) && strings.HasPrefix(id.Hex()[2:], strings.ToLower(strings.TrimPrefix(text, "0x")))
}

// shelve reads a bundle file, checks that it is for the network, and keeps it in the home.
func (s *session) shelve(path string) (*pact.Bundle, error) {
	data, err := readFile(path, maxInputBytes)
	if err != nil {
		return nil, err
	}
	bundle, err := pact.ParseBundle(path, data)
	if err != nil {
		return nil, err
	}
	network, err := s.network()
	if err != nil {
		return nil, err
	}
	if !party.IsFor(network, bundle) {
		return nil, fmt.Errorf("%s is for escrow %s and anchors %s on chain %d, but the network has %s and %s on chain %d: check --network",
			path, bundle.Escrow, bundle.Anchors, bundle.ChainID, network.Escrow, network.Anchors, network.ChainID)
	}
	return bundle, s.home.Shelf.Put(bundle)
}

// bundles returns the network's bundles in the home, and warns of any file that cannot be read.
func (s *session) bundles() ([]*pact.Bundle, error) {
	network, err := s.network()
	if err != nil {
		return nil, err
	}
	all, err := s.home.Shelf.All()
	if err != nil {
		s.progressf("Warning: %s", s.sentence(err))
	}
	return slices.DeleteFunc(all, func(bundle *pact.Bundle) bool { return !party.IsFor(network, bundle) }), nil
}

// bundle returns the bundle that a PACT argument names, and asks no node. If the home has no such
// bundle, the error is shelf.ErrNoBundle.
func (s *session) bundle(arg string) (*pact.Bundle, error) {
	if info, err := os.Stat(arg); err == nil && !info.IsDir() {
		return s.shelve(arg)
	}
	bundles, err := s.bundles()
	if err != nil {
		return nil, err
	}
	// A proposer chooses a pact's name, so a name never outranks an id.
	bundles = slices.DeleteFunc(bundles, func(bundle *pact.Bundle) bool {
		return !startsID(arg, bundle.ID()) && (strings.HasPrefix(arg, "0x") || !strings.EqualFold(arg, bundle.Name))
	})
	switch len(bundles) {
	case 0:
		return nil, fmt.Errorf("%w %q, and no file has that name: see `surety pact list`, give its bundle file, or run `surety pact add BUNDLE`", shelf.ErrNoBundle, arg)
	case 1:
		return bundles[0], nil
	}
	ids := make([]common.Hash, len(bundles))
	for i, bundle := range bundles {
		ids[i] = bundle.ID()
	}
	return nil, ambiguous(arg, ids)
}

// pactID returns the id that a PACT argument names. With no bundle, a whole id will do, and so
// will the start of one of the account's pacts.
func (s *session) pactID(ctx context.Context, view chain.View, arg string) (common.Hash, error) {
	bundle, noBundle := s.bundle(arg)
	switch {
	case noBundle == nil:
		return bundle.ID(), nil
	case !errors.Is(noBundle, shelf.ErrNoBundle) || !idPattern.MatchString(arg):
		return common.Hash{}, noBundle
	case len(strings.TrimPrefix(arg, "0x")) == 2*common.HashLength:
		return common.HexToHash(arg), nil
	}
	unknown := fmt.Errorf("no pact that this home or account knows has an id that starts with %s: give the whole id", arg)
	address, err := s.address(ctx)
	if errors.Is(err, errNoAccount) {
		return common.Hash{}, unknown
	} else if err != nil {
		return common.Hash{}, err
	}
	ids, err := view.PactsOf(ctx, address)
	if err != nil {
		return common.Hash{}, err
	}
	switch ids = slices.DeleteFunc(ids, func(id common.Hash) bool { return !startsID(arg, id) }); len(ids) {
	case 0:
		return common.Hash{}, unknown
	case 1:
		return ids[0], nil
	}
	return common.Hash{}, ambiguous(arg, ids)
}

// openedPact returns the pact that a PACT argument names, as of the latest block.
func (s *session) openedPact(ctx context.Context, arg string) (chain.View, *chain.Pact, error) {
	view, err := s.view(ctx)
	if err != nil {
		return view, nil, err
	}
	id, err := s.pactID(ctx, view, arg)
	if err != nil {
		return view, nil, err
	}
	p, err := view.Pact(ctx, id)
	return view, p, err
}

// pactName returns a pact's short id, with its name if the home has its bundle.
func (s *session) pactName(id common.Hash) string {
	if bundle, err := s.home.Shelf.Get(id); err == nil {
		return fmt.Sprintf("%s (%s)", chain.Short(id), bundle.Name)
	}
	return chain.Short(id)
}

func ambiguous(arg string, ids []common.Hash) error {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = id.Hex()
	}
	return fmt.Errorf("%q could be any of %s: give one id", arg, strings.Join(names, ", "))
}
