package pact

import (
	"fmt"
	"slices"
	"strings"

	"github.com/surety/surety/internal/fault"
)

// borneBy says who bears a breach in the end. The counterparty is always paid from the bond first.
func (p *Pact) borneBy(of Predicate) string {
	switch {
	case p.Kind == Solo:
		return "the agent"
	case of.Allocation == fault.Operator:
		return "the operator alone"
	case p.Bond.Mode == ModePooled:
		return "the operator and the agents, in proportion to their pledges"
	case !p.Bond.Clawback:
		return "the operator alone, since there is no clawback"
	}
	switch of.Allocation {
	case fault.Interface:
		return "the agent where the fault began (70%), and the next one that passed it on (30%)"
	case fault.Capability:
		var holders []string
		for _, role := range p.Roles {
			if slices.Contains(role.Capabilities, of.Capability) {
				holders = append(holders, role.Name)
			}
		}
		return fmt.Sprintf("the roles with the capability (%s) that worked on the result, in equal parts", strings.Join(holders, ", "))
	case fault.Joint:
		return "each agent by its time over budget, and the operator for time in which no role worked"
	default:
		return "the agent where the fault began"
	}
}

func (t *page) promises(e Explanation) {
	t.heading("What is promised")
	if len(e.Promises) == 0 {
		t.item("Nothing that can be claimed.")
	}
	for _, promise := range e.Promises {
		tags := []string{string(promise.Severity)}
		if promise.Category != "" {
			tags = append(tags, promise.Category)
		}
		if promise.BuiltIn {
			tags = append(tags, "built in")
		}
		t.item("%s (%s)", promise.ID, strings.Join(tags, ", "))
		t.detail("Promise", promise.Description)
		if !promise.BuiltIn {
			t.expressions(promise.Predicate)
			t.context(promise.Predicate)
		}
		t.detail("A breach", fmt.Sprintf("costs %s, which is %s of the bond", money(promise.Cost), promise.Share))
		if e.Pact.Kind == Solo {
			t.detail("Borne by", promise.BorneBy) // no rule can share it out
			continue
		}
		rule := string(promise.Allocation)
		if promise.Capability != "" {
			rule += " " + promise.Capability
		}
		t.detail("Borne by", fmt.Sprintf("%s (rule: %s)", promise.BorneBy, rule))
	}
}

func (t *page) expressions(p Predicate) {
	t.detail("Test", p.SuccessCriteria)
	t.detail("Only when", p.When)
	t.detail("Defect", p.Defect)
	subject, judge, runs := "each delivery", "code", "every run"
	if p.AppliesTo != "" {
		subject = "the work of " + p.AppliesTo
	}
	if p.Method == ByJury {
		judge = "the jury's models"
	}
	if share, sampled := p.Measurement.Sample(); sampled {
		runs = fmt.Sprintf("%s of runs, and any that is claimed", share)
	} else if p.Measurement.IsPercentile() {
		runs = fmt.Sprintf("the %s of each period of %s that has at least %d", p.Measurement, p.Period, p.MinCount)
	}
	t.detail("Checked", fmt.Sprintf("on %s, by %s, for %s (%s)", subject, judge, runs, strings.Join(words(p.EvaluateAt), ", ")))
}

func (t *page) definitions(p *Pact) {
	if len(p.Facts)+len(p.Criteria)+len(p.Schemas) == 0 {
		return
	}
	t.heading("What the promises refer to")
	for _, name := range sortedKeys(p.Facts) {
		t.item("Fact %s is whatever the %s last logged.", name, p.Facts[name])
	}
	for _, name := range sortedKeys(p.Criteria) {
		t.item("Criterion %s", name)
		t.detail("Meaning", p.Criteria[name].Description)
		t.detail("Grades", fmt.Sprintf("%q, from worst to best", p.Criteria[name].Scale))
	}
	for _, name := range sortedKeys(p.Schemas) {
		t.item("Schema %s: %s", name, p.Schemas[name])
	}
}
