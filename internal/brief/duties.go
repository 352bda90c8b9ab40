package brief

import (
	"cmp"
	"slices"

	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/internal/pact"
)

// duties are in the pact's order of priority.
func (s Sources) duties() []Duty {
	predicates := s.Bundle.Predicates()
	slices.SortStableFunc(predicates, func(a, b pact.Predicate) int { return cmp.Compare(s.Bundle.Rank(a), s.Bundle.Rank(b)) })
	duties := []Duty{}
	for _, p := range predicates {
		if why := s.reach(p); why != "" {
			duties = append(duties, Duty{
				Predicate: p.ID, Description: p.Description, SuccessCriteria: p.SuccessCriteria, When: p.When, AppliesTo: p.AppliesTo,
				EvaluateAt: p.EvaluateAt, Severity: p.Severity, Cost: s.Bundle.Share(p).Of(s.Bundle.Bond.Amount), Why: why,
			})
		}
	}
	return duties
}

// reach says how a breach of a predicate concerns the role, or nothing if it does not.
func (s Sources) reach(p pact.Predicate) string {
	role, works := s.role()
	switch {
	case s.isPromisor():
		return "you promised it"
	case !works || p.BuiltIn:
		return ""
	case s.Bundle.Bond.Mode == pact.ModePooled && p.Allocation != fault.Operator:
		return "your pledge pays its share, whoever is at fault"
	case p.Allocation == fault.Causal:
		return "you are at fault if it begins in your step"
	case p.Allocation == fault.Interface:
		return "you are at fault if it begins in your step, or you are the first to pass it on"
	case p.Allocation == fault.Capability && slices.Contains(role.Capabilities, p.Capability):
		return "you are at fault if you worked on the result"
	case p.Allocation == fault.Joint && role.TimeBudget > 0:
		return "you are at fault for your time over budget"
	case p.Allocation == fault.Joint:
		return "you are at fault in proportion to your time"
	case p.AppliesTo == role.Name || p.AppliesTo == "" && role.Delivers:
		return "it judges your steps, though others bear it"
	case p.AnsweredBy == role.Name:
		return "you answer for it to the regulator"
	}
	return ""
}
