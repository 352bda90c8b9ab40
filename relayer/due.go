package relayer

import (
	"slices"
	"time"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
)

// never is the deadline of work that can wait.
var never = time.Unix(1<<40, 0)

// task is something that anyone may do for a pact now.
type task struct {
	action   Action
	deadline time.Time
	c        *chain.Case // for Rule and Settle
	tenure   uint16      // for RecordRescission and Release
}

// due lists what a pact's state calls for, in errands that need not wait for each other. All its
// settlements are one, in the order in which they fell due, so that a bond which runs out pays the
// earlier ones. A rescission comes before its pledge's release, after which it cannot be recorded.
func due(p *chain.Pact) (errands [][]task) {
	var settlements []task
	for i := range p.Cases {
		switch c := &p.Cases[i]; c.Phase {
		case bindings.PhaseVote:
			errands = append(errands, []task{{action: Rule, deadline: c.Deadline, c: c}})
		case bindings.PhaseDue:
			settlements = append(settlements, task{action: Settle, deadline: never, c: c})
		default:
		}
	}
	if len(settlements) > 0 {
		slices.SortStableFunc(settlements, func(a, b task) int { return a.c.Deadline.Compare(b.c.Deadline) })
		errands = append(errands, settlements)
	}
	for _, pledge := range p.Pledges {
		switch {
		case pledge.Rescinded:
			errands = append(errands, []task{{action: RecordRescission, deadline: never, tenure: pledge.Tenure}})
		case pledge.Releasable:
			errands = append(errands, []task{{action: Release, deadline: never, tenure: pledge.Tenure}})
		}
	}
	return errands
}

// anchorDue reports whether new entries should be anchored now, and by when. While a case takes
// answers they always are, because its record closes with that window.
func anchorDue(p *chain.Pact, every time.Duration, anchoredAt, now time.Time) (deadline time.Time, isDue bool) {
	deadline, isDue = now.Add(every), now.Sub(anchoredAt) >= every
	for _, c := range p.Cases {
		if c.Phase == bindings.PhaseAnswer {
			if isDue = true; c.Deadline.Before(deadline) {
				deadline = c.Deadline
			}
		}
	}
	return deadline, isDue
}

// nextChange returns when time alone next moves a pact on, or zero. The pact may be nil.
func nextChange(p *chain.Pact, now time.Time) time.Time {
	if p == nil {
		return time.Time{}
	}
	times := []time.Time{p.CoverStart}
	for _, c := range p.Cases {
		times = append(times, c.Deadline)
	}
	for _, pledge := range p.Pledges {
		times = append(times, pledge.TailEnd)
	}
	if times = slices.DeleteFunc(times, func(t time.Time) bool { return !t.After(now) }); len(times) == 0 {
		return time.Time{}
	}
	return slices.MinFunc(times, time.Time.Compare)
}
