package juror

import (
	"cmp"
	"context"
	"slices"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/store"
)

// addNotes gives an anchored run the decisions and rulings that bear on it, beside its own. Those of the runs
// whose work it consumed are among them, or anyone could take a yield away by closing a run or reusing its work.
func (b Basis) addNotes(ctx context.Context, mirror *store.Store, run *evidence.Run) error {
	lineage, own := evidence.LineageOf(run.Steps), map[*evidence.Step]bool{}
	for _, step := range run.Steps[1:] {
		own[step] = true
	}
	// The first step stands for the whole run, whose stretch thus comes first.
	others := slices.DeleteFunc(slices.Clone(lineage), func(step *evidence.Step) bool { return own[step] })
	stretches, err := mirror.Stretches(ctx, b.Filing.Pact, slices.Concat(run.Steps[:1], others), b.Anchor().Size)
	if err != nil {
		return err
	}
	inherited, err := mirror.Decisions(ctx, b.Filing.Pact, stretches[1:])
	if err != nil {
		return err
	}
	run.Notes = append(run.Notes, inherited...)
	slices.SortFunc(run.Notes, func(x, y evidence.Note) int { return cmp.Compare(x.Index, y.Index) })
	run.Notes = slices.CompactFunc(run.Notes, func(x, y evidence.Note) bool { return x.ID == y.ID })

	leftOut, err := b.leftOut(ctx, mirror, stretches, lineage)
	run.Notes = append(run.Notes, leftOut...)
	return err
}

// leftOut returns the decisions and rulings that the host promised a place in the stretches, and then dropped or,
// in a clawback, put after the work. Such a note excuses nothing, since no log shows where it stood, but it counts
// as withheld: an agent that relied on it must not pay.
func (b Basis) leftOut(ctx context.Context, mirror *store.Store, stretches []store.Stretch, work []*evidence.Step) (notes []evidence.Note, err error) {
	// A host can make such a receipt at any time, and must not get a pooled bond out of a claim with one.
	isClawback := b.Kind == bindings.KindClawback
	if !isClawback && b.Filing.Predicate != pact.EvidenceKept {
		return nil, nil
	}
	for _, s := range b.submissions() {
		for _, r := range s.Entries {
			h, promised := r.Entry.Header, r.Receipt.Index
			if !gate.Excuses(h.Kind) || !slices.ContainsFunc(stretches, func(s store.Stretch) bool { return s.Holds(h.Run, promised) }) {
				continue
			}
			entry, invalid := b.channel().VerifyReceipted(r)
			if invalid != nil || entry.Withheld() {
				continue
			}
			logged, anchored, err := b.anchoredEntry(ctx, mirror, entry.ID)
			if err != nil {
				return nil, err
			}
			overtook := func(step *evidence.Step) bool { return promised <= step.Index && step.Index < logged.Index }
			if !anchored || isClawback && slices.ContainsFunc(work, overtook) {
				step := entry.Step(entry.ID)
				step.Index, step.Withheld = promised, true
				notes = append(notes, evidence.Note{Kind: h.Kind, Step: step})
			}
		}
	}
	return notes, nil
}
