package pact

import (
	"errors"
	"slices"

	"github.com/surety/surety/internal/predicate"
)

// The names of the conditions under term. No trigger's id can be one, since an id has no colon.
const (
	ExpiresWhen = "term:expiresWhen"
	WarnWhen    = "term:warnWhen"
)

// Condition is one of a pact's tests of its circumstances.
type Condition struct {
	Name   string // ExpiresWhen, WarnWhen, or a trigger's id
	Source string
	*predicate.Condition

	at path
}

// Conditions returns the bundle's conditions, ready to test.
func (b *Bundle) Conditions() []Condition { return b.conditions }

func (p *Pact) writtenConditions() []Condition {
	conditions := []Condition{
		{Name: WarnWhen, Source: p.Term.WarnWhen, at: "term.warnWhen"},
		{Name: ExpiresWhen, Source: p.Term.ExpiresWhen, at: "term.expiresWhen"},
	}
	for i, trigger := range p.RenegotiateWhen[:min(len(p.RenegotiateWhen), maxItems)] {
		conditions = append(conditions, Condition{Name: trigger.ID, Source: trigger.When, at: path("renegotiateWhen").index(i).key("when")})
	}
	return slices.DeleteFunc(conditions, func(c Condition) bool { return c.Source == "" })
}

func (c Condition) compile(scope predicate.Scope) (*predicate.Condition, error) {
	steps := c.at.steps()
	return predicate.CompileCondition(steps[len(steps)-1], c.Source, scope)
}

func (c *checker) checkConditions(scope predicate.Scope) {
	for _, condition := range c.writtenConditions() {
		if !c.short(condition.at, condition.Source, maxText) {
			continue
		}
		var err error
		condition.Condition, err = condition.compile(scope)
		if bad, located := errors.AsType[*predicate.ExprError](err); located {
			c.expressionProblem(condition.at, bad)
			continue
		}
		if c.unbonded() && c.Evidence.URL == "" {
			c.warnf(condition.at, "has no effect: the evidence host tests it, and the pact has none")
		}
		c.conditions = append(c.conditions, condition)
	}
	if c.Term.WarnWhen != "" && c.Term.ExpiresWhen == "" {
		c.warnf("term.warnWhen", "warns of term.expiresWhen, which the pact does not have")
	}
}
