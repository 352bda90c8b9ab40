package main

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/units"
)

// pactReport is a pact as the chain has it, with its name if the home has its bundle.
type pactReport struct {
	*chain.Pact
	Name         string         `json:"name,omitempty"`
	Mode         bindings.Mode  `json:"mode"`
	Bond         units.USDC     `json:"bond"`
	Counterparty common.Address `json:"counterparty"`
	Promises     []promise      `json:"predicates"`

	Next         []dueItem     `json:"next,omitzero"`
	Transactions []transaction `json:"transactions,omitzero"`
}

type promise struct {
	ID         string        `json:"id"`
	Cost       units.USDC    `json:"cost"`
	Allocation bindings.Rule `json:"allocation"`
}

func (s *session) reportPact(p *chain.Pact) pactReport {
	terms := p.Terms()
	r := pactReport{
		Pact: p, Mode: bindings.Mode(terms.Mode), Bond: chain.Amount(terms.Bond),
		Counterparty: terms.Counterparty.Owner, Promises: []promise{},
	}
	if bundle, err := s.home.Shelf.Get(p.ID); err == nil {
		r.Name = bundle.Name
	}
	for _, predicate := range terms.Predicates {
		r.Promises = append(r.Promises, promise{predicate.Id, units.Bps(predicate.SlashBps).Of(r.Bond), bindings.Rule(predicate.Rule)})
	}
	return r
}

func pactShow(ctx context.Context, s *session) error {
	view, p, err := s.openedPact(ctx, s.arg(0))
	if err != nil {
		return err
	}
	return s.printPact(view, p, nil)
}

// changePact sends the steps, and prints the pact as they leave it.
func (s *session) changePact(ctx context.Context, id common.Hash, steps ...step) error {
	sent, err := s.transact(ctx, steps...)
	if err != nil {
		return err
	}
	view, err := s.view(ctx)
	if err != nil {
		return err
	}
	p, err := view.Pact(ctx, id)
	if err != nil {
		return err
	}
	return s.printPact(view, p, sent)
}

func (s *session) printPact(view chain.View, p *chain.Pact, sent []transaction) error {
	r := s.reportPact(p)
	r.Next, r.Transactions = s.agenda(view, p, func(chain.Pledge) bool { return true }), sent
	return s.print(r, func(out *page) {
		s.writePactHeading(out, r)
		s.writePledges(out, p)
		if sent == nil && len(r.Promises) > 0 {
			rows := [][]any{{"PREDICATE", "A BREACH COSTS", "ALLOCATION"}}
			for _, promise := range r.Promises {
				rows = append(rows, []any{promise.ID, promise.Cost, promise.Allocation})
			}
			out.gap()
			out.table(rows)
		}
		writeOpenCases(out, p.Cases)
		writeAgenda(out, r.Next)
	})
}

func (s *session) writePactHeading(out *page, r pactReport) {
	rows := [][]any{{"Pact", r.ID}}
	if r.Name != "" {
		rows = append(rows, []any{"Name", r.Name})
	}
	status := r.Status.String()
	if r.Paused {
		status += ", but paused while a role is vacant"
	}
	rows = append(rows, []any{"Status", status}, []any{"Counterparty", s.nameAndAddress(r.Counterparty)}, []any{"Bond", r.Bond})
	if r.Status != bindings.StatusCancelled {
		rows = append(rows, []any{"Cover", chain.Date(r.CoverStart) + " to " + chain.Date(r.End)})
	}
	out.table(rows)
}

func (s *session) writePledges(out *page, p *chain.Pact) {
	rows := [][]any{{"TENURE", "ROLE", "BOND", "PLEDGED"}}
	for _, pledge := range p.Pledges {
		amount := pledge.Amount.String()
		if pledge.Released {
			amount = "released"
		}
		rows = append(rows, []any{pledge.Tenure, pledge.Party(p.Terms()), s.bondName(pledge.Ref()), amount})
	}
	out.gap()
	out.table(rows)
}
