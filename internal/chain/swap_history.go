package chain

import (
	"context"
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
)

// History is what has happened in a pact, and no longer shows in its state.
type History struct {
	Cases   []*CaseHistory
	Swaps   []Swap   // oldest first
	Endings []Ending // oldest first

	lastEvent uint64
}

// Swap is a nomination, or a swap that was carried out.
type Swap struct {
	Done    bool
	Leaver  uint16
	Arrival bindings.BondRef
	Time    time.Time
	Until   time.Time // the end of the leaver's notice or, once it is done, of its tenure
	Tx      common.Hash
}

// Ending is a party's notice, or its ending of the pact at once.
type Ending struct {
	By        common.Address
	Time, End time.Time
	Tx        common.Hash
}

// History returns a pact's cases, swaps and endings.
func (v View) History(ctx context.Context, p *Pact) (History, error) {
	events, err := v.events(ctx, p.ID, p.lastEvent)
	if err != nil {
		return History{}, err
	}
	h, f := History{lastEvent: p.lastEvent}, folder{pact: p, byID: map[common.Hash]*CaseHistory{}, cases: []*CaseHistory{}}
	for _, e := range events {
		if err := errors.Join(f.add(e), h.addSwap(p, e), h.addEnding(e)); err != nil {
			return History{}, err
		}
	}
	h.Cases = f.cases
	return h, nil
}

// IsUpTo reports whether the history ends at the block of a pact's last event.
func (h History) IsUpTo(p *Pact) bool { return h.lastEvent == p.lastEvent }

func (h *History) addEnding(e event) error {
	if e.name != bindings.EscrowPactEndingEventName {
		return nil
	}
	ending, err := Escrow.UnpackPactEndingEvent(&e.Log)
	if err == nil {
		h.Endings = append(h.Endings, Ending{By: ending.By, Time: e.time, End: Time(ending.End), Tx: e.TxHash})
	}
	return err
}

func (h *History) addSwap(p *Pact, e event) error {
	swap := Swap{Time: e.time, Tx: e.TxHash}
	switch e.name {
	case bindings.EscrowSwapNominatedEventName:
		nominated, err := Escrow.UnpackSwapNominatedEvent(&e.Log)
		if err != nil {
			return err
		}
		swap.Leaver, swap.Arrival, swap.Until = nominated.Leaver, nominated.Arrival, Time(nominated.NoticeEnd)
	case bindings.EscrowSwappedEventName:
		swapped, err := Escrow.UnpackSwappedEvent(&e.Log)
		if err != nil {
			return err
		}
		swap.Done, swap.Leaver, swap.Arrival, swap.Until = true, swapped.Leaver, p.Pledges[swapped.Arrival].Ref(), Time(swapped.Departure)
	default:
		return nil
	}
	h.Swaps = append(h.Swaps, swap)
	return nil
}
