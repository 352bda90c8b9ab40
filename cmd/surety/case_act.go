package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/units"
)

func caseAppealCommand() command {
	appeal := caseVerb("appeal", "Send a case to the second panel, as a party that its ruling costs something", "acme", caseAppeal)
	appeal.details = "The deposit comes from the bond's free balance, or else the wallet. It is lost if the second ruling is no better.\n" + caseArgHelp
	appeal.flags = append(appeal.flags, textFlag("name", "", "`NAME` of the bond that appeals, if the account has several in the pact"))
	return appeal
}

func (c openCase) String() string {
	return fmt.Sprintf("%s %s (%s)", c.Kind, chain.Short(c.ID), c.Predicate)
}

func (c openCase) step(data []byte, format string, args ...any) step {
	return step{call: c.view.ToEscrow(data), what: fmt.Sprintf(format, args...)}
}

// worth returns what the claim pays if the bond has that much left.
func (c openCase) worth() units.USDC {
	i := slices.IndexFunc(c.Terms.Predicates, func(p bindings.Predicate) bool { return p.Id == c.Predicate })
	return units.Bps(c.Terms.Predicates[i].SlashBps).Of(chain.Amount(c.Terms.Bond))
}

func caseAppeal(ctx context.Context, s *session, c openCase) ([]step, error) {
	bond, err := s.appellant(ctx, c)
	if err != nil {
		return nil, err
	}
	deposit := chain.Amount(c.Terms.Procedure.AppealDeposit)
	return s.funded(ctx, c.view, bond, deposit, c.step(chain.Escrow.PackAppeal(c.Pact, c.ID, bond.Name),
		"appeal %s, on a deposit of %s from %s that is lost if the second ruling is no better", c, deposit, s.bondName(bond)))
}

// appellant returns the account's bond that the ruling costs something, or else any of its bonds in
// the pact, so that the escrow says why it may not appeal.
func (s *session) appellant(ctx context.Context, c openCase) (bindings.BondRef, error) {
	address, err := s.address(ctx)
	if err != nil || s.flags.IsSet("name") {
		return bindings.BondRef{Owner: address, Name: s.flags.String("name")}, err
	}
	bonds := []bindings.BondRef{c.Terms.Promisor, c.Terms.Counterparty}
	for _, fault := range c.Faults {
		bonds = slices.Insert(bonds, 0, c.pact.Pledges[fault.Tenure].Ref())
	}
	for _, tenure := range c.Liable {
		bonds = append(bonds, c.pact.Pledges[tenure].Ref())
	}
	if i := slices.IndexFunc(bonds, func(b bindings.BondRef) bool { return b.Owner == address }); i >= 0 {
		return bonds[i], nil
	}
	return bindings.BondRef{}, fmt.Errorf("%s has nothing at stake in %s: check --account", s.name(address), c)
}

func caseConcede(ctx context.Context, s *session, c openCase) ([]step, error) {
	address, err := s.address(ctx)
	if err != nil {
		return nil, err
	}
	cost := fmt.Sprintf("pays the counterparty up to %s now; a clawback must still convince the seats", c.worth())
	if address == c.Terms.Counterparty.Owner {
		cost = "drops it for good, and forfeits any deposit that it holds of yours"
	}
	return []step{c.step(chain.Escrow.PackConcede(c.Pact, c.ID), "concede %s, which %s", c, cost)}, nil
}

func caseWaive(_ context.Context, _ *session, c openCase) ([]step, error) {
	return []step{c.step(chain.Escrow.PackWaive(c.Pact, c.ID), "waive %s, giving up the recovery of %s for good", c, c.Paid)}, nil
}

func caseSettle(_ context.Context, _ *session, c openCase) ([]step, error) {
	as := c.Outcome.String()
	if c.Outcome == bindings.OutcomeNone {
		as = "lapsed"
	}
	return []step{c.step(chain.Escrow.PackSettle(c.Pact, c.ID), "settle %s as %s", c, as)}, nil
}

func caseReopen(ctx context.Context, s *session, c openCase) ([]step, error) {
	call := chain.Escrow.PackReopen(c.Pact, c.ID)
	if c.Kind == bindings.KindClawback {
		return []step{c.step(call, "reopen %s", c)}, nil
	}
	deposit := chain.Amount(c.Terms.Procedure.ClaimDeposit)
	return s.funded(ctx, c.view, c.Terms.Counterparty, deposit, c.step(call, "reopen %s, on a new deposit of %s", c, deposit))
}

// reportCase says where a case stands after some transactions.
func (s *session) reportCase(ctx context.Context, c openCase, sent []transaction) error {
	_, p, err := s.openedPact(ctx, c.Pact.Hex())
	if err != nil {
		return err
	}
	result := map[string]any{"case": c.ID, "pact": c.Pact, "transactions": sent}
	now, open := p.Case(c.ID)
	if !open {
		return s.printf(result, "Case %s is closed: `surety case show %[1]s` has the payments.", chain.Short(c.ID))
	}
	result["open"] = now
	return s.printf(result, "Case %s: %s.", chain.Short(c.ID), now.Stage())
}
