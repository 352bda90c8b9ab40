package web

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/hosting"
)

// strangersAtOnce is how many pages are made at a time for those who read no pact here. Anyone can
// sign in, and a page can cost many calls to the node that anchors the logs.
const strangersAtOnce = 4

// inTurn has strangers wait for each other. A reader waits for nobody.
func inTurn(handle func(*visit) error) func(*visit) error {
	return func(v *visit) error {
		if !v.turns.TryAcquire(1) {
			if v.readsAnyPact() {
				return handle(v)
			}
			if err := v.turns.Acquire(v.ctx, 1); err != nil {
				return err
			}
		}
		defer v.turns.Release(1)
		return handle(v)
	}
}

// readsAnyPact goes by the rosters that the host keeps for its API.
func (v *visit) readsAnyPact() bool {
	if !v.isSignedIn() {
		return false
	}
	hosted, _ := hosting.Hosted(v.host.Shelf, v.host.Chain.Network, v.host.Key.Address()) // the host's rounds log any error
	return slices.ContainsFunc(hosted, func(id common.Hash) bool {
		r, err := v.host.Roster(v.ctx, id)
		return err == nil && v.reads(r)
	})
}
