package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/units"
)

func pactCancel(ctx context.Context, s *session) error {
	view, p, err := s.openedPact(ctx, s.arg(0))
	if err != nil {
		return err
	}
	return s.changePact(ctx, p.ID, step{
		what: fmt.Sprintf("cancel pact %s for every party, and free all its pledges", s.pactName(p.ID)) + s.rescissionWarning(ctx, p),
		call: view.ToEscrow(chain.Escrow.PackCancel(p.ID)),
	})
}

func pactEnd(ctx context.Context, s *session) error {
	view, p, err := s.openedPact(ctx, s.arg(0))
	if err != nil {
		return err
	}
	term := p.Terms().Term
	when, data := fmt.Sprintf("after notice of %s", units.Seconds(term.Notice)), chain.Escrow.PackGiveNotice(p.ID)
	if s.flags.Bool("now") {
		when, data = "now", chain.Escrow.PackEndNow(p.ID)
	}
	what := fmt.Sprintf("end pact %s %s, for good; its pledges stay for the claim window of %s", s.pactName(p.ID), when, units.Seconds(term.ClaimWindow))
	return s.changePact(ctx, p.ID, step{what: what + s.rescissionWarning(ctx, p), call: view.ToEscrow(data)})
}

// rescissionWarning is for an agent that ends the pact behind its joint work.
func (s *session) rescissionWarning(ctx context.Context, p *chain.Pact) string {
	if address, err := s.address(ctx); err == nil && p.Terms().JointWork && p.Terms().Promisor.Owner == address {
		return "; any joint pact in which the agent then still has a role will take its exit penalty"
	}
	return ""
}

func pactTopUp(ctx context.Context, s *session) (err error) {
	var amount units.USDC
	if s.arg(1) != "" {
		if amount, err = parseAmount(s.arg(1)); err != nil {
			return err
		}
	}
	view, p, err := s.openedPact(ctx, s.arg(0))
	if err != nil {
		return err
	}
	if amount == 0 {
		amount = p.TopUpRoom()
	}
	if amount == 0 {
		s.progressf("The pledge is whole, so there is nothing to top up.")
		return s.changePact(ctx, p.ID)
	}
	bond := p.Terms().Promisor
	steps, err := s.funded(ctx, view, party.Move{From: bond, Takes: amount, Step: party.Step{
		What: fmt.Sprintf("pledge %s more from %s to pact %s, where open claims and past runs can reach it too", amount, s.bondName(bond), s.pactName(p.ID)),
		Call: view.ToEscrow(chain.Escrow.PackTopUp(p.ID, amount.Big())),
	}})
	if err != nil {
		return err
	}
	return s.changePact(ctx, p.ID, steps...)
}

func pactRelease(ctx context.Context, s *session) error {
	view, p, err := s.openedPact(ctx, s.arg(0))
	if err != nil {
		return err
	}
	pledges := slices.Clone(p.Pledges)
	if s.flags.IsSet("tenure") {
		tenure := s.flags.Uint("tenure")
		if tenure >= uint(len(pledges)) {
			return fmt.Errorf("the pact has tenures 0 to %d, and no %d: see `surety pact show`", len(pledges)-1, tenure)
		}
		pledges = pledges[tenure : tenure+1]
	}
	pledges = slices.DeleteFunc(pledges, func(pledge chain.Pledge) bool { return pledge.Released })
	if len(pledges) == 0 {
		s.progressf("Nothing is left to release.")
		return s.changePact(ctx, p.ID)
	}

	var steps []step
	var holds []string
	for _, pledge := range pledges {
		if pledge.Releasable {
			steps = append(steps, s.releaseSteps(view, p, pledge)...)
		} else {
			holds = append(holds, s.whyHeld(view, pledge))
		}
	}
	for _, hold := range holds {
		s.progressf("%s.", hold)
	}
	if len(steps) == 0 {
		return fmt.Errorf("no pledge can be released yet: `surety pact show %s` lists what is due", chain.Short(p.ID))
	}
	return s.changePact(ctx, p.ID, steps...)
}

func (s *session) releaseSteps(view chain.View, p *chain.Pact, pledge chain.Pledge) (steps []step) {
	name := s.bondName(pledge.Ref())
	if pledge.Rescinded { // once the pledge is released, the penalty is lost
		steps = append(steps, s.rescissionStep(view, p, pledge))
	}
	what := fmt.Sprintf("free the pledge of %s in %s", pledge.Amount, name)
	switch {
	case view.Block.Time.Before(pledge.TailEnd):
		what = fmt.Sprintf("free the part of the pledge of %s that an amendment gave up", name)
	case pledge.Rescinded || pledge.Penalty > 0:
		what += ", less its exit penalty"
	}
	return append(steps, step{what: what, call: view.ToEscrow(chain.Escrow.PackRelease(p.ID, pledge.Tenure))})
}

func (s *session) whyHeld(view chain.View, pledge chain.Pledge) string {
	subject := fmt.Sprintf("Pledge %d, of %s,", pledge.Tenure, s.bondName(pledge.Ref()))
	if view.Block.Time.Before(pledge.TailEnd) {
		return fmt.Sprintf("%s stays until its last claim window closes on %s", subject, chain.Date(pledge.TailEnd))
	}
	return subject + " stays until the cases that can reach it are settled"
}
