package chain

import (
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/units"
)

// Stage says what an open case is waiting for.
func (c Case) Stage() string {
	deadline := Date(c.Deadline)
	switch c.Phase {
	case bindings.PhaseAnswer:
		return fmt.Sprintf("the %s takes answers until %s (round %d)", c.Kind, deadline, c.Round)
	case bindings.PhaseVote:
		return fmt.Sprintf("the seats vote on the %s until %s (round %d)", c.Kind, deadline, c.Round)
	case bindings.PhaseAppeal:
		return fmt.Sprintf("the %s was %s, and can be appealed until %s", c.Kind, c.Outcome, deadline)
	case bindings.PhaseLapsed:
		return fmt.Sprintf("the %s lapsed, and can be reopened until %s", c.Kind, deadline)
	default:
		return fmt.Sprintf("the %s is due to be settled", c.Kind)
	}
}

// Describe says how a claim or a clawback ended.
func (closed Closed) Describe(kind bindings.CaseKind) string {
	switch {
	case closed.By == bindings.ClosingLapse:
		return fmt.Sprintf("%s lapsed", kind)
	case closed.By == bindings.ClosingConcession && kind == bindings.KindClawback:
		return "clawback waived"
	case closed.Outcome == bindings.OutcomeRejected:
		return fmt.Sprintf("%s rejected by %s", kind, closed.By)
	default:
		return fmt.Sprintf("%s upheld by %s, %s paid", kind, closed.By, closed.Paid)
	}
}

// DescribeRuling gives its outcome, with each role's share of the fault.
func (p *Pact) DescribeRuling(ruling Ruling) string {
	var shares []string
	for _, fault := range ruling.Faults {
		who := fmt.Sprintf("tenure %d", fault.Tenure)
		if int(fault.Tenure) < len(p.Pledges) {
			who = p.Pledges[fault.Tenure].Role
		}
		shares = append(shares, fmt.Sprintf("%s %s", who, units.Bps(fault.Bps)))
	}
	if len(shares) == 0 {
		return ruling.Outcome.String()
	}
	return fmt.Sprintf("%s (%s)", ruling.Outcome, strings.Join(shares, ", "))
}

// PartsOf returns what an address is in a pact, and what it still has pledged to it.
func (p *Pact) PartsOf(address common.Address) (parts []string, pledged units.USDC) {
	if p.Terms().Counterparty.Owner == address {
		parts = append(parts, "counterparty")
	}
	for _, pledge := range p.Pledges {
		if pledge.Owner == address {
			parts = append(parts, pledge.Party(p.Terms()))
			pledged += pledge.Amount
		}
	}
	return parts, pledged
}
