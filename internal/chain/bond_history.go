package chain

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/units"
)

// BondEvent is one change to a bond's balances.
type BondEvent struct {
	Time   time.Time           `json:"time"`
	Change bindings.BondChange `json:"change"`
	Amount units.USDC          `json:"amount"`
	Pact   common.Hash         `json:"pact,omitzero"`
	Tx     common.Hash         `json:"tx"`

	block uint64
	index uint
}

func newBondEvent(e event, change bindings.BondChange, amount units.USDC, pact common.Hash) BondEvent {
	return BondEvent{Time: e.time, Change: change, Amount: amount, Pact: pact, Tx: e.TxHash, block: e.BlockNumber, index: e.Index}
}

// BondHistory returns every change to a bond, oldest first. The bond's own events follow its free
// balance, and those of the pacts that it pledged to say what its pledges lost.
func (v View) BondHistory(ctx context.Context, bond Bond) ([]BondEvent, error) {
	events, err := v.events(ctx, bond.ID, bond.lastEvent)
	if err != nil {
		return nil, err
	}
	var history []BondEvent
	pledgedTo := map[common.Hash]bool{}
	for _, e := range events {
		changed, err := Escrow.UnpackBondChangedEvent(&e.Log)
		if err != nil {
			return nil, err
		}
		change := bindings.BondChange(changed.Change)
		history = append(history, newBondEvent(e, change, Amount(changed.Amount), changed.Pact))
		if change == bindings.BondPledged {
			pledgedTo[changed.Pact] = true
		}
	}
	for pact := range pledgedTo {
		losses, err := v.losses(ctx, bond.ID, pact)
		if err != nil {
			return nil, err
		}
		history = append(history, losses...)
	}
	slices.SortStableFunc(history, func(a, b BondEvent) int {
		return cmp.Or(cmp.Compare(a.block, b.block), cmp.Compare(a.index, b.index))
	})
	return history, nil
}

// losses returns what a bond's pledges have paid in one pact.
func (v View) losses(ctx context.Context, bond, pact common.Hash) ([]BondEvent, error) {
	p, err := v.Pact(ctx, pact)
	if err != nil {
		return nil, err
	}
	events, err := v.events(ctx, pact, p.lastEvent)
	if err != nil {
		return nil, err
	}
	var losses []BondEvent
	for _, e := range events {
		payments, err := p.pledgePayments(e)
		if err != nil {
			return nil, err
		}
		for _, paid := range payments {
			if paid.From == bond {
				losses = append(losses, newBondEvent(e, bindings.BondSlashed, paid.Amount, pact))
			}
		}
	}
	return losses, nil
}
