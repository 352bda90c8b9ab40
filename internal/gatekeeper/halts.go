package gatekeeper

import (
	"cmp"
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/store"
)

// A list of halts ends at either figure.
const (
	maxListed      = 200
	maxListedBytes = 8 << 20
)

// Halts lists the halts that await the arbiter, in one run or, if its name is empty, in all.
func (k *Keeper) Halts(ctx context.Context, channel evidence.Channel, run string) (wire.OpenHalts, error) {
	open, err := k.openHalts(ctx, channel, run)
	if err != nil {
		return wire.OpenHalts{}, err
	}
	list, size := wire.OpenHalts{Halts: []wire.OpenHalt{}}, 0
	for _, stoppage := range open {
		if list.More = len(list.Halts) == maxListed || size >= maxListedBytes; list.More {
			break
		}
		var halt wire.OpenHalt
		if halt.Note, err = k.Store.Entry(ctx, channel.Pact, stoppage.ID); err != nil {
			return wire.OpenHalts{}, err
		}
		if size += sizeOf(halt.Note); stoppage.Conflict != nil {
			denied, err := k.Store.Entry(ctx, channel.Pact, stoppage.Conflict.Denied)
			if err != nil {
				return wire.OpenHalts{}, err
			}
			halt.Denied, size = &denied, size+sizeOf(denied)
		}
		list.Halts = append(list.Halts, halt)
	}
	return list, nil
}

func (k *Keeper) openHalts(ctx context.Context, channel evidence.Channel, run string) (open []gate.Stoppage, err error) {
	places, err := k.Store.HaltNotes(ctx, channel.Pact, run, haltMark(channel))
	if err != nil {
		return nil, err
	}
	slices.SortFunc(places, func(a, b store.Place) int { return cmp.Compare(a.Index, b.Index) })
	byRun := map[string][]store.Place{}
	for _, place := range places {
		byRun[place.Run] = append(byRun[place.Run], place)
	}
	for _, places := range byRun {
		notes := make([]evidence.Note, len(places))
		for i, place := range places {
			if notes[i], err = k.bareNote(ctx, channel.Pact, place); err != nil {
				return nil, err
			}
		}
		open = append(open, gate.Open(gate.Stoppages(notes))...)
	}
	slices.SortFunc(open, func(a, b gate.Stoppage) int { return cmp.Compare(a.Index, b.Index) })
	return open, nil
}

// bareNote leaves out the draft, on which it does not depend whether a halt is open.
func (k *Keeper) bareNote(ctx context.Context, pact common.Hash, place store.Place) (evidence.Note, error) {
	entry, err := k.Store.Entry(ctx, pact, place.ID)
	return evidence.Note{Kind: entry.Header.Kind, Step: &evidence.Step{ID: place.ID, Index: place.Index}, Value: entry.Payload(evidence.Value)}, err
}
