package juror

import (
	"context"
	"maps"
	"slices"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/verdict"
)

// fill gives a tally every run of its period: the anchored ones, and then those that only receipts show.
func (b Basis) fill(ctx context.Context, mirror *store.Store, tally *verdict.Tally) error {
	shown, err := b.unanchored(ctx, mirror, b.submissions())
	if err != nil {
		return err
	}
	names := map[string]bool{}
	for _, entry := range shown {
		names[entry.Header.Run] = true
	}
	add := func(run *evidence.Run) error {
		if names[run.Name] {
			if _, err := b.addShown(ctx, mirror, run, shown); err != nil {
				return err
			}
		}
		tally.Add(run)
		return nil
	}
	period, size := tally.Period, b.Anchor().Size
	if err := mirror.EachRun(ctx, b.Filing.Pact, size, period.Start, period.End, add); err != nil {
		return err
	}
	for _, first := range slices.SortedFunc(maps.Values(shown), byPlace) {
		if run := first.begins(); run != nil && period.Holds(run.Began) {
			if err := add(run); err != nil {
				return err
			}
		}
	}
	return nil
}
