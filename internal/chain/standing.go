package chain

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
)

// What a party can do in a case, before its deadline.
const (
	CanAnswer = "answer"
	CanAppeal = "appeal"
	CanReopen = "reopen"
)

// HasStanding reports whether an account is a side in one of the pact's cases, or owns a pledge that
// the case can reach.
func (p *Pact) HasStanding(c Case, party common.Address) bool {
	return party == p.Terms().Promisor.Owner || party == p.Terms().Counterparty.Owner && c.Kind == bindings.KindClaim ||
		slices.ContainsFunc(c.Liable, func(tenure uint16) bool { return p.Pledges[tenure].Owner == party })
}

// Can returns what an account can do in a case's present phase, or nothing.
func (p *Pact) Can(c Case, party common.Address) string {
	claimant := p.Terms().Counterparty.Owner
	if c.Kind == bindings.KindClawback {
		claimant = p.Terms().Promisor.Owner
	}
	switch {
	case c.Phase == bindings.PhaseAnswer && p.HasStanding(c, party):
		return CanAnswer
	case c.Phase == bindings.PhaseAppeal && p.isCostBy(c, party):
		return CanAppeal
	case c.Phase == bindings.PhaseLapsed && party == claimant:
		return CanReopen
	}
	return ""
}

// isCostBy errs towards yes for the operator in a clawback, whom the escrow refuses an appeal only
// if it recovers all that it paid.
func (p *Pact) isCostBy(c Case, party common.Address) bool {
	terms := p.Terms()
	switch {
	case c.Kind == bindings.KindClawback:
		return party == terms.Promisor.Owner || slices.ContainsFunc(c.Faults, func(f Fault) bool { return p.Pledges[f.Tenure].Owner == party })
	case c.Outcome == bindings.OutcomeRejected:
		return party == terms.Counterparty.Owner
	}
	return party == terms.Promisor.Owner || bindings.Mode(terms.Mode) == bindings.ModePooled &&
		slices.ContainsFunc(c.Liable, func(tenure uint16) bool { return p.Pledges[tenure].Owner == party })
}
