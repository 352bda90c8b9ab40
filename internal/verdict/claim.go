package verdict

import (
	"slices"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/predicate"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/jury"
)

// claim decides whether the promise was broken. Missing evidence counts against the promisor alone.
func (h hearing) claim() Verdict {
	if h.Predicate == pact.RolesQualified && len(rating.Qualifications(h.Bundle)) == 0 {
		return reject("the pact names no trust issuer, or no role has qualifications")
	}
	if h.Missing {
		return h.forLackOfEvidence(missingLog)
	}
	if h.Run == nil && h.Predicate == pact.EvidenceKept && h.claimantSpoke() {
		return abstain("the run was never logged, and only a person can weigh the claimant's proof of delivery")
	}
	if verdict, misfiled := h.misfiled(); misfiled {
		return verdict
	}
	switch h.Predicate {
	case pact.EvidenceKept:
		return h.evidenceKept()
	case pact.EvidenceTimely:
		return h.evidenceTimely()
	case pact.RolesQualified:
		return h.rolesQualified()
	}

	run := h.Run
	if h.fallsOnAgents() {
		// A receipt is only the host's word, which cannot cost an agent anything.
		run = h.runWithout(func(step *evidence.Step) bool { _, anchored := h.anchoredAt(step); return !anchored })
	}
	finding := h.judge(run)
	switch {
	case finding.Result == predicate.Fail:
		return h.citingDisputes(uphold("%d of %d checked failed", finding.Failing, finding.Subjects).citing("failing", finding.Subject), finding.Subject)
	case finding.Result == predicate.Unknown && (len(finding.open) == 0 || !h.fallsOnAgents()):
		return h.forLackOfEvidence(finding.Reason).citing("incomplete", finding.Subject)
	case finding.Result == predicate.Pass && finding.Subjects == 0:
		return reject("the run has no delivered entry that the predicate applies to")
	case finding.Result == predicate.Pass && finding.Excused > 0:
		return yielded(finding)
	case finding.Result == predicate.Pass:
		return reject("%d of %[1]d checked passed", finding.Subjects)
	case len(finding.open) > 0:
		return ask(finding.open...)
	default:
		return abstain("%s", finding.Reason)
	}
}

// fallsOnAgents reports whether the claim itself slashes agents, as it does in a pooled bond.
func (h hearing) fallsOnAgents() bool {
	return h.Bundle.Bond.Mode == pact.ModePooled && h.promise.Allocation != fault.Operator
}

func (h hearing) forLackOfEvidence(lack string) Verdict {
	v := uphold("evidence is missing: %s", lack)
	if h.fallsOnAgents() {
		v = reject("evidence is missing, which costs a pooled bond's agents nothing: %s", lack)
	}
	v.LacksEvidence = true
	return v
}

func (h hearing) claimantSpoke() bool {
	return slices.ContainsFunc(h.Statements, func(s jury.Statement) bool { return s.Party == evidence.RoleCounterparty })
}

func (h hearing) evidenceKept() Verdict {
	for _, step := range h.deliveredWork() {
		if slices.Contains(h.Omitted, step) {
			return uphold("the host gave a receipt for an entry that is not in the anchored log").citing("omitted", step)
		}
		// An unanchored entry is only as whole as the party that showed it chose to make it.
		if _, anchored := h.anchoredAt(step); anchored && step.Withheld {
			return uphold("the content of an anchored entry, or of a fact that it names, could not be had").citing("withheld", step)
		}
	}
	if note := h.withheldNote(); note != nil {
		return uphold("a gate's decision or an arbiter's ruling that the host took could not be had").citing("withheld", note)
	}
	return reject("all the run's delivered work is logged and served")
}

func (h hearing) evidenceTimely() Verdict {
	within := units.Words(h.Bundle.Evidence.AnchorWithin.Duration())
	for _, step := range h.deliveredWork() {
		at, anchored := h.anchoredAt(step)
		if !anchored {
			at = h.Closed
		}
		if at.After(h.anchorDeadline(step)) {
			return uphold("an entry was not anchored within %s of its end", within).citing("late", step)
		}
	}
	return reject("all the run's delivered work was anchored within %s", within)
}
