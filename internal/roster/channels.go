package roster

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/shelf"
)

const (
	nodeTimeout = 3 * time.Second
	// maxAge is how long a reading of a pact serves, and how long a node that failed is left alone.
	maxAge = 10 * time.Second
)

// Channels finds evidence channels for a server. It goes by the chain's final state, since a host
// that took entries from a tenure which a reorg then undid would have a log that no seat accepts.
// While the node is down it goes by what it last knew, even before a restart: the first bundle alone
// would refuse an arrival's work, and let in those who have left. It is safe for concurrent use.
type Channels struct {
	Shelf *shelf.Shelf
	Chain *chain.Client
	// SparesLocalNode reuses readings on a local chain, as on any other.
	SparesLocalNode bool

	readings sync.Map // by pact
}

type reading struct {
	state *chain.Pact
	until time.Time
}

// Find returns a pact's channel, or wire.ErrNoPact.
func (c *Channels) Find(ctx context.Context, id common.Hash) (evidence.Channel, error) {
	r, err := c.Roster(ctx, id)
	return r.Channel, err
}

// Roster returns a pact's roster, or wire.ErrNoPact.
func (c *Channels) Roster(ctx context.Context, id common.Hash) (Roster, error) {
	bundles, err := c.Shelf.Versions(id)
	if errors.Is(err, shelf.ErrNoBundle) || err == nil && bundles[0].Domain() != c.Chain.Domain() {
		return Roster{}, wire.ErrNoPact
	}
	if err != nil {
		return Roster{}, err
	}
	return Of(bundles, c.state(ctx, id)), nil
}

func (c *Channels) state(ctx context.Context, id common.Hash) *chain.Pact {
	stored, _ := c.readings.LoadOrStore(id, reading{})
	last := stored.(reading)
	if time.Now().Before(last.until) {
		return last.state
	}

	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), nodeTimeout)
	defer cancel()
	view, err := c.Chain.Final(ctx)
	var state *chain.Pact
	if err == nil {
		state, err = view.Pact(ctx, id)
	}
	nodeFailed := err != nil && !chain.IsUnknownPact(err)
	stored, _ = c.readings.Load(id) // another call may have read it meanwhile
	switch last = stored.(reading); {
	case err == nil:
		c.keep(state, last.state)
		last.state = state
	case nodeFailed && last.state == nil:
		last.state = c.kept(id)
	}
	// A local node costs nothing to ask, and its users expect a swap to show at once.
	if nodeFailed || c.SparesLocalNode || !chain.IsLocal(c.Chain.ChainID) {
		last.until = time.Now().Add(maxAge)
	}
	c.readings.Store(id, last)
	return last.state
}

// keep shelves a state that differs from the one before.
func (c *Channels) keep(state, before *chain.Pact) {
	if before != nil && before.LastEvent() == state.LastEvent() && before.Status == state.Status {
		return
	}
	if data, err := state.Saved(); err == nil {
		_ = c.Shelf.KeepState(state.ID, data) // a shelf that is read-only must still be served
	}
}

// kept returns nil if the shelf has no state that can be read.
func (c *Channels) kept(id common.Hash) *chain.Pact {
	data, err := c.Shelf.State(id)
	if err != nil {
		return nil
	}
	state, _ := chain.ParseSavedPact(data)
	return state
}
