package verdict

import (
	"fmt"
	"slices"
	"strings"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/internal/predicate"
	"github.com/surety/surety/internal/units"
)

// clawback applies every test of the claim afresh, and then finds who was at fault. Missing
// evidence never counts against an agent.
func (h hearing) clawback(passOver bool) Verdict {
	if h.Missing {
		return reject(missingLogCostsNoAgent)
	}
	if verdict, misfiled := h.misfiled(); misfiled {
		return verdict
	}
	if h.compiled == nil {
		return reject("only the operator answers for %s", h.Predicate)
	}

	finding := h.judge(h.admissibleRun())
	switch {
	case len(finding.open) > 0 && finding.Result == predicate.Fail && passOver:
		verdict := h.blame(finding)
		verdict.Reason += "; an earlier entry that the model could not score was passed over"
		return verdict
	case len(finding.open) > 0:
		return ask(finding.open...)
	case finding.Result == predicate.Fail:
		return h.blame(finding)
	case finding.Result == predicate.Unknown:
		return reject("evidence is missing, which costs no agent: %s", finding.Reason)
	case finding.Result == predicate.Pass && finding.Excused > 0:
		return yielded(finding)
	case finding.Result == predicate.Pass:
		return reject("no entry that was anchored in time broke it")
	default:
		return abstain("%s", finding.Reason)
	}
}

// admissibleRun leaves out what the operator could have added after seeing the claim: each entry
// anchored both after the filing and late, with all that descends from it. An entry that was
// anchored on time counts, or a claimant could rob the operator by filing before the next anchor.
func (h hearing) admissibleRun() *evidence.Run {
	return h.runWithout(func(step *evidence.Step) bool {
		at, anchored := h.anchoredAt(step)
		return !anchored || at.After(h.FiledAt) && at.After(h.anchorDeadline(step))
	})
}

func (h hearing) blame(finding judgement) Verdict {
	subject := finding.Subject
	c := fault.Case{
		Rule: h.promise.Allocation, Capability: h.promise.Capability, Roles: h.Bundle.FaultRoles(),
		Subject: subject, Predicate: h.compiled, AgentOf: func(tenure uint16) string { return h.Agents[tenure] },
	}
	if c.AsksOrigin() {
		question := h.originQuestion(subject)
		answer, answered := h.answers[question.Key()]
		if !answered {
			question.Fault = h.failingWords(finding)
			return ask(question)
		}
		c.Picked = pickedOrigin(subject, answer)
	}

	allocation := fault.Allocate(c)
	// A lineage can reach work from before a tenure's liability, or after it.
	weights := slices.DeleteFunc(allocation.Weights, func(w fault.Weight) bool { return !slices.Contains(h.Liable, w.Tenure) })
	verdict := reject("it was broken, but no liable agent is at fault under the %s rule", c.Rule)
	if len(weights) > 0 {
		verdict = uphold("%s", h.explain(allocation))
		verdict.Weights = weights
	}
	verdict = verdict.citing("failing", subject).citing("origin", allocation.Origin).citing("passed on", allocation.Consumer)
	return h.citingDisputes(verdict, subject)
}

func (h hearing) explain(a fault.Allocation) string {
	switch {
	case a.Consumer != nil:
		return fmt.Sprintf("it began with %s, and %s passed it on", a.Origin.Role, a.Consumer.Role)
	case a.Origin != nil:
		return fmt.Sprintf("it began with %s", a.Origin.Role)
	case h.promise.Allocation == fault.Capability:
		return fmt.Sprintf("it falls on those who declared %s", h.promise.Capability)
	}
	var parts []string
	for _, t := range a.Times {
		if t.Excess > 0 {
			parts = append(parts, fmt.Sprintf("%s ran %s over", t.Role, units.Compact(t.Excess)))
		}
	}
	if a.Idle > 0 {
		parts = append(parts, fmt.Sprintf("%s with nobody at work is the operator's", units.Compact(a.Idle)))
	}
	return strings.Join(parts, ", ")
}
