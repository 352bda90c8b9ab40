package web

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/web/gather"
)

// hostedPact returns a pact of this host's as of a block, whoever is asking. Its readers are those of
// the chain's final state, as in the API.
func (v *visit) hostedPact(now chain.View, id common.Hash) (roster.Roster, error) {
	final, err := v.host.Roster(v.ctx, id)
	if err != nil {
		return final, err
	}
	r, err := roster.Read(v.ctx, now, v.host.Shelf, id)
	r.Channel = final.Channel
	return r, err
}

func (v *visit) reads(r roster.Roster) bool { return slices.Contains(r.Channel.Readers, v.Account) }

// readPact returns the pact in the path, if the viewer may read it.
func (v *visit) readPact(now chain.View) (roster.Roster, error) {
	id, err := v.id("pact")
	if err != nil {
		return roster.Roster{}, err
	}
	r, err := v.hostedPact(now, id)
	if err == nil && !v.reads(r) {
		return roster.Roster{}, gather.ErrNotReader
	}
	return r, err
}

// pactNow is readPact as of the latest block.
func (v *visit) pactNow() (chain.View, roster.Roster, error) {
	now, err := v.host.Chain.Now(v.ctx)
	if err != nil {
		return now, roster.Roster{}, err
	}
	r, err := v.readPact(now)
	return now, r, err
}

// openedPact is readPact for one that must be on chain.
func (v *visit) openedPact(now chain.View) (roster.Roster, error) {
	r, err := v.readPact(now)
	if err == nil && r.State == nil {
		err = &chain.Revert{Cause: &bindings.EscrowUnknownPact{Pact: r.Channel.Pact}}
	}
	return r, err
}
