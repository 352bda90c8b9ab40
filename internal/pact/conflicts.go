package pact

import (
	"cmp"
	"slices"
)

const (
	safety  = "safety"
	latency = "latency"
)

// defaultPriority is the order of the categories in a pact that gives none.
var defaultPriority = []string{safety, "regulatory", "scope", "accuracy", latency, "cost"}

// isFirmByDefault holds for what is grave, since any agent can stage a conflict. Latency is spared:
// time passes while a denied draft is mended, so a firm deadline would slash an agent for obeying the gate.
func (p Predicate) isFirmByDefault() bool {
	return p.Category == safety || p.Priority == safety || (p.Severity != P3 && p.Category != latency)
}

// Conflicts says who rules when a run halts.
type Conflicts struct {
	Arbiter  Party  `json:"arbiter,omitzero"`  // zero if nobody does
	Standing string `json:"standing,omitzero"` // in words: who authorised the arbiter, and to decide what
}

// Rank returns a predicate's place in the order of priority, where 0 is the highest. One whose
// category is not in that order ranks below all that are.
func (p *Pact) Rank(of Predicate) int {
	if rank := slices.Index(p.Priority, cmp.Or(of.Priority, of.Category)); rank >= 0 {
		return rank
	}
	return len(p.Priority)
}

// Observers returns those who neither work nor judge but may read the evidence: the auditors, the
// arbiter, the regulators and the mirrors.
func (p *Pact) Observers() []Party {
	observers := append(slices.Clone(p.Parties.Auditors), p.Conflicts.Arbiter)
	for _, predicate := range p.Declared {
		observers = append(observers, predicate.Regulator)
	}
	for _, mirror := range p.Evidence.Mirrors {
		observers = append(observers, mirror.Key)
	}
	return slices.DeleteFunc(observers, func(observer Party) bool { return observer == Party{} })
}
