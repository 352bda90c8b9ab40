package pact

import "slices"

// Section is one of the eleven parts of a joint pact.
type Section string

// The sections, in their order.
const (
	SectionHeader           Section = "Joint Pact Header"
	SectionSubject          Section = "Joint Subject"
	SectionRoles            Section = "Constituent Roles"
	SectionPredicates       Section = "Conjunctive Predicates"
	SectionPriority         Section = "Predicate Priority"
	SectionAllocation       Section = "Penalty Allocation"
	SectionConflicts        Section = "Conflict Resolution"
	SectionSubstitutability Section = "Substitutability Rules"
	SectionTermination      Section = "Termination"
	SectionRenewal          Section = "Renewal"
	SectionAttestation      Section = "Attestation"
)

// sectionOf holds the section of each top-level key under which a gap can block a proposal.
var sectionOf = map[string]Section{
	"parties": SectionHeader, "term": SectionHeader, "bond": SectionHeader, "evidence": SectionHeader,
	"roles": SectionRoles, "trust": SectionRoles, "predicates": SectionPredicates, "conflicts": SectionConflicts,
}

// checkSections lists each section that is absent but has a safe default. The others have gaps
// that block, and the checks of their keys report those.
func (c *checker) checkSections() {
	if c.Kind != Joint {
		return
	}
	// Only a file can tell a default from a choice.
	silent := func(keys ...path) bool { return c.source.root != nil && !slices.ContainsFunc(keys, c.source.gives) }
	inEach := func(list path, count int, key string) (keys []path) {
		for i := range min(count, maxItems) {
			keys = append(keys, list.index(i).key(key))
		}
		return keys
	}
	allocations := append(inEach("predicates", len(c.Declared), "allocation"), inEach("predicates", len(c.Declared), "answeredBy")...)
	promises := len(c.Declared) > 0
	canHalt := promises || !c.unbonded() || c.Evidence.URL != ""
	for _, s := range []struct {
		section Section
		at      path
		absent  bool
		message string
	}{
		{SectionSubject, "subject", c.Subject == "",
			"say in one sentence what the workflow is for; without it, the pact has only its name"},
		{SectionRoles, "trust.issuer", c.Trust == Trust{} && slices.ContainsFunc(c.Roles, Role.asksQualifications),
			"name the key that signs trust records; with none, the roles' qualifications are not checked"},
		{SectionPriority, "priority", promises && silent("priority"),
			"list the categories, highest first; by default safety, regulatory, scope, accuracy, latency, cost"},
		{SectionAllocation, "bond.slash", !c.unbonded() && silent(append(allocations, "bond.slash", "bond.clawback")...),
			"say what each severity costs and who bears it; by default 50%, 20% and 5%, and the causal rule"},
		{SectionConflicts, "conflicts.arbiter", canHalt && c.Conflicts == Conflicts{},
			"name who rules on a halted run; with nobody, it stays halted until its step is redrafted, and no amendment can add one"},
		{SectionSubstitutability, "term.overlap", silent(append(inEach("roles", len(c.Roles), "swap"), "term.overlap")...),
			"give each role its swap procedure; by default any agent may be swapped on notice, with an overlap of up to 24 hours"},
		{SectionTermination, "term.notice", silent("term.notice", "term.claimWindow", "bond.exitPenalty", "evidence.retention"),
			"say how the pact ends; by default on 7 days' notice, with 14 more for claims, and the evidence is kept for ever"},
		{SectionRenewal, "term.renewEvery", silent("term.renewEvery", "term.warnBefore", "term.expiresWhen", "renegotiateWhen"),
			"say how often the terms are reviewed; by default the parties are warned 7 days before the end, and nothing renews itself"},
		{SectionAttestation, "term.coolingOff", silent("term.coolingOff"),
			"say how long a signer may cancel after opening; by default 72 hours"},
	} {
		if s.absent {
			c.addGap(Gap{Problem: c.problem(s.at, "%s", s.message), Kind: GapDefault, Section: s.section})
		}
	}
}

func (r Role) asksQualifications() bool {
	return r.Qualifications.Composite+len(r.Qualifications.Dimensions)+len(r.Qualifications.Certifications) > 0
}
