package pact

import (
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/predicate"
	"github.com/surety/surety/internal/yamldoc"
)

// allowance is a limit on the time that a role may take.
type allowance struct {
	setBy string
	limit time.Duration
}

// checkBudgets warns where sub-agents could each keep their promise, and the role still break its own.
func (c *checker) checkBudgets() {
	if len(c.SubPacts) == 0 || len(c.SubPacts) > maxItems || len(c.Roles) > maxRoles || len(c.Declared) > maxPredicates {
		return
	}
	for _, role := range c.workers() {
		need := c.delegatedTime(role)
		if need == 0 {
			continue
		}
		for _, a := range c.allowances(role) {
			if need > a.limit {
				c.warnf("subPacts", "those of %s may take %s, but %s allows %s", role, need, a.setBy, a.limit)
			}
		}
	}
}

// CheckSubPacts returns the further warnings that follow from the sub-pacts' own time budgets. It is
// given a way to find a pact's latest terms.
func (d *Draft) CheckSubPacts(find func(common.Hash) (*Bundle, error)) yamldoc.Problems {
	promised := d.Pact
	promised.SubPacts = slices.Clone(d.SubPacts)
	for i, sub := range d.SubPacts {
		if terms, err := find(sub.Pact); err == nil {
			promised.SubPacts[i].TimeBudget = max(sub.TimeBudget, terms.Delegation.TimeBudget)
		}
	}
	before, after := newChecker(&d.Pact, d.source), newChecker(&promised, d.source)
	before.checkBudgets()
	after.checkBudgets()
	return slices.DeleteFunc(after.report.Warnings, func(p yamldoc.Problem) bool { return slices.Contains(before.report.Warnings, p) })
}

// delegatedTime returns how long a role's sub-pacts may take: the parallel ones together, and the
// others one after another.
func (p *Pact) delegatedTime(role string) time.Duration {
	var inTurn, together time.Duration
	for _, sub := range p.SubPacts {
		switch budget := sub.TimeBudget.Duration(); {
		case sub.Role != role:
		case sub.Parallel:
			together = max(together, budget)
		default:
			inTurn = saturatingAdd(inTurn, budget)
		}
	}
	return saturatingAdd(inTurn, together)
}

func saturatingAdd(a, b time.Duration) time.Duration { return a + min(b, 1<<63-1-a) }

func (p *Pact) allowances(role string) []allowance {
	all := []allowance{{"term.maxRun", p.Term.MaxRun.Duration()}}
	if budget := p.Delegation.TimeBudget; budget > 0 {
		all = append(all, allowance{"delegation.timeBudget", budget.Duration()})
	}
	delivers := p.Kind == Solo
	for _, r := range p.Roles {
		if r.Name != role {
			continue
		}
		if delivers = r.Delivers; r.TimeBudget > 0 {
			all = append(all, allowance{"its timeBudget", r.TimeBudget.Duration()})
		}
	}
	for _, promise := range p.Declared {
		setBy := fmt.Sprintf("predicate %.64s", promise.ID)
		step, lineage := predicate.TimeLimits(promise.SuccessCriteria)
		isSubject := promise.AppliesTo == role || (promise.AppliesTo == "" && delivers)
		if step > 0 && isSubject {
			all = append(all, allowance{setBy, step})
		}
		if lineage > 0 && (isSubject || promise.AppliesTo == "") {
			all = append(all, allowance{setBy, lineage})
		}
	}
	return all
}
