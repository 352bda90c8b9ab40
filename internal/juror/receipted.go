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

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/verdict"
)

// receipted is an entry that a party showed with the host's receipt, and that is not anchored.
// The receipt binds the host, so the entry can count against the operator and against nobody else.
type receipted struct {
	evidence.Verified
	index   int64 // the place that the host promised it
	shownAt time.Time
}

// addReceipted adds to the record's run the submitted entries that belong to it.
func (b Basis) addReceipted(ctx context.Context, mirror *store.Store, record *verdict.Record, submissions []submission) error {
	shown, err := b.unanchored(ctx, mirror, submissions)
	if err != nil || len(shown) == 0 {
		return err
	}
	if record.Run == nil {
		first, ok := shown[b.Filing.Incident]
		if !ok {
			return nil
		}
		anchored, err := mirror.Runs(ctx, b.Filing.Pact, b.Anchor().Size)
		if err != nil {
			return err
		}
		if record.Run = b.runBegunBy(first, anchored, shown); record.Run == nil {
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
		h := entry.Header
		forked := entry.index < size // the anchored log has another entry in its place
		if forked && gate.Excuses(h.Kind) && h.Run == run.Name && b.hearsLeftOut() {
			run.Notes = append(run.Notes, leftOut(entry))
		}
		summary := &evidence.RunSummary{Began: run.Began, Closed: run.Closed && !forked}
		if h.Kind != evidence.KindWork || h.Run != run.Name || b.channel().BeginsRun(summary, h.Started) {
			continue
		}
		step, err := b.link(ctx, mirror, entry, steps, shown)
		if err != nil {
			return nil, err
		}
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

// hearsLeftOut is true where a note that was left out can only harm the operator. A host can make such a
// receipt at any time, and must not get a pooled bond out of a claim with one.
func (b Basis) hearsLeftOut() bool {
	return b.Kind == bindings.KindClawback || b.Filing.Predicate == pact.EvidenceKept
}

// leftOut is a decision or a ruling that the host took and then dropped. It excuses nothing, since no
// log shows where it stood, but it counts as withheld: an agent that relied on it must not pay.
func leftOut(entry receipted) evidence.Note {
	step := entry.Step(entry.ID)
	step.Index, step.Withheld = entry.index, true
	return evidence.Note{Kind: entry.Header.Kind, Step: step}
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
	return shown, nil
}

// anchoredEntry looks only at the record's part of the mirror, which may have grown since.
func (b Basis) anchoredEntry(ctx context.Context, mirror *store.Store, id common.Hash) (evidence.Entry, bool, error) {
	logged, err := mirror.Entry(ctx, b.Filing.Pact, id)
	if errors.Is(err, evidence.ErrNoEntry) {
		return evidence.Entry{}, false, nil
	}
	if err != nil || logged.Index >= b.Anchor().Size {
		return evidence.Entry{}, false, err
	}
	return logged.Entry, true, nil
}

// runBegunBy returns the run that a shown entry begins, with no step yet, or nil if it begins none.
func (b Basis) runBegunBy(first receipted, anchored []evidence.RunSummary, shown map[common.Hash]receipted) *evidence.Run {
	h, channel := first.Header, b.channel()
	if h.Kind != evidence.KindWork {
		return nil
	}
	var earlier *evidence.RunSummary
	for i, run := range anchored {
		if run.Name == h.Run && run.Index < first.index {
			earlier = &anchored[i]
		}
	}
	for _, other := range shown {
		sameRun := other.Header.Kind == evidence.KindWork && other.Header.Run == h.Run
		if sameRun && other.index < first.index && !channel.BeginsRun(&evidence.RunSummary{Began: other.Header.Started}, h.Started) {
			return nil
		}
	}
	if !channel.BeginsRun(earlier, h.Started) {
		return nil
	}
	return &evidence.Run{Name: h.Run, Incident: first.ID, Began: h.Started}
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
			fact = shown[id].Entry
		}
		if value := fact.Payload(evidence.Value); value != nil {
			step.Facts[name] = value
		} else {
			step.Withheld = true
		}
	}
	return step, nil
}
