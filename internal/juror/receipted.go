package juror

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/verdict"
)

// receipted is an entry that a party showed with the host's receipt, and that is not anchored.
// The receipt binds the host, so the entry can count against the operator and against nobody else.
type receipted struct {
	evidence.Verified
	index   int64 // the place that the host promised it
	shownAt time.Time
	run     *evidence.RunSummary // the one that it belongs to, if it is work
}

// addReceipted adds to the record's run the submitted entries that belong to it.
func (b Basis) addReceipted(ctx context.Context, mirror *store.Store, record *verdict.Record, submissions []submission) error {
	shown, err := b.unanchored(ctx, mirror, submissions)
	if err != nil || len(shown) == 0 {
		return err
	}
	if record.Run == nil {
		if record.Run = shown[b.Filing.Incident].begins(); record.Run == nil {
			return nil
		}
	}
	record.Omitted, err = b.addShown(ctx, mirror, record.Run, shown)
	return err
}

func byPlace(x, y receipted) int { return cmp.Or(cmp.Compare(x.index, y.index), x.ID.Cmp(y.ID)) }

// addShown adds to a run the shown entries that belong to it, and returns those that the host omitted.
func (b Basis) addShown(
	ctx context.Context, mirror *store.Store, run *evidence.Run, shown map[common.Hash]receipted,
) (omitted []*evidence.Step, err error) {
	size := b.Anchor().Size
	steps := map[common.Hash]*evidence.Step{}
	for _, step := range evidence.LineageOf(run.Steps) {
		steps[step.ID] = step
	}
	for i, entry := range slices.SortedFunc(maps.Values(shown), byPlace) {
		if entry.run == nil || entry.run.Incident != run.Incident {
			continue
		}
		step, err := b.link(ctx, mirror, entry, steps, shown)
		if err != nil {
			return nil, err
		}
		forked := entry.index < size // the anchored log has another entry in its place
		// An entry shown at the last moment proves nothing against a host that anchors on time, and
		// neither does the absence of the entries that it rests on.
		if forked || !entry.shownAt.Add(b.timeToAnchor()).After(b.Closed) {
			omitted = append(omitted, step)
		} else if step.Withheld {
			continue
		}
		step.Index = size + int64(i)
		steps[step.ID], run.Steps = step, append(run.Steps, step)
	}
	return omitted, nil
}

// channel serves to check receipts and divide runs, which every version does alike.
func (b Basis) channel() evidence.Channel { return b.Bundle.Channel(b.Filing.Pact) }

// timeToAnchor is capped so that a claimant who answers at once is always early enough.
func (b Basis) timeToAnchor() time.Duration {
	return min(b.Bundle.Evidence.AnchorWithin.Duration(), b.Bundle.Cases.Answer.Duration()/2)
}

// unanchored verifies the submitted entries, and returns those that the record's log lacks. One
// shown without its payloads is passed over, or a claimant could make evidence missing at will.
func (b Basis) unanchored(ctx context.Context, mirror *store.Store, submissions []submission) (map[common.Hash]receipted, error) {
	channel, shown := b.channel(), map[common.Hash]receipted{}
	for _, s := range submissions {
		for _, r := range s.Entries {
			entry, err := channel.VerifyReceipted(r)
			if _, repeated := shown[entry.ID]; err != nil || repeated || entry.Withheld() {
				continue
			}
			_, anchored, err := b.anchoredEntry(ctx, mirror, entry.ID)
			if err != nil {
				return nil, err
			}
			if !anchored {
				shown[entry.ID] = receipted{Verified: entry, index: r.Receipt.Index, shownAt: s.notedAt}
			}
		}
	}
	return shown, b.divide(ctx, mirror, shown)
}

// anchoredEntry looks only at the record's part of the mirror, which may have grown since.
func (b Basis) anchoredEntry(ctx context.Context, mirror *store.Store, id common.Hash) (evidence.Logged, bool, error) {
	logged, err := mirror.Entry(ctx, b.Filing.Pact, id)
	if errors.Is(err, evidence.ErrNoEntry) {
		return evidence.Logged{}, false, nil
	}
	if err != nil || logged.Index >= b.Anchor().Size {
		return evidence.Logged{}, false, err
	}
	return logged, true, nil
}

// divide puts each piece of shown work in the run that it would have joined, had the host kept its promise.
// It is in no other run of that name, or one breach would be paid for in each.
func (b Basis) divide(ctx context.Context, mirror *store.Store, shown map[common.Hash]receipted) error {
	begun, places := map[string]*evidence.RunSummary{}, map[common.Hash]int64{}
	for _, entry := range slices.SortedFunc(maps.Values(shown), byPlace) {
		h := entry.Header
		if h.Kind != evidence.KindWork {
			continue
		}
		place, err := b.placeOf(ctx, mirror, entry, places)
		if err != nil {
			return err
		}
		if entry.run, err = mirror.LatestRunWithin(ctx, b.Filing.Pact, h.Run, place); err != nil {
			return err
		}
		if own := begun[h.Run]; own != nil && (entry.run == nil || entry.run.Index <= own.Index) {
			entry.run = own
		}
		if b.channel().BeginsRun(entry.run, h.Started) {
			entry.run = &evidence.RunSummary{Name: h.Run, Incident: entry.ID, Index: place, Began: h.Started}
			begun[h.Run] = entry.run
		}
		shown[entry.ID], places[entry.ID] = entry, place
	}
	return nil
}

// placeOf returns how much of the anchored log comes before a shown entry. Whatever the host promised, that
// includes all that the entry consumed. The places are those known so far, and it adds to them.
func (b Basis) placeOf(ctx context.Context, mirror *store.Store, entry receipted, places map[common.Hash]int64) (int64, error) {
	place := entry.index
	for _, id := range entry.Header.Consumes {
		if _, known := places[id]; !known {
			parent, anchored, err := b.anchoredEntry(ctx, mirror, id)
			if err != nil {
				return 0, err
			}
			if places[id] = 0; anchored {
				places[id] = parent.Index + 1
			}
		}
		place = max(place, places[id])
	}
	return min(place, b.Anchor().Size), nil
}

// begins returns the run that the entry begins, with no step yet, or nil if it begins none.
func (r receipted) begins() *evidence.Run {
	if r.run == nil || r.run.Incident != r.ID {
		return nil
	}
	return &evidence.Run{Name: r.run.Name, Incident: r.ID, Began: r.run.Began}
}

// link makes an entry's step. What it consumed, or was written under, and nobody showed is withheld.
func (b Basis) link(
	ctx context.Context, mirror *store.Store, entry receipted,
	steps map[common.Hash]*evidence.Step, shown map[common.Hash]receipted,
) (*evidence.Step, error) {
	step := entry.Step(entry.ID)
	step.Facts = map[string]json.RawMessage{}
	for _, id := range entry.Header.Consumes {
		if parent, ok := steps[id]; ok {
			step.Consumes = append(step.Consumes, parent)
		} else {
			step.Withheld = true
		}
	}
	slices.SortFunc(step.Consumes, func(x, y *evidence.Step) int { return cmp.Compare(x.Index, y.Index) })

	for name, id := range entry.Header.Facts {
		fact, anchored, err := b.anchoredEntry(ctx, mirror, id)
		if err != nil {
			return nil, err
		}
		if !anchored {
			fact.Entry = shown[id].Entry
		}
		if value := fact.Payload(evidence.Value); value != nil {
			step.Facts[name] = value
		} else {
			step.Withheld = true
		}
	}
	return step, nil
}
