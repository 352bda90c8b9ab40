package gather

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/web/view"
)

// inOrder sorts events, with what is past first, and marks the one that comes next.
func inOrder(events []view.Event) []view.Event {
	slices.SortStableFunc(events, func(a, b view.Event) int {
		switch {
		case a.Past == b.Past:
			return a.At.Compare(b.At)
		case a.Past:
			return -1
		}
		return 1
	})
	if next := slices.IndexFunc(events, func(e view.Event) bool { return !e.Past }); next >= 0 {
		events[next].Next = true
	}
	return events
}

func (r *reading) pactTimeline(history chain.History) (events []view.Event) {
	p := r.State
	add := func(at time.Time, format string, args ...any) {
		events = append(events, view.Event{At: at, What: view.Link{Text: fmt.Sprintf(format, args...)}, Past: !at.After(r.at.Block.Time)})
	}
	if p.Status == bindings.StatusCancelled {
		add(p.CoverStart, "Cover would have started, but the pact was cancelled and every pledge freed")
		events[0].Past = true
		return events
	}
	add(p.CoverStart, "Start of cover")
	for i, version := range p.Versions[1:] {
		add(version.Start, "Version %d of the terms came into force", i+2)
	}
	for _, swap := range history.Swaps {
		leaver, verb := p.Pledges[swap.Leaver], "was nominated to replace"
		if swap.Done {
			verb = "replaced"
		}
		add(swap.Time, "%s %s %s as %s", r.bond(swap.Arrival), verb, r.bond(leaver.Ref()), leaver.Role)
		events[len(events)-1].Note = transaction(r.at.ChainID, swap.Tx)
	}
	for _, ending := range history.Endings {
		what := "gave notice"
		if !ending.End.After(ending.Time) {
			what = "ended the pact at once"
		}
		add(ending.Time, "%s %s", r.party(ending.By), what)
		events[len(events)-1].Note = transaction(r.at.ChainID, ending.Tx)
	}
	for _, c := range p.Cases {
		events = append(events, view.Event{At: c.Deadline, What: view.Link{Text: deadlineOf(c) + " (" + c.Predicate + ")", Href: view.CasePath(c.ID)}})
	}
	add(p.End, "End of cover")
	return inOrder(append(events, r.releases()...))
}

// releases has one event for all the pledges whose last claim window closes together.
func (r *reading) releases() (events []view.Event) {
	pledges := slices.SortedStableFunc(slices.Values(r.State.Pledges), func(a, b chain.Pledge) int { return a.TailEnd.Compare(b.TailEnd) })
	for len(pledges) > 0 {
		event, whose := view.Event{At: pledges[0].TailEnd, Past: true}, []string(nil)
		for ; len(pledges) > 0 && pledges[0].TailEnd.Equal(event.At); pledges = pledges[1:] {
			whose, event.Past = append(whose, r.bond(pledges[0].Ref()).String()), event.Past && pledges[0].Released
		}
		subject := "The pledge of " + strings.Join(whose, " and of ")
		if len(whose) == len(r.State.Pledges) {
			subject = "Every pledge"
		}
		if event.What.Text = subject + " can be released, unless a case holds it"; event.Past {
			event.What.Text = "The last claim window closed. " + subject + " has been released"
		}
		events = append(events, event)
	}
	return events
}

// deadlineOf says what happens at an open case's deadline.
func deadlineOf(c chain.Case) string {
	switch c.Phase {
	case bindings.PhaseAnswer:
		return fmt.Sprintf("Answers to the %s close", c.Kind)
	case bindings.PhaseVote:
		return fmt.Sprintf("Votes on the %s close", c.Kind)
	case bindings.PhaseAppeal:
		return fmt.Sprintf("The time to appeal the %s ends", c.Kind)
	case bindings.PhaseLapsed:
		return fmt.Sprintf("The time to reopen the %s ends", c.Kind)
	default:
		return fmt.Sprintf("The %s can be settled", c.Kind)
	}
}

var panels = map[uint8]string{1: "first", 2: "second"}

func (r *reading) caseTimeline(h *chain.CaseHistory) (events []view.Event) {
	add := func(at time.Time, what string, note view.Link) {
		events = append(events, view.Event{At: at, What: view.Link{Text: what}, Note: note, Past: true})
	}
	began := "The work began"
	if roster.PeriodOf(r.State, h.Filing) != nil {
		began = "The period began"
	}
	add(h.IncidentTime, began, view.Link{})
	add(h.FiledAt, "The claim was filed", view.Link{})
	for _, sitting := range r.sittings(h) {
		closed := h.Claim.Closed
		if sitting.Kind == bindings.KindClawback {
			closed = h.Clawback.Closed
		}
		if sitting.Ruled == nil && !sitting.Closes.After(r.at.Block.Time) && (closed == nil || !closed.Time.Before(sitting.Closes)) {
			add(sitting.Closes, fmt.Sprintf("The %s panel reached no ruling on the %s", panels[sitting.Round], sitting.Kind), view.Link{})
		}
	}
	for kind, proceeding := range h.Proceedings() {
		for _, ruled := range proceeding.Rulings {
			what := fmt.Sprintf("The %s was %s", kind, r.State.DescribeRuling(ruled.Ruling))
			if ruled.Round > 1 {
				what += " by the second panel"
			} else if proceeding.Appellant != [32]byte{} {
				what += ", and " + r.bondByID(proceeding.Appellant).Owner.String() + " appealed"
			}
			add(ruled.Time, what, transaction(r.at.ChainID, ruled.Tx))
		}
		if proceeding.Reopened {
			add(proceeding.ReopenedAt, fmt.Sprintf("The %s had lapsed, and was reopened", kind), view.Link{})
		}
		if closed := proceeding.Closed; closed != nil {
			add(closed.Time, "Settled: "+closed.Describe(kind), transaction(r.at.ChainID, closed.Tx))
		}
	}
	if open, isOpen := r.State.Case(h.ID); isOpen {
		events = append(events, view.Event{At: open.Deadline, What: view.Link{Text: deadlineOf(open)}})
	}
	return inOrder(events)
}
