// Package roster joins a pact's bundles to its state on chain. Amendments and swaps change who
// writes to its log, who reads it and which servers it has.
package roster

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/shelf"
)

// Roster is a pact as far as one party's bundles and the chain describe it.
type Roster struct {
	// Bundles are those at hand whose terms are or were in force, oldest first. If there are none,
	// as before the pact opens, it holds the earliest that was proposed.
	Bundles []*pact.Bundle
	Channel evidence.Channel
	State   *chain.Pact // nil if the pact has not been opened, or the chain was not asked
}

// Read returns a pact's roster as of a block. The error is shelf.ErrNoBundle if the shelf has none
// of its bundles.
func Read(ctx context.Context, view chain.View, pacts *shelf.Shelf, id common.Hash) (Roster, error) {
	bundles, err := pacts.Versions(id)
	if err != nil {
		return Roster{}, err
	}
	state, err := view.Pact(ctx, id)
	if err != nil && !chain.IsUnknownPact(err) {
		return Roster{}, err
	}
	return Of(bundles, state), nil
}

// Of returns the roster of some bundles of one pact, oldest first. There must be at least one.
func Of(bundles []*pact.Bundle, state *chain.Pact) Roster {
	r := Roster{Bundles: bundles, State: state}
	r.Bundles = r.InForce()
	if len(r.Bundles) == 0 {
		r.Bundles = bundles[:1]
	}
	r.Channel = r.Latest().Channel(r.Latest().ID())
	for _, bundle := range r.Bundles {
		maps.Copy(r.Channel.FactSigners, bundle.Facts)
	}
	r.Channel.Residency = r.residency()
	if state != nil {
		r.addTenures()
	}
	return r
}

// Latest returns the newest of the bundles.
func (r Roster) Latest() *pact.Bundle { return r.Bundles[len(r.Bundles)-1] }

// InForce returns those of the bundles that the chain vouches for.
func (r Roster) InForce() []*pact.Bundle {
	return slices.DeleteFunc(slices.Clone(r.Bundles), func(b *pact.Bundle) bool {
		return r.State == nil || int(b.Number()) > len(r.State.Versions) || r.State.Versions[b.Number()-1].Document != b.Hash()
	})
}

// Version returns the bundle of one version of the terms, if it is at hand.
func (r Roster) Version(number uint8) (*pact.Bundle, bool) {
	for _, bundle := range r.InForce() {
		if bundle.Number() == number {
			return bundle, true
		}
	}
	return nil, false
}

// BundleAt returns the bundle of the version that covers incidents at a time. The pact must be open.
func (r Roster) BundleAt(t time.Time) (*pact.Bundle, error) {
	number := r.State.VersionAt(t).Version
	if bundle, ok := r.Version(number); ok {
		return bundle, nil
	}
	return nil, fmt.Errorf("%w in its version %d: run `surety pact add BUNDLE`", shelf.ErrNoBundle, number)
}

// addTenures takes the agents from the chain, since a bundle has only those that it began with.
func (r *Roster) addTenures() {
	c, p := &r.Channel, r.State
	c.Writers = slices.DeleteFunc(c.Writers, func(w evidence.Writer) bool { return w.Tenure != bindings.PromisorTenure })
	c.Readers = []common.Address{p.Terms().Promisor.Owner, p.Terms().Counterparty.Owner}
	for _, pledge := range p.Pledges[1:] {
		writer := evidence.Writer{Role: pledge.Role, Owner: pledge.Owner, Works: true, Tenure: pledge.Tenure}
		if pledge.End.Before(p.End) {
			writer.Until = pledge.End
		}
		c.Writers = append(c.Writers, writer)
		// A leaver reads for as long as it has something to defend.
		if writer.Until.IsZero() || !pledge.Released {
			c.Readers = append(c.Readers, pledge.Owner)
		}
	}
	for _, version := range p.Versions {
		c.Readers = slices.Concat(c.Readers, version.Panel.Seats, version.SecondPanel.Seats)
	}
	for _, observer := range r.Latest().Observers() {
		c.Readers = append(c.Readers, observer.Address)
	}
}
