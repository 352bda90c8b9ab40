package gate

import (
	"time"

	"github.com/surety/surety/internal/evidence"
)

// excusing returns the waivers that together excuse a subject's failure, or nil. That is one which
// covers the subject itself, or those of its ancestors, if it would have passed had nothing yielded.
func excusing(low rule, waivers []waiver, subject *evidence.Step) []waiver {
	if len(waivers) == 0 {
		return nil
	}
	covering := func(step *evidence.Step) *waiver {
		for i, w := range waivers {
			if w.note.Index < step.Index && w.covers(step) {
				return &waivers[i]
			}
		}
		return nil
	}
	if w := covering(subject); w != nil {
		return []waiver{*w}
	}

	var used []waiver
	twins := map[*evidence.Step]*evidence.Step{}
	for _, step := range subject.Lineage() {
		twins[step] = hastened(step, twins)
		if w := covering(step); w != nil {
			used = append(used, *w)
			undo(twins[step], w.kept, !low.compiled.ReadsContent())
		}
	}
	if used == nil || !low.passes(twins[subject], nil) {
		return nil
	}
	return used
}

// hastened copies a step as if it had followed the twins of what it consumed. It gains only the time
// that the last of them does, so a branch that was late by itself stays late.
func hastened(step *evidence.Step, twins map[*evidence.Step]*evidence.Step) *evidence.Step {
	twin := *step
	twin.Consumes = make([]*evidence.Step, len(step.Consumes))
	var ready, readySooner time.Time
	for i, parent := range step.Consumes {
		twin.Consumes[i] = twins[parent]
		ready, readySooner = later(ready, parent.Ended), later(readySooner, twins[parent].Ended)
	}
	gain := ready.Sub(readySooner)
	twin.Started, twin.Ended = step.Started.Add(-gain), step.Ended.Add(-gain)
	return &twin
}

// undo makes a step's twin the draft that kept the predicate. The content stays if the predicate reads
// its subject's source, or a draft that said everything would vouch for any delivery.
func undo(twin, kept *evidence.Step, withContent bool) {
	// What it gained from its ancestors is part of the same delay, and is not added to it.
	if kept.Ended.Before(twin.Ended) {
		if twin.Ended = kept.Ended; twin.Started.After(twin.Ended) {
			twin.Started = twin.Ended
		}
	}
	if withContent {
		twin.Input, twin.Output, twin.Meta = kept.Input, kept.Output, kept.Meta
	}
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
