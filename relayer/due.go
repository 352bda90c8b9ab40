package relayer

import (
	"slices"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
)

// task is something that anyone may do for a pact now.
type task struct {
	action Action
	c      chain.Case // for Rule and Settle
	tenure uint16     // for RecordRescission and Release
}

// due lists what a pact's state calls for. Rulings come first, since only they have a deadline.
// Cases settle in the order in which they fell due, so that a bond which runs out pays the earlier
// ones. Releases come last: a rescission can be recorded only until then.
func due(p *chain.Pact) []task {
	cases := slices.Clone(p.Cases)
	slices.SortStableFunc(cases, func(a, b chain.Case) int { return a.Deadline.Compare(b.Deadline) })

	var rulings, settlements, pledges []task
	for _, c := range cases {
		switch c.Phase {
		case bindings.PhaseVote:
			rulings = append(rulings, task{action: Rule, c: c})
		case bindings.PhaseDue:
			settlements = append(settlements, task{action: Settle, c: c})
		default:
		}
	}
	for _, pledge := range p.Pledges {
		switch {
		case pledge.Rescinded:
			pledges = append(pledges, task{action: RecordRescission, tenure: pledge.Tenure})
		case pledge.Releasable:
			pledges = append(pledges, task{action: Release, tenure: pledge.Tenure})
		}
	}
	return slices.Concat(rulings, settlements, pledges)
}

// anchorDue reports whether new entries should be anchored now. While a case takes answers they
// always are, because its record closes with that window.
func anchorDue(watched Pact, p *chain.Pact, last chain.Anchor, now chain.Block) bool {
	answering := slices.ContainsFunc(p.Cases, func(c chain.Case) bool { return c.Phase == bindings.PhaseAnswer })
	return answering || last.Size == 0 || now.Time.Sub(last.Time) >= watched.AnchorEvery
}
