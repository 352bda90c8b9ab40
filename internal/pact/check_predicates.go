package pact

import (
	"errors"
	"slices"
	"strings"

	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/internal/predicate"
	"github.com/surety/surety/internal/yamldoc"
)

var reservedIDs = []string{EvidenceKept, EvidenceTimely, RolesQualified}

func (c *checker) checkPredicates() {
	if all := len(c.Predicates()); all > maxPredicates {
		c.errorf("predicates", "has %d items, and the limit is %d", len(c.Declared), maxPredicates-(all-len(c.Declared)))
		return
	}
	if len(c.Declared) == 0 && !c.unbonded() {
		c.gapf(GapPredicates, "predicates", "list what the bond promises")
	}
	scope := c.usableScope()
	c.checkConditions(scope)
	var ids []string
	for i, p := range c.Declared {
		at := path("predicates").index(i)
		c.name(at.key("id"), p.ID)
		if containsFold(reservedIDs, p.ID) {
			c.errorf(at.key("id"), "%q is the id of a built-in predicate: choose another", p.ID)
		}
		if ids = append(ids, p.ID); repeats(ids, i) {
			c.errorf(at.key("id"), "another predicate has the id %.64q", p.ID)
		}
		c.short(at.key("description"), p.Description, maxText)
		c.short(at.key("category"), p.Category, maxName)
		oneOf(c, at.key("verificationMethod"), p.Method, methods)
		oneOf(c, at.key("severity"), p.Severity, severities)
		if p.AppliesTo != "" {
			c.worker(at.key("appliesTo"), p.AppliesTo)
		}
		if p.AnsweredBy != "" {
			c.worker(at.key("answeredBy"), p.AnsweredBy)
		}
		c.short(at.key("domain"), p.Domain, maxLine)
		c.labels(at.key("evidence"), p.Evidence)
		c.checkTiming(at, p)
		c.checkPeriod(at, p)
		c.checkPercentile(at, p)
		c.checkAllocation(at, p)
		c.compiled = append(c.compiled, c.compile(at, p, scope))
	}
}

func (c *checker) checkTiming(at path, p Predicate) {
	if len(p.EvaluateAt) == 0 {
		c.errorf(at.key("evaluateAt"), "list at least one of preflight, midflight and posthoc")
	}
	c.labels(at.key("evaluateAt"), words(p.EvaluateAt))
	for i, stage := range p.EvaluateAt {
		oneOf(c, at.key("evaluateAt").index(i), stage, stages)
	}
	at = at.key("measurementWindow")
	if _, sampled := p.Measurement.Sample(); !sampled && !p.Measurement.IsPercentile() && p.Measurement != PerCall {
		c.errorf(at, "unknown value %.64q: write per_call, a sample such as sampled_10pct, or a percentile such as p95", p.Measurement)
	}
}

func (c *checker) checkPeriod(at path, p Predicate) {
	switch percentile := p.Measurement.IsPercentile(); {
	case percentile && p.Period == 0:
		c.errorf(at.key("period"), "must be longer than zero")
	case percentile && p.MinCount < 1:
		c.errorf(at.key("minCount"), "must be at least 1")
	case !percentile && p.Period != 0:
		c.errorf(at.key("period"), "counts only with a percentile, such as measurementWindow: p95")
	case !percentile && p.MinCount != 0:
		c.errorf(at.key("minCount"), "counts only with a percentile, such as measurementWindow: p95")
	}
}

func (c *checker) checkAllocation(at path, p Predicate) {
	oneOf(c, at.key("allocation"), p.Allocation, rules)
	if c.Kind == Solo && p.Allocation != fault.Operator {
		c.errorf(at.key("allocation"), "is only for pacts of kind joint: in an agent pact the agent bears every breach")
	}
	var capabilities []string
	for _, role := range c.Roles {
		capabilities = append(capabilities, role.Capabilities...)
	}
	switch at := at.key("capability"); {
	case p.Allocation != fault.Capability && p.Capability != "":
		c.errorf(at, "counts only with allocation: capability, and this predicate's is %.64s", p.Allocation)
	case p.Allocation != fault.Capability:
	case p.Capability == answering(p.AnsweredBy) && !slices.Contains(c.workers(), p.AnsweredBy): // reported there
	case p.Capability == "":
		c.errorf(at, "is missing: name the capability whose holders bear a breach")
	case !slices.Contains(capabilities, p.Capability):
		c.errorf(at, "no role has the capability %.64q: %s", p.Capability, yamldoc.Suggest(p.Capability, capabilities))
	}
	if p.Defect != "" && !p.Allocation.NeedsOrigin() {
		c.warnf(at.key("defect"), "moves no blame, since only the causal and interface rules look for an origin: only gates read it")
	}
}

// compile returns nil if the predicate has an error or a gap.
func (c *checker) compile(at path, p Predicate, scope predicate.Scope) *predicate.Predicate {
	if !c.required(at.key("successCriteria"), p.SuccessCriteria, maxText) ||
		!c.short(at.key("when"), p.When, maxText) || !c.short(at.key("defect"), p.Defect, maxText) {
		return nil
	}
	compiled, err := predicate.Compile(p.Spec(), scope)
	switch bad, located := errors.AsType[*predicate.ExprError](err); {
	case located:
		c.expressionProblem(at.key(bad.Field), bad)
	case err != nil:
		c.errorf(at, "%v", err)
	case compiled.AsksJury() && p.Method == Deterministic:
		c.errorf(at.key("verificationMethod"), "jury_score asks a model, so this predicate needs verificationMethod: jury")
	case !compiled.AsksJury() && p.Method == ByJury:
		c.warnf(at.key("verificationMethod"), "no expression calls jury_score, so code alone decides this predicate")
	}
	return compiled
}

func (c *checker) expressionProblem(at path, bad *predicate.ExprError) {
	problem := c.problem(at, "%s", bad.Message)
	if strings.ContainsAny(bad.Message, "‘’“”") {
		problem.Message += "; an expression needs straight quotes"
	}
	problem.Position = c.source.find(at).PositionAt(bad.Offset)
	if bad.MissingSchema != "" {
		c.addGap(Gap{problem, GapSchema, SectionPredicates})
	} else {
		c.report.Errors = append(c.report.Errors, problem)
	}
}
