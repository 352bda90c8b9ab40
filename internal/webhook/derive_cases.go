package webhook

import (
	"fmt"
	"time"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/units"
)

// remindWithin is how long before a deadline its reminder comes, unless that is over half the window.
const remindWithin = 24 * time.Hour

// caseEvents takes the open cases from the pact's state, so they are told of even with no history.
func (s Sight) caseEvents() (events []Event) {
	for _, c := range s.Pact.Cases {
		if s.Pact.HasStanding(c, s.Party) {
			events = append(events, s.openCaseEvents(c)...)
		}
	}
	for _, history := range s.History.Cases {
		for kind, proceeding := range history.Proceedings() {
			isOnlyCounterparty := s.Party == s.Pact.Terms().Counterparty.Owner && s.Party != s.Pact.Terms().Promisor.Owner
			if s.tookPart(history.IncidentTime, history.FiledAt) && (kind == bindings.KindClaim || !isOnlyCounterparty) {
				events = append(events, s.pastEvents(history, kind, proceeding)...)
			}
		}
	}
	return firstOfEach(events)
}

// firstOfEach lets an open case's event, which has its deadline, stand for the same one in the history.
func firstOfEach(events []Event) (distinct []Event) {
	seen := map[string]bool{}
	for _, e := range events {
		if !seen[e.ID] {
			seen[e.ID], distinct = true, append(distinct, e)
		}
	}
	return distinct
}

func caseData(filing chain.Filing, kind bindings.CaseKind) Data {
	return Data{Case: filing.ID, Kind: kind.String(), Predicate: filing.Predicate, Incident: filing.Incident}
}

// offer adds what the party can do in a case, and until when.
func (s Sight) offer(data Data, c chain.Case) Data {
	if data.Can = s.Pact.Can(c, s.Party); data.Can != "" {
		data.Deadline = c.Deadline
		data.Message += fmt.Sprintf(" You can %s until %s: `surety case %[1]s %[3]s`.", data.Can, chain.Date(c.Deadline), chain.Short(c.ID))
	}
	return data
}

func (s Sight) opening(filing chain.Filing, kind bindings.CaseKind, at time.Time) Event {
	t, data := ClaimFiled, caseData(filing, kind)
	data.Round, data.Message = 1, fmt.Sprintf("A claim was filed on %q.", filing.Predicate)
	if kind == bindings.KindClawback {
		t, data.Message = ClawbackOpened, fmt.Sprintf("A claim on %q was paid, and the operator seeks it back from the agents at fault.", filing.Predicate)
	}
	return s.event(t, at, false, data, filing.ID, filing.FiledAt.Unix())
}

func (s Sight) openCaseEvents(c chain.Case) (events []Event) {
	data := caseData(c.Filing, c.Kind)
	data.Round = c.Round
	if c.Phase == bindings.PhaseAnswer {
		e := s.opening(c.Filing, c.Kind, c.RoundStart)
		if c.Round > 1 || c.Reopened {
			data.Message = fmt.Sprintf("The %s on %q is being heard again.", c.Kind, c.Predicate)
			e = s.event(CaseReheard, c.RoundStart, true, data, c.ID, c.Kind, c.RoundStart.Unix())
		}
		e.Data, e.standing = s.offer(e.Data, c), true
		events = append(events, e)
	}
	if at := c.Deadline.Add(-min(remindWithin, windowOf(c)/2)); !s.Now.Before(at) && s.Pact.Can(c, s.Party) != "" {
		data.Message = fmt.Sprintf("Time is running out in the %s on %q.", c.Kind, c.Predicate)
		events = append(events, s.event(CaseDeadline, at, true, s.offer(data, c), c.ID, c.Kind, c.Phase, c.Deadline.Unix()))
	}
	return events
}

// windowOf returns the length of a phase in which a party can act.
func windowOf(c chain.Case) time.Duration {
	switch c.Phase {
	case bindings.PhaseAppeal:
		return units.Seconds(c.Terms.Procedure.Appeal).Duration()
	case bindings.PhaseLapsed:
		return units.Seconds(c.Terms.Procedure.Reopen).Duration()
	default:
		return c.Deadline.Sub(c.RoundStart)
	}
}

func (s Sight) pastEvents(history *chain.CaseHistory, kind bindings.CaseKind, proceeding *chain.Proceeding) []Event {
	began := history.FiledAt
	if kind == bindings.KindClawback && history.Claim.Closed != nil {
		began = history.Claim.Closed.Time
	}
	events := []Event{s.opening(history.Filing, kind, began)}
	for i, ruled := range proceeding.Rulings {
		data := caseData(history.Filing, kind)
		data.Round, data.Outcome, data.Faults = ruled.Round, ruled.Outcome.String(), ruled.Faults
		data.Message = fmt.Sprintf("The seats ruled the %s on %q %s.", kind, history.Predicate, ruled.Outcome)
		if c, open := s.Pact.Case(history.ID); open && c.Kind == kind && c.Phase == bindings.PhaseAppeal && i == len(proceeding.Rulings)-1 {
			data = s.offer(data, c)
		}
		events = append(events, s.event(CaseRuled, ruled.Time, data.Can != "", data, history.ID, kind, ruled.Round, ruled.Time.Unix()))
	}
	if closed := proceeding.Closed; closed != nil {
		data := caseData(history.Filing, kind)
		data.Outcome, data.Paid = closed.Outcome.String(), &closed.Paid
		data.Message = fmt.Sprintf("The %s on %q closed, and paid %s.", kind, history.Predicate, closed.Paid)
		events = append(events, s.event(CaseClosed, closed.Time, false, data, history.ID, kind, closed.Time.Unix()))
	}
	return events
}
