package party

import (
	"context"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/units"
)

// CaseName names a case inside a sentence.
func CaseName(c chain.Case) string {
	return fmt.Sprintf("%s %s (%s)", c.Kind, chain.Short(c.ID), c.Predicate)
}

// worth returns what a claim on a predicate pays if the bond has that much left.
func worth(terms bindings.Terms, predicate string) units.USDC {
	i := slices.IndexFunc(terms.Predicates, func(p bindings.Predicate) bool { return p.Id == predicate })
	return units.Bps(terms.Predicates[i].SlashBps).Of(chain.Amount(terms.Bond))
}

// Claim claims that a run, or a percentile's period, broke a predicate.
func (a Actor) Claim(p *chain.Pact, promise pact.Predicate, run evidence.RunSummary) (Move, error) {
	call, deposit, err := File(a.View.Network, p, promise.ID, run.Incident, run.Began)
	if err != nil {
		return Move{}, err
	}
	name := run.Name
	if !promise.Measurement.IsPercentile() {
		name = "run " + name
	}
	return a.move(call.Data, "claim up to %s for %s in %s, on a deposit of %s that is lost if the claim is rejected",
		worth(p.VersionAt(run.Began).Terms, promise.ID), promise.ID, name, deposit).taking(deposit, p.Terms().Counterparty), nil
}

// Answer returns the step that notes a submission's hash, or none if the account has noted it. Seats read
// a party's latest statement, so one that it has since replaced is noted again while it can be.
func (a Actor) Answer(ctx context.Context, c chain.Case, submission common.Hash) ([]Step, error) {
	noted, err := a.View.Submissions(ctx, c.Pact, c.ID)
	if err != nil {
		return nil, err
	}
	own := slices.DeleteFunc(noted, func(n chain.Submission) bool { return n.Party != a.Address })
	if c.Phase == bindings.PhaseAnswer && len(own) > 0 {
		own = own[len(own)-1:]
	}
	if slices.ContainsFunc(own, func(n chain.Submission) bool { return n.Hash == submission }) {
		return nil, nil
	}
	return []Step{a.Note(c, submission).Step}, nil
}

// Note puts a submission's hash on chain.
func (a Actor) Note(c chain.Case, submission common.Hash) Move {
	return a.move(chain.Escrow.PackAnswer(c.Pact, c.ID, submission), "note submission %s in %s", chain.Short(submission), CaseName(c))
}

// Appellant returns the account's bond that the ruling costs something, or else any of its bonds in
// the pact, so that the escrow says why it may not appeal.
func (a Actor) Appellant(p *chain.Pact, c chain.Case) (bindings.BondRef, error) {
	bonds := []bindings.BondRef{c.Terms.Promisor, c.Terms.Counterparty}
	for _, fault := range c.Faults {
		bonds = slices.Insert(bonds, 0, p.Pledges[fault.Tenure].Ref())
	}
	for _, tenure := range c.Liable {
		bonds = append(bonds, p.Pledges[tenure].Ref())
	}
	if i := slices.IndexFunc(bonds, func(b bindings.BondRef) bool { return b.Owner == a.Address }); i >= 0 {
		return bonds[i], nil
	}
	return bindings.BondRef{}, Refusef("%s has nothing at stake in %s: check --account", a.Name(a.Address), CaseName(c))
}

// Appeal sends a case to the second panel.
func (a Actor) Appeal(c chain.Case, bond bindings.BondRef) Move {
	deposit := chain.Amount(c.Terms.Procedure.AppealDeposit)
	return a.move(chain.Escrow.PackAppeal(c.Pact, c.ID, bond.Name),
		"appeal %s, on a deposit of %s from %s that is lost if the second ruling is no better",
		CaseName(c), deposit, a.BondName(bond)).taking(deposit, bond)
}

// Concede settles a claim against the account.
func (a Actor) Concede(c chain.Case) Move {
	cost := fmt.Sprintf("pays the counterparty up to %s now", worth(c.Terms, c.Predicate))
	if c.Terms.Clawback {
		cost += "; a clawback must still convince the seats"
	}
	if a.Address == c.Terms.Counterparty.Owner {
		cost = fmt.Sprintf("drops it for good, and forfeits its deposit of %s if that is still held", chain.Amount(c.Terms.Procedure.ClaimDeposit))
	}
	return a.move(chain.Escrow.PackConcede(c.Pact, c.ID), "concede %s, which %s%s", CaseName(c), cost, appealForfeit(c))
}

// Waive gives up a clawback.
func (a Actor) Waive(c chain.Case) Move {
	return a.move(chain.Escrow.PackWaive(c.Pact, c.ID), "waive %s, giving up the recovery of %s for good%s", CaseName(c), c.Paid, appealForfeit(c))
}

// appealForfeit is what else it can cost to give up a case that is before the second panel.
func appealForfeit(c chain.Case) string {
	if c.Round == 1 {
		return ""
	}
	return fmt.Sprintf("; if you appealed, that deposit of %s is lost too", chain.Amount(c.Terms.Procedure.AppealDeposit))
}

// Settle carries out what a due case has come to.
func (a Actor) Settle(c chain.Case) Move {
	as := c.Outcome.String()
	if c.Outcome == bindings.OutcomeNone {
		as = "lapsed"
	}
	return a.move(chain.Escrow.PackSettle(c.Pact, c.ID), "settle %s as %s", CaseName(c), as)
}

// Reopen starts a lapsed case again.
func (a Actor) Reopen(c chain.Case) Move {
	call := chain.Escrow.PackReopen(c.Pact, c.ID)
	if c.Kind == bindings.KindClawback {
		return a.move(call, "reopen %s", CaseName(c))
	}
	deposit := chain.Amount(c.Terms.Procedure.ClaimDeposit)
	return a.move(call, "reopen %s, on a new deposit of %s", CaseName(c), deposit).taking(deposit, c.Terms.Counterparty)
}
