package gather

import (
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/web/view"
)

// Case returns a case's page.
func (s Source) Case(ctx context.Context, viewer common.Address, id common.Hash) (view.Case, error) {
	at, err := s.Host.Chain.Now(ctx)
	if err != nil {
		return view.Case{}, err
	}
	pactID, err := s.pactOf(ctx, at, id)
	if err != nil {
		return view.Case{}, err
	}
	r, err := s.read(ctx, at, viewer, pactID)
	if err != nil {
		return view.Case{}, err
	}
	history, err := r.history(ctx)
	if err != nil {
		return view.Case{}, err
	}
	for _, h := range history.Cases {
		if h.ID == id {
			return r.casePage(ctx, r.seats(), h)
		}
	}
	return view.Case{}, fmt.Errorf("case %s: %w", chain.Short(id), ErrNotFound)
}

// Cases returns the page of each of a pact's cases, in the order of filing.
func (s Source) Cases(ctx context.Context, viewer common.Address, id common.Hash) ([]view.Case, error) {
	r, err := s.readNow(ctx, viewer, id)
	if err != nil {
		return nil, err
	}
	history, err := r.history(ctx)
	if err != nil {
		return nil, err
	}
	pages, seats := make([]view.Case, len(history.Cases)), r.seats()
	for i, h := range history.Cases {
		if pages[i], err = r.casePage(ctx, seats, h); err != nil {
			return nil, err
		}
	}
	return pages, nil
}

// pactOf asks about each hosted pact, since a case's id is a hash.
func (s Source) pactOf(ctx context.Context, at chain.View, id common.Hash) (common.Hash, error) {
	hosted, unread := s.hosted()
	for _, pactID := range hosted {
		filed, err := at.IsFiled(ctx, pactID, id)
		if filed || err != nil && !chain.IsUnknownPact(err) {
			return pactID, err
		}
	}
	if unread != nil {
		return common.Hash{}, unread
	}
	return common.Hash{}, fmt.Errorf("case %s: %w", chain.Short(id), ErrNotFound)
}

func (r *reading) casePage(ctx context.Context, seats *seats, h *chain.CaseHistory) (page view.Case, err error) {
	terms := r.State.Terms()
	page = view.Case{
		ID: h.ID, Pact: r.id, PactName: r.link(), Promise: pact.Predicate{ID: h.Predicate}, Stage: r.stage(h),
		Claimant: r.party(terms.Counterparty.Owner), Against: r.party(terms.Promisor.Owner),
		Flow: r.flow(h), Payments: r.payments(h), Timeline: r.caseTimeline(h),
	}
	if page.Run, page.Title, err = r.incident(ctx, h); err != nil {
		return page, err
	}
	if b, index := r.promise(h.Version, h.Predicate); b != nil {
		page.Promise = b.Predicates()[index]
	}
	if open, isOpen := r.State.Case(h.ID); isOpen {
		page.Now = view.Capital(open.Stage())
	} else {
		page.Now = closing(h, page.Against)
	}
	if bindings.Mode(terms.Mode) != bindings.ModeAgent && !r.isPooled() {
		page.Blame = string(page.Promise.Allocation)
	}
	if page.Statements, page.Gaps, err = seats.statements(ctx, h); err != nil {
		return page, err
	}
	rounds, found := seats.rounds(ctx, h), newFindings()
	for _, round := range rounds {
		page.Rounds = append(page.Rounds, r.showRound(h, round))
	}
	if !found.hear(rounds) {
		// A party must see what it is accused of while it can still answer.
		if err := r.traceClaim(ctx, found, h); err != nil {
			return page, err
		}
		if len(found.order) > 0 {
			page.Legend = []string{"These marks are the host's own finding, and no seat's."}
		} else if found.dispute(rounds); len(found.order) > 0 {
			page.Legend = []string{"A seat found these at fault, but no ruling that stands does."}
		}
	}
	err = r.addEvidence(ctx, &page, found)
	return page, err
}

// closing explains a claim that did not simply end by its ruling.
func closing(h *chain.CaseHistory, promisor view.Party) string {
	switch closed := h.Claim.Closed; {
	case closed == nil:
	case closed.By == bindings.ClosingLapse:
		return "The claim lapsed, since too few seats agreed in time. That is no finding that the promise was kept. Each seat's part is below"
	case closed.By == bindings.ClosingConcession:
		return fmt.Sprintf("The claim was conceded by %s, so it needed no ruling", promisor)
	case isOverturned(&h.Claim):
		return fmt.Sprintf("The first panel %s the claim, and the second overturned that on appeal", h.Claim.Rulings[0].Outcome)
	}
	return ""
}

func isOverturned(p *chain.Proceeding) bool {
	return len(p.Rulings) > 1 && p.Rulings[0].Outcome != p.Rulings[1].Outcome
}

// incident names the run or the period that a case is about, and the case itself.
func (r *reading) incident(ctx context.Context, h *chain.CaseHistory) (link view.Link, title string, err error) {
	if period := roster.PeriodOf(r.State, h.Filing); period != nil {
		link.Text = fmt.Sprintf("the period from %s to %s", chain.Date(period.Start), chain.Date(period.End))
		return link, h.Predicate + " in the period from " + period.Start.UTC().Format(time.DateOnly), nil
	}
	run, found, err := r.Host.Store.RunSummary(ctx, r.id, h.Incident)
	if !found {
		link.Text = "a run that this host's log does not have"
		return link, h.Predicate + " at entry " + chain.Short(h.Incident), err
	}
	return view.Link{Text: "run " + run.Name, Href: view.RunPath(r.id, h.Incident)}, h.Predicate + " in " + run.Name, err
}

var phases = map[bindings.Phase]string{
	bindings.PhaseAnswer: "taking answers", bindings.PhaseVote: "being voted on", bindings.PhaseAppeal: "open to appeal",
	bindings.PhaseDue: "due to be settled", bindings.PhaseLapsed: "lapsed",
}

func (r *reading) stage(h *chain.CaseHistory) view.Badge {
	open, isOpen := r.State.Case(h.ID)
	switch closed := h.Claim.Closed; {
	case isOpen:
		return view.Badge{Text: open.Kind.String() + " " + phases[open.Phase], Tone: view.Warn}
	case closed == nil || closed.By == bindings.ClosingLapse:
		return view.Badge{Text: "lapsed", Tone: view.Plain}
	case closed.By == bindings.ClosingConcession:
		return view.Badge{Text: "conceded and settled", Tone: view.Info}
	case closed.Outcome == bindings.OutcomeRejected && isOverturned(&h.Claim):
		return view.Badge{Text: "rejected on appeal", Tone: view.Plain}
	case closed.Outcome == bindings.OutcomeRejected:
		return view.Badge{Text: "rejected", Tone: view.Plain}
	}
	return view.Badge{Text: "upheld and settled", Tone: view.Info}
}
