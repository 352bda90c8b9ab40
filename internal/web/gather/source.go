// Package gather fills the console's pages from the chain, a host's logs and a pact's seats. It
// shows a pact only to its readers, and of its payloads only what residency allows them.
package gather

import (
	"context"
	"errors"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/host"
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

// RunsQuery picks a page of a pact's runs, from the URL's parameters `page` and `runs=failing`.
type RunsQuery struct {
	Page    int // from 1; 0 is the first too
	Failing bool
}

// Overview returns the viewer's money, and the hosted pacts that it may read.
func (s Source) Overview(ctx context.Context, viewer common.Address) (view.Overview, error) {
	return view.Overview{}, nil
}

// Pact returns a pact's page.
func (s Source) Pact(ctx context.Context, viewer common.Address, id common.Hash, runs RunsQuery) (view.Pact, error) {
	return view.Pact{ID: id}, nil
}

// Run returns the page of the run that began with an entry, with one page of its entries (the URL's `page`).
func (s Source) Run(ctx context.Context, viewer common.Address, id, incident common.Hash, page int) (view.Run, error) {
	return view.Run{Pact: id, Incident: incident}, nil
}

// Case returns a case's page.
func (s Source) Case(ctx context.Context, viewer common.Address, id common.Hash) (view.Case, error) {
	return view.Case{ID: id}, nil
}

// Agent returns an agent's page. A trust record and a bond are public.
func (s Source) Agent(ctx context.Context, viewer common.Address, agent bindings.BondRef) (view.Agent, error) {
	return view.Agent{}, nil
}
