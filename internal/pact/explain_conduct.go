package pact

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"
)

func (t *page) conflicts(p *Pact) {
	t.heading("When promises conflict")
	t.item("The order of priority is %s, and then any other.", strings.Join(p.Priority, ", "))
	t.item("A promise that is not firm may yield to a higher one. That is no breach, if the gate or the arbiter logged it.")
	t.item("An agent can bring that about with a draft that is bad on purpose, so rely only on a promise that is firm.")
	t.item("A conflict at equal priority, or a dispute between two agents, halts the run.")
	if p.Conflicts.Arbiter == (Party{}) {
		t.item("There is no arbiter, so a halted run stays halted until its step is redrafted.")
	} else {
		t.item("It goes on when the arbiter, %s, rules. The arbiter reads the evidence, and moves no money.", p.Conflicts.Arbiter)
	}
	t.detail("Standing", p.Conflicts.Standing)
}

func (t *page) standing(p *Pact) {
	t.heading("Scores")
	t.item("The pact is in good standing while its pass rate, weighted by severity, is at least %s. That moves no money.", p.GoodStanding)
	if p.Trust != (Trust{}) {
		t.item("Qualifications go by the trust records that %s signs, at %s, at opening and at each swap.", p.Trust.Issuer, cmp.Or(p.Trust.URL, notGiven))
	} else if p.Kind == Joint {
		t.item("It names no issuer of trust records, so no qualification is checked.")
	}
}

func (t *page) custody(e Evidence) {
	for _, mirror := range e.Mirrors {
		if mirror.Key == (Party{}) {
			t.item("It is mirrored at %s%s.", mirror.URL, in(mirror.Region))
		} else {
			t.item("It is mirrored at %s%s by %s, who may read it.", mirror.URL, in(mirror.Region), mirror.Key)
		}
	}
	for _, category := range sortedKeys(e.Residency) {
		t.item("Payloads of the category %s may be only in %s.", category, strings.Join(e.Residency[category], " or "))
	}
	if len(e.Residency) > 0 {
		t.item("A region is what a server declares: nothing proves where it is.")
	}
	if e.Retention == 0 {
		t.item("Payloads are kept for ever.")
	} else {
		t.item("Payloads are erased %s after the pact ends, but never while a case can need them. Proofs stay valid.", e.Retention)
	}
}

func in(region string) string {
	if region == "" {
		return ""
	}
	return " in region " + region
}

func (t *page) renewal(p *Pact) {
	t.heading("Review and renewal")
	t.item("Nothing renews itself: new terms need every signature, and these hold until then.")
	if p.Term.RenewEvery > 0 {
		t.item("The parties review the terms every %s.", p.Term.RenewEvery)
	}
	if p.Term.WarnBefore > 0 {
		t.item("They are warned %s before the end.", p.Term.WarnBefore)
	}
	if p.Term.ExpiresWhen != "" {
		t.item("The pact expires early when %s. The escrow cannot see that: cover lasts until a party ends it.", p.Term.ExpiresWhen)
	}
	if p.Term.WarnWhen != "" {
		t.item("The parties are warned of that when %s.", p.Term.WarnWhen)
	}
	causes := map[Cause]string{NewInformation: "new information", FailedAssumption: "a failed assumption", ScopeChange: "a change of scope"}
	for _, trigger := range p.RenegotiateWhen {
		t.item("Trigger %s calls for new terms on %s", trigger.ID, causes[trigger.On])
		t.detail("Meaning", trigger.Description)
		t.detail("Fires when", cmp.Or(trigger.When, "a party says so"))
	}
}

func (t *page) delegation(p *Pact) {
	if p.Delegation == (Delegation{}) && len(p.SubPacts) == 0 {
		return
	}
	t.heading("Delegation")
	if p.Delegation != (Delegation{}) {
		t.oversight(p.Delegation)
	}
	for _, sub := range p.SubPacts {
		t.item("The %s hands work on under sub-pact %s, and still answers for the result here", sub.Role, sub.Name)
		if sub.Agent != (Agent{}) {
			t.detail("Agent", sub.Agent.String())
		}
		if sub.Pact != (common.Hash{}) {
			t.detail("Pact", sub.Pact.Hex())
		}
		if sub.TimeBudget > 0 {
			t.detail("Budget", sub.TimeBudget.String())
		}
		if sub.Parallel {
			t.detail("Runs", "beside its other parallel sub-pacts")
		}
	}
}

func (t *page) oversight(d Delegation) {
	t.item("It is %s: %s.", d.Mode, map[Oversight]string{
		Full:        "the counterparty uses each result unchecked",
		Supervised:  "the counterparty checks each result before using it",
		Constrained: "the agent checks each result itself, and reports what it found",
	}[d.Mode])
	if d.SpotCheck > 0 {
		t.item("%s of results are spot-checked.", d.SpotCheck)
	}
	if d.Irreversible {
		t.item("The work cannot be undone.")
	}
	if d.TimeBudget > 0 {
		t.item("One piece of work may take %s.", d.TimeBudget)
	}
	if b := d.Breaker; b != (Breaker{}) {
		t.item("After %d failures within %s, the agent gets no work for %s.", b.Failures, b.Within, b.Rest)
	}
}

// context says what a promise needs, how it ranks, and who answers for it.
func (t *page) context(p Predicate) {
	t.detail("Evidence", strings.Join(p.Evidence, ", "))
	t.detail("Ranks as", p.Priority)
	if p.Firm {
		t.detail("Firm", "it never yields to another promise")
	}
	t.detail("Domain", p.Domain)
	if p.AnsweredBy != "" {
		t.detail("Answerable", fmt.Sprintf("the %s; who pays is under \"Borne by\"", p.AnsweredBy))
	}
	if p.Regulator != (Party{}) {
		t.detail("Regulator", fmt.Sprintf("%s, who may read all the evidence", p.Regulator))
	}
}
