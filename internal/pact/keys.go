package pact

import "github.com/surety/surety/internal/fault"

// The keys of each part of a pact file. docs/pact.schema.json lists the same ones.
var (
	fileKeys = []string{"pact", "$schema"}
	pactKeys = []string{
		"format", "kind", "name", "version", "subject", "agentId", "jointWork", "parties", "term", "bond",
		"cases", "evidence", "jury", "criteria", "schemas", "facts", "roles", "predicates", "conditions",
	}
	partiesKeys   = []string{"operator", "counterparty", "auditors"}
	termKeys      = []string{"length", "coolingOff", "claimWindow", "notice", "maxRun", "overlap"}
	bondKeys      = []string{"amount", "name", "mode", "clawback", "slash", "exitPenalty"}
	slashKeys     = []string{"P1", "P2", "P3"}
	casesKeys     = []string{"claimDeposit", "appealDeposit", "answer", "vote", "appeal", "secondAnswer", "secondVote", "reopen"}
	evidenceKeys  = []string{"url", "key", "anchorWithin", "mirrors"}
	juryKeys      = []string{"prompt", "threshold", "seats", "appeal"}
	appealKeys    = []string{"threshold", "seats"}
	seatKeys      = []string{"name", "key", "url", "model"}
	criterionKeys = []string{"description", "scale"}
	roleKeys      = []string{
		"name", "agent", "exposure", "contribution", "timeBudget", "capabilities", "delivers",
		"qualifications", "agentPact", "swap",
	}
	qualificationKeys = []string{"composite", "dimensions", "certifications"}
	predicateKeys     = []string{
		"id", "description", "verificationMethod", "successCriteria", "when", "defect", "appliesTo",
		"evaluateAt", "measurementWindow", "category", "severity", "allocation", "capability",
	}
)

// The values of each key that takes one of a few.
var (
	kinds      = []Kind{Joint, Solo}
	modes      = []Mode{ModeOperator, ModePooled}
	clawbacks  = []string{"automatic", "none"}
	swaps      = []Swap{SwapNotify, SwapAcknowledge}
	methods    = []Method{Deterministic, ByJury}
	severities = []Severity{P1, P2, P3}
	stages     = []Stage{Preflight, Midflight, Posthoc}
	rules      = []fault.Rule{fault.Causal, fault.Interface, fault.Capability, fault.Joint, fault.Operator}
)

// pledgeKey is the key under which a role gives its pledge.
func (m Mode) pledgeKey() string {
	if m == ModePooled {
		return "contribution"
	}
	return "exposure"
}
