// Package fault decides which tenures bear a failure, and in what parts.
//
// It has no I/O and no clock, and its arithmetic is exact: seats that agree on the failing
// subject and on its origin sign the same weights.
package fault

import (
	"cmp"
	"slices"
	"time"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/predicate"
)

// Rule is a predicate's allocation.
type Rule string

// The rules.
const (
	Causal     Rule = "causal"     // the origin bears it all
	Interface  Rule = "interface"  // the origin, and the first other agent that passed it on
	Capability Rule = "capability" // those whose role declares a capability, equally
	Joint      Rule = "joint"      // each by its time over budget
	Operator   Rule = "operator"   // no agent
)

// NeedsOrigin reports whether the rule blames the entry in which a failure began.
func (r Rule) NeedsOrigin() bool { return r == Causal || r == Interface }

// Shares, in basis points.
const (
	wholeBps    = 10_000
	producerBps = 7_000
	consumerBps = 3_000
)

// Role is what blame needs to know of a pact's role.
type Role struct {
	Name         string
	TimeBudget   time.Duration // zero for none
	Capabilities []string
}

// Weight is a tenure's part of the fault, in basis points.
type Weight struct{ Tenure, Bps uint16 }

// Case is one failure to allocate.
type Case struct {
	Rule       Rule
	Capability string // for the capability rule
	Roles      []Role
	Subject    *evidence.Step // the first failing subject

	// Predicate traces the origin if it has a defect. Otherwise the origin is Picked: the
	// entry of the subject's lineage that a model chose, or nil for none.
	Predicate *predicate.Predicate
	Picked    *evidence.Step

	// AgentOf names the agent that holds a tenure, as owner/name, so that one agent in two
	// roles is known as one. If it is nil, every tenure is a different agent.
	AgentOf func(tenure uint16) string
}

// AsksOrigin reports whether a model must supply Picked.
func (c Case) AsksOrigin() bool { return c.Rule.NeedsOrigin() && !c.hasDefect() }

func (c Case) hasDefect() bool { return c.Predicate != nil && c.Predicate.HasDefect() }

// Allocation is who bears a failure, and why. The operator bears what the weights leave.
type Allocation struct {
	Weights []Weight // sorted by tenure, with zeros left out

	Origin   *evidence.Step // causal and interface: where the failure began, if that is known
	Consumer *evidence.Step // interface: where another agent first passed it on, if one did

	Times []Time        // joint: every tenure in the lineage, sorted
	Idle  time.Duration // joint: when no entry was at work
}

// Allocate applies the case's rule. Missing evidence never counts against an agent: nobody is
// blamed for a subject whose lineage is withheld in part.
func Allocate(c Case) Allocation {
	lineage := c.Subject.Lineage()
	if slices.ContainsFunc(lineage, func(step *evidence.Step) bool { return step.Withheld }) {
		return Allocation{}
	}
	var a Allocation
	switch c.Rule {
	case Causal, Interface:
		a = c.byOrigin(lineage)
	case Capability:
		a = c.byCapability(lineage)
	case Joint:
		a = c.byTime(lineage)
	case Operator:
	}
	slices.SortFunc(a.Weights, func(x, y Weight) int { return cmp.Compare(x.Tenure, y.Tenure) })
	return a
}

func (c Case) byCapability(lineage []*evidence.Step) Allocation {
	capable := map[uint16]bool{}
	for _, step := range lineage {
		if slices.Contains(c.role(step.Role).Capabilities, c.Capability) {
			capable[step.Tenure] = true
		}
	}
	var a Allocation
	for tenure := range capable {
		a.add(tenure, uint16(wholeBps/len(capable)))
	}
	return a
}

func (a *Allocation) add(tenure, bps uint16) {
	if bps > 0 {
		a.Weights = append(a.Weights, Weight{tenure, bps})
	}
}

func (c Case) role(name string) Role {
	for _, role := range c.Roles {
		if role.Name == name {
			return role
		}
	}
	return Role{Name: name}
}
