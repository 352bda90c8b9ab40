package webhook

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/brief"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/renegotiation"
	"github.com/surety/surety/internal/units"
)

// Sight is one party's view of one pact, at one block. Its methods do no I/O and read no clock.
type Sight struct {
	Party      common.Address
	Pact       *chain.Pact
	History    chain.History
	Now        time.Time
	WarnBefore time.Duration
}

// Events returns all that the chain has to tell the party, oldest first.
func (s Sight) Events() []Event {
	events := slices.Concat(s.caseEvents(), s.swapEvents(), s.bondEvents(), s.termEvents())
	slices.SortStableFunc(events, func(a, b Event) int { return a.Timestamp.Compare(b.Timestamp) })
	return events
}

// event makes the id from what tells the event apart, and never from when it was seen.
func (s Sight) event(t Type, at time.Time, standing bool, data Data, marks ...any) Event {
	id := sha256.Sum256(fmt.Appendf(nil, "%s %s %s %v", s.Pact.ID, s.Party, t, marks))
	data.Pact, data.Party = s.Pact.ID, s.Party
	return Event{Format: format, ID: fmt.Sprintf("evt_%x", id[:16]), Type: t, Timestamp: at.UTC(), Data: data, standing: standing}
}

func (s Sight) isPrincipal() bool {
	return s.Party == s.Pact.Terms().Promisor.Owner || s.Party == s.Pact.Terms().Counterparty.Owner
}

// tookPart reports whether the party had a place in the pact at some time between two.
func (s Sight) tookPart(from, to time.Time) bool {
	return s.isPrincipal() || slices.ContainsFunc(s.Pact.Pledges, func(p chain.Pledge) bool {
		return p.Owner == s.Party && !p.End.Before(from) && !p.Start.After(to)
	})
}

func (s Sight) swapEvents() (events []Event) {
	for _, swap := range s.History.Swaps {
		leaver := s.Pact.Pledges[swap.Leaver]
		if !s.tookPart(swap.Time, swap.Time) {
			continue
		}
		data := Data{Role: leaver.Role, Leaver: rating.OfAgent(leaver.Ref()).String(), Arrival: rating.OfAgent(swap.Arrival).String(), Deadline: swap.Until}
		t, pending := SwapNominated, !swap.Done && slices.Contains(s.Pact.Holders, swap.Leaver) && s.Pact.Status == bindings.StatusActive
		data.Message = fmt.Sprintf("The operator has nominated another agent for role %q. From %s the leaver's signature is not needed.", leaver.Role, chain.Date(swap.Until))
		if swap.Done {
			t, data.Message = SwapCompleted, fmt.Sprintf("Role %q has a new agent. The leaver takes no new run from %s.", leaver.Role, chain.Date(swap.Until))
		}
		events = append(events, s.event(t, swap.Time, pending, data, swap.Leaver, data.Arrival, swap.Time.Unix()))
	}
	return events
}

// bondEvents tells of a pledge in force that cases have left short of what its owner signed for.
func (s Sight) bondEvents() (events []Event) {
	p, terms := s.Pact, s.Pact.Terms()
	if p.Status != bindings.StatusActive {
		return nil
	}
	low := func(pledge chain.Pledge, signed units.USDC, advice string) {
		if pledge.Available >= signed || !s.Now.Before(pledge.End) {
			return
		}
		data := Data{Role: pledge.Party(terms), Left: &pledge.Available, Signed: &signed}
		data.Message = fmt.Sprintf("The pledge of %q has %s left of %s. %s", data.Role, pledge.Available, signed, advice)
		at := s.lastPaymentFrom(pledge)
		events = append(events, s.event(BondLow, at, true, data, pledge.Tenure, at.Unix()))
	}
	if promisor := p.Pledges[bindings.PromisorTenure]; s.isPrincipal() {
		low(promisor, promisor.Available+p.TopUpRoom(), fmt.Sprintf("Its owner can run `surety pact top-up %s`.", chain.Short(p.ID)))
	}
	for i, tenure := range p.Holders {
		if pledge := p.Pledges[tenure]; pledge.Owner == s.Party || s.isPrincipal() {
			low(pledge, chain.Amount(terms.Roles[i].Pledge), "A renewal or an amendment restores it.")
		}
	}
	return events
}

func (s Sight) lastPaymentFrom(pledge chain.Pledge) time.Time {
	last := pledge.Start
	for _, c := range s.History.Cases {
		for _, proceeding := range c.Proceedings() {
			paid := slices.ContainsFunc(proceeding.Payments, func(p chain.Payment) bool {
				return p.From == pledge.Ref().ID() && p.Kind != chain.PaymentForfeitedDeposit
			})
			if paid && proceeding.Closed != nil && proceeding.Closed.Time.After(last) {
				last = proceeding.Closed.Time
			}
		}
	}
	return last
}

func (s Sight) termEvents() (events []Event) {
	p, id := s.Pact, chain.Short(s.Pact.ID)
	for _, version := range p.Versions[1:] {
		if s.tookPart(version.Start, version.Start) {
			data := Data{Version: version.Version, Message: fmt.Sprintf("Version %d of the terms is in force.", version.Version)}
			events = append(events, s.event(PactAmended, version.Start, false, data, version.Document))
		}
	}
	warnAt, data := p.End.Add(-s.WarnBefore), Data{Deadline: p.End}
	switch {
	case p.Status == bindings.StatusCancelled, p.Status == bindings.StatusEnded && s.tookPart(p.End, p.End):
		events = append(events, s.event(PactEnded, p.End, false, Data{Message: "The pact ended at " + chain.Date(p.End) + "."}))
	case p.Status != bindings.StatusActive || !s.tookPart(s.Now, s.Now):
	case p.EndedEarly:
		data.Message = "Notice has been given, and cover ends at " + chain.Date(p.End) + "."
		given := p.End.Add(-units.Seconds(p.Terms().Term.Notice).Duration())
		events = append(events, s.event(PactExpiring, given, true, data, p.End.Unix()))
	case !s.Now.Before(warnAt):
		data.Message = fmt.Sprintf("Cover ends at %s, unless all sign a renewal: `surety pact renew %s`.", chain.Date(p.End), id)
		events = append(events, s.event(PactExpiring, warnAt, true, data, p.End.Unix()))
	}
	return events
}

// Reported returns the events in the host's part of a brief. Their messages quote nothing from it.
func (s Sight) Reported(progress brief.Progress) (events []Event) {
	add := func(t Type, at time.Time, data Data, marks ...any) {
		events = append(events, s.event(t, at, true, data, marks...))
	}
	if since := progress.Expired; !since.IsZero() {
		add(ExpiryMet, since, Data{Message: brief.ExpiredNotice(s.Pact, since)}, since.UnixNano())
	} else if since := progress.Warned; !since.IsZero() {
		add(ExpiryNear, since, Data{Message: "The pact is near expiry: term.warnWhen holds."}, since.UnixNano())
	}
	for _, p := range progress.Proposals {
		data := Data{Proposal: p.ID, Version: p.Version, Deadline: p.Lapses}
		data.Message = fmt.Sprintf("A proposal is open: `surety pact proposals %s %s`.", chain.Short(s.Pact.ID), chain.Short(p.ID))
		if slices.Contains(p.Awaits, s.Party) {
			data.Can = "sign"
		}
		add(ProposalOpened, p.Opened, data, p.ID)
		if p.State == renegotiation.Signed {
			data.Message = fmt.Sprintf("All have signed: `surety pact open %s --proposal %s`.", chain.Short(s.Pact.ID), p.ID)
			add(ProposalSigned, s.Now, data, p.ID)
		}
	}
	for _, halt := range progress.Halts {
		add(RunHalted, halt.Since, Data{Run: halt.Run, Message: "A run is halted until the arbiter rules."}, halt.Entry)
	}
	for _, lapse := range progress.Lapses {
		data := Data{Role: lapse.Role, Deadline: lapse.ClaimableFrom, Message: "A role's agent does not meet its qualifications."}
		add(QualificationLapsed, lapse.Since, data, lapse.Tenure, lapse.Since.Unix())
	}
	return events
}
