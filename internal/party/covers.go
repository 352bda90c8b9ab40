package party

import (
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/units"
)

// Cover is what an agreement would take from one bond, and what that bond has free now.
type Cover struct {
	Owner  common.Address `json:"owner"`
	Bond   string         `json:"bond"`
	Pledge units.USDC     `json:"pledge"`
	Free   units.USDC     `json:"free"`
}

// Ref returns the bond.
func (c Cover) Ref() bindings.BondRef { return bindings.BondRef{Owner: c.Owner, Name: c.Bond} }

// Lacks returns what must be posted before the agreement can take effect.
func (c Cover) Lacks() units.USDC { return max(c.Pledge-c.Free, 0) }

// Covers has one for each bond, since one agent may fill several roles.
type Covers []Cover

// Add adds a pledge.
func (cs *Covers) Add(ctx context.Context, view chain.View, ref bindings.BondRef, amount units.USDC) error {
	if amount <= 0 {
		return nil
	}
	if i := slices.IndexFunc(*cs, func(c Cover) bool { return c.Ref() == ref }); i >= 0 {
		(*cs)[i].Pledge += amount
		return nil
	}
	bond, err := view.Bond(ctx, ref.ID())
	*cs = append(*cs, Cover{Owner: ref.Owner, Bond: ref.Name, Pledge: amount, Free: bond.Free})
	return err
}

// Of returns one owner's.
func (cs Covers) Of(owner common.Address) Covers {
	return slices.DeleteFunc(slices.Clone(cs), func(c Cover) bool { return c.Owner != owner })
}

// Amended returns the pact of which a bundle is the next version. It is empty for a new pact.
func Amended(ctx context.Context, view chain.View, bundle *pact.Bundle) (*chain.Pact, error) {
	state, err := view.Pact(ctx, bundle.ID())
	switch {
	case bundle.Number() == 1 && err == nil:
		return nil, &chain.Revert{Cause: &bindings.EscrowPactExists{Pact: bundle.ID()}}
	case bundle.Number() == 1 && chain.IsUnknownPact(err):
		return &chain.Pact{}, nil
	case err == nil && int(bundle.Number()) != len(state.Versions)+1:
		return nil, Refusef("the bundle is version %d of pact %s (%s), whose next is %d: propose it again with `surety pact amend`",
			bundle.Number(), chain.Short(state.ID), bundle.Name, len(state.Versions)+1)
	}
	return state, err
}

// CoversOf returns what a bundle pledges beyond what the pact that Amended returned holds already.
func CoversOf(ctx context.Context, view chain.View, bundle *pact.Bundle, state *chain.Pact) (covers Covers, err error) {
	var held units.USDC
	if len(state.Pledges) > 0 {
		held = state.Pledges[bindings.PromisorTenure].Amount
	}
	err = covers.Add(ctx, view, bundle.Promisor().Ref(), bundle.PromisorPledge()-held)
	for _, role := range bundle.Roles {
		sitting, _ := state.Holder(role.Name)
		if sitting.Ref() != role.Agent.Ref() {
			sitting.Amount = 0
		}
		if err == nil {
			err = covers.Add(ctx, view, role.Agent.Ref(), role.Pledge-sitting.Amount)
		}
	}
	return covers, err
}

// IsFor reports whether a bundle is bound to the network.
func IsFor(network chain.Network, bundle *pact.Bundle) bool {
	return bundle.Domain() == network.Domain() && bundle.Anchors == network.Anchors
}
