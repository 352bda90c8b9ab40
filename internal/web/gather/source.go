// Package gather fills the console's pages from the chain, a host's logs and a pact's seats. It
// shows a pact only to its readers, and of its payloads only what residency allows them.
package gather

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/host"
	"github.com/surety/surety/internal/hosting"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/web/view"
)

// The errors that are the viewer's, and not the host's. Their wrappers may be shown.
var (
	ErrNotFound  = errors.New("not found")
	ErrNotReader = errors.New("only the pact's parties, seats and auditors may see this")
)

// Source is where pages come from. It is safe for concurrent use.
type Source struct {
	Host *host.Host
	// Names, if not nil, says what an address is called. It returns "" or the hex form for a stranger.
	Names func(common.Address) string
}

// reading is one pact, as one of its readers may see it at one block. Only read makes one.
type reading struct {
	Source
	roster.Roster
	id        common.Hash
	at        chain.View
	clearance evidence.Clearance
	erased    bool // the host has erased the payloads, so nothing that quotes them is shown either
}

// read admits a viewer by the chain's final state, as the API does, and then shows it the latest.
func (s Source) read(ctx context.Context, at chain.View, viewer common.Address, id common.Hash) (*reading, error) {
	final, err := s.Host.Roster(ctx, id)
	switch {
	case errors.Is(err, wire.ErrNoPact):
		return nil, fmt.Errorf("pact %s: %w", chain.Short(id), ErrNotFound)
	case err != nil:
		return nil, err
	case viewer == common.Address{} || !slices.Contains(final.Channel.Readers, viewer):
		return nil, ErrNotReader
	}
	latest, err := roster.Read(ctx, at, s.Host.Shelf, id)
	if err != nil {
		return nil, err
	}
	erased, err := s.Host.Store.ErasedAt(ctx, id)
	if err != nil {
		return nil, err
	}
	return &reading{Source: s, Roster: latest, id: id, at: at, clearance: final.Channel.ClearanceOf(viewer), erased: !erased.IsZero()}, nil
}

func (s Source) readNow(ctx context.Context, viewer common.Address, id common.Hash) (*reading, error) {
	at, err := s.Host.Chain.Now(ctx)
	if err != nil {
		return nil, err
	}
	return s.read(ctx, at, viewer, id)
}

// hosted returns the host's pacts, and with an error those that it could find.
func (s Source) hosted() ([]common.Hash, error) {
	return hosting.Hosted(s.Host.Shelf, s.Host.Chain.Network, s.Host.Key.Address())
}

func (r *reading) history(ctx context.Context) (chain.History, error) {
	if r.State == nil {
		return chain.History{}, nil
	}
	return r.at.History(ctx, r.State)
}

func (s Source) party(address common.Address) view.Party {
	party := view.Party{Address: address}
	if s.Names != nil && s.Names(address) != address.Hex() {
		party.Name = s.Names(address)
	}
	return party
}

// party falls back on the label in the terms, which every party signed.
func (r *reading) party(address common.Address) view.Party {
	party := r.Source.party(address)
	for _, b := range slices.Backward(r.Bundles) {
		labelled := []pact.Party{b.Promisor().Owner, b.Parties.Counterparty}
		for _, role := range b.Roles {
			labelled = append(labelled, role.Agent.Owner)
		}
		for _, p := range labelled {
			if p.Address == address {
				party.Name = cmp.Or(party.Name, p.Label)
			}
		}
	}
	return party
}

func (r *reading) bond(ref bindings.BondRef) view.Bond {
	return view.Bond{Owner: r.party(ref.Owner), Name: ref.Name}
}

func (r *reading) link() view.Link {
	return view.Link{Text: r.Latest().Name, Href: view.PactPath(r.id)}
}
