package pact

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/fault"
)

// DefaultBond is the name of the bond of a party that named none.
const DefaultBond = "default"

var contractRules = map[fault.Rule]bindings.Rule{
	fault.Causal:     bindings.RuleCausal,
	fault.Interface:  bindings.RuleInterface,
	fault.Capability: bindings.RuleCapability,
	fault.Joint:      bindings.RuleJoint,
	fault.Operator:   bindings.RuleOperator,
}

// Domain returns the deployment to which signatures on the bundle are bound.
func (b *Bundle) Domain() bindings.Domain {
	return bindings.Domain{ChainID: b.ChainID, Escrow: b.Escrow}
}

// ID returns the id that the pact has on chain once it is opened.
func (b *Bundle) ID() common.Hash { return b.id }

// Terms returns the part of the bundle that the escrow enforces. Each party derives it for itself,
// so what it signs is what it read.
func (b *Bundle) Terms() bindings.Terms {
	terms := bindings.Terms{
		Pact:           b.Amends.Pact,
		Document:       b.Hash(),
		Version:        b.Number(),
		Mode:           uint8(b.mode()),
		Bond:           b.Bond.Amount.Big(),
		Clawback:       b.Bond.Clawback,
		JointWork:      b.JointWork,
		ExitPenaltyBps: uint16(b.Bond.ExitPenalty),
		Promisor:       b.Promisor().Ref(),
		Counterparty:   bindings.BondRef{Owner: b.Parties.Counterparty.Address, Name: DefaultBond},
		Term: bindings.Term{
			Length: uint32(b.Term.Length), CoolingOff: uint32(b.Term.CoolingOff), ClaimWindow: uint32(b.Term.ClaimWindow),
			Notice: uint32(b.Term.Notice), MaxRun: uint32(b.Term.MaxRun), Overlap: uint32(b.Term.Overlap),
		},
		Procedure: bindings.Procedure{
			Answer: uint32(b.Cases.Answer), Vote: uint32(b.Cases.Vote), Appeal: uint32(b.Cases.Appeal),
			SecondAnswer: uint32(b.Cases.SecondAnswer), SecondVote: uint32(b.Cases.SecondVote), Reopen: uint32(b.Cases.Reopen),
			ClaimDeposit: b.Cases.ClaimDeposit.Big(), AppealDeposit: b.Cases.AppealDeposit.Big(),
		},
		Panel:       b.Jury.binding(),
		SecondPanel: b.Jury.Appeal.binding(),
	}
	for _, role := range b.Roles {
		terms.Roles = append(terms.Roles, bindings.Role{
			Name: role.Name, Agent: role.Agent.Ref(), AgentPact: role.AgentPact, Pledge: role.Pledge.Big(),
			AcknowledgeSwap: role.Swap != SwapNotify,
		})
	}
	for _, p := range b.Predicates() {
		terms.Predicates = append(terms.Predicates, bindings.Predicate{
			Id: p.ID, SlashBps: uint16(b.Share(p)), Rule: uint8(contractRules[p.Allocation]), Period: uint32(p.Period),
		})
	}
	return terms
}

// Ref returns the agent's bond, as the escrow names it.
func (a Agent) Ref() bindings.BondRef {
	return bindings.BondRef{Owner: a.Owner.Address, Name: a.Name}
}

func (p *Pact) mode() bindings.Mode {
	switch {
	case p.Kind == Solo:
		return bindings.ModeAgent
	case p.Bond.Mode == ModePooled:
		return bindings.ModePooled
	default:
		return bindings.ModeOperator
	}
}

func (p Panel) binding() bindings.Panel {
	return bindings.Panel{Seats: p.Keys(), Threshold: uint8(p.Threshold)}
}
