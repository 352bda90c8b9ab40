package pact

import "github.com/surety/surety/internal/fault"

// The keys of each part of a pact file. docs/pact.schema.json lists the same ones.
var (
	fileKeys = []string{"pact", "$schema"}
	pactKeys = []string{
		"format", "kind", "name", "version", "subject", "agentId", "jointWork", "parties", "term", "bond",
		"cases", "evidence", "jury", "criteria", "schemas", "facts", "roles", "predicates", "conditions",
		"priority", "conflicts", "goodStanding", "renegotiateWhen", "trust", "delegation", "subPacts",
	}
	partiesKeys = []string{"operator", "counterparty", "auditors"}
	termKeys    = []string{
		"effective", "length", "coolingOff", "claimWindow", "notice", "maxRun", "overlap", "renewEvery", "warnBefore", "expiresWhen", "warnWhen",
	}
	bondKeys      = []string{"amount", "name", "mode", "clawback", "slash", "exitPenalty"}
	slashKeys     = []string{"P1", "P2", "P3"}
	casesKeys     = []string{"claimDeposit", "appealDeposit", "answer", "vote", "appeal", "secondAnswer", "secondVote", "reopen"}
	evidenceKeys  = []string{"url", "key", "anchorWithin", "mirrors", "retention", "region", "residency"}
	mirrorKeys    = []string{"url", "region", "key"}
	juryKeys      = []string{"prompt", "threshold", "seats", "appeal"}
	appealKeys    = []string{"threshold", "seats"}
	seatKeys      = []string{"name", "key", "url", "model", "region"}
	criterionKeys = []string{"description", "scale"}
	roleKeys      = []string{
		"name", "agent", "exposure", "contribution", "timeBudget", "capabilities", "delivers",
		"qualifications", "agentPact", "swap",
	}
	qualificationKeys = []string{"composite", "dimensions", "certifications"}
	predicateKeys     = []string{
		"id", "description", "verificationMethod", "successCriteria", "when", "defect", "appliesTo",
		"evaluateAt", "measurementWindow", "category", "severity", "allocation", "capability",
		"period", "minCount", "priority", "firm", "evidence", "domain", "answeredBy", "regulator",
	}
	conflictsKeys  = []string{"arbiter", "standing"}
	triggerKeys    = []string{"id", "on", "description", "when"}
	trustKeys      = []string{"issuer", "url"}
	delegationKeys = []string{"mode", "irreversible", "spotCheck", "timeBudget", "breaker"}
	breakerKeys    = []string{"failures", "within", "rest"}
	subPactKeys    = []string{"name", "pact", "agent", "role", "timeBudget", "parallel"}
)

// The values of each key that takes one of a few.
var (
	kinds      = []Kind{Joint, Solo}
	modes      = []Mode{ModeOperator, ModePooled}
	clawbacks  = []string{"automatic", "none"}
	swaps      = []Swap{SwapNotify, SwapAcknowledge, SwapNone}
	methods    = []Method{Deterministic, ByJury}
	severities = []Severity{P1, P2, P3}
	stages     = []Stage{Preflight, Midflight, Posthoc}
	causes     = []Cause{NewInformation, FailedAssumption, ScopeChange}
	oversights = []Oversight{Full, Supervised, Constrained}
	rules      = []fault.Rule{fault.Causal, fault.Interface, fault.Capability, fault.Joint, fault.Operator}
)

// pledgeKey is the key under which a role gives its pledge.
func (m Mode) pledgeKey() string {
	if m == ModePooled {
		return "contribution"
	}
	return "exposure"
}
