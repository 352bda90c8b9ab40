package pact

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/units"
)

// notGiven stands for what a draft lacks.
const notGiven = "[not given]"

// Topics gives every term in plain words. The first is headed by the pact's name.
func (e Explanation) Topics() []Topic {
	t, p := new(page), &e.Pact
	t.heading(fmt.Sprintf("%s (%s pact, version %s)", p.Name, p.Kind, p.Version))
	if p.Subject != "" {
		t.item("Subject: %s", p.Subject)
	}
	if b := e.Bundle; b != nil {
		t.item("Bundle %s", b.Hash)
		if b.Amends != (Amendment{}) {
			t.item("Version %d of pact %s. It has no cooling-off, and its term counts from the first start of cover.", b.Amends.Version, b.Amends.Pact)
		}
		t.item("Chain %d, escrow %s, anchors %s", b.ChainID, b.Escrow, b.Anchors)
		t.item("The names are the proposer's own. Check each address.")
	}
	t.parties(p)
	t.promises(e)
	t.definitions(p)
	t.conflicts(p)
	t.delegation(p)
	t.money(e)
	t.losses(e)
	t.jury(p)
	t.evidence(p)
	t.standing(p)
	t.timeline(e)
	t.renewal(p)
	t.releases(e)
	t.list("Still to be given", e.Gaps)
	t.list("Warnings", e.Warnings)
	return t.topics
}

func (t *page) list(title string, items []string) {
	if len(items) > 0 {
		t.heading(title)
	}
	for _, item := range items {
		t.item("%s", item)
	}
}

func money(amount *units.USDC) string {
	if amount == nil {
		return notGiven
	}
	return amount.String()
}

func (t *page) parties(p *Pact) {
	t.heading("Who takes part")
	switch {
	case p.Kind == Joint:
		t.item("Operator: %s, which pledges from its bond %q", p.Parties.Operator, p.Bond.Name)
	case p.JointWork:
		t.item("Agent: %s. It may fill roles in joint pacts.", p.Agent)
	default:
		t.item("Agent: %s. This pact permits no role in a joint pact.", p.Agent)
	}
	t.item("Counterparty: %s", p.Parties.Counterparty)
	for _, auditor := range p.Parties.Auditors {
		t.item("Auditor, who may read the evidence: %s", auditor)
	}
	for _, role := range p.Roles {
		t.role(role)
	}
}

func (t *page) role(r Role) {
	if r.Delivers {
		t.item("Role %s, which delivers", r.Name)
	} else {
		t.item("Role %s", r.Name)
	}
	t.detail("Agent", r.Agent.String())
	if r.AgentPact != (common.Hash{}) {
		t.detail("Own pact", r.AgentPact.Hex())
	}
	if r.TimeBudget > 0 {
		t.detail("Budget", r.TimeBudget.String())
	}
	t.detail("Capability", strings.Join(r.Capabilities, ", "))
	var needs []string
	q := r.Qualifications
	if q.Composite > 0 {
		needs = append(needs, fmt.Sprintf("a composite score of %d", q.Composite))
	}
	for _, name := range sortedKeys(q.Dimensions) {
		needs = append(needs, fmt.Sprintf("%d for %s", q.Dimensions[name], name))
	}
	for _, name := range q.Certifications {
		needs = append(needs, fmt.Sprintf("the certification %q", name))
	}
	t.detail("Needs", strings.Join(needs, ", "))
	t.detail("A swap", map[Swap]string{
		SwapNotify:      "needs only notice to the counterparty",
		SwapAcknowledge: "waits for the counterparty to acknowledge it",
		SwapNone:        "is not permitted, and the escrow takes none without the counterparty's signature",
	}[r.Swap])
}

func (t *page) money(e Explanation) {
	b, c := e.Pact.Bond, e.Pact.Cases
	t.heading("The money")
	if !e.Pact.takesClaims() {
		t.item("Nothing is pledged, and nothing can be claimed.")
		return
	}
	t.item("The bond is %s. A breach pays the counterparty a share (P1 %s, P2 %s, P3 %s), up to what is left.",
		money(given(b.Amount)), b.Slash.P1, b.Slash.P2, b.Slash.P3)
	switch {
	case e.Pact.Kind == Solo:
	case b.Mode == ModePooled:
		t.item("The operator and the agents pledge it together. There is no clawback.")
	case b.Clawback:
		t.item("The operator pays first, then claws back from the agents at fault, each up to its pledge. It bears the rest.")
	default:
		t.item("The operator pays, and cannot claw back from the agents.")
	}
	if e.Pact.Kind == Joint {
		t.item("An agent that leaves without notice, or ends its own pact early, pays the operator %s of its pledge.", b.ExitPenalty)
	}
	t.item("A claim takes a deposit of %s and an appeal %s. A deposit that gains nothing goes to the other side.",
		c.ClaimDeposit, c.AppealDeposit)
}

func (t *page) jury(p *Pact) {
	t.heading("Who judges")
	if !p.takesClaims() {
		t.item("Nobody: no money is pledged, so the pact has no jury.")
		return
	}
	t.panel("First round", p.Jury.Panel)
	t.panel("Appeal, which is final", p.Jury.Appeal)
	t.item("Models are asked with prompt version %s. With no ruling, nobody is slashed.", p.Jury.Prompt)
}

func (t *page) panel(title string, panel Panel) {
	if len(panel.Seats) == 0 {
		t.item("%s: %s", title, notGiven)
		return
	}
	t.item("%s: %d of %d must agree", title, panel.Threshold, len(panel.Seats))
	for _, seat := range panel.Seats {
		text := seat.Key.String()
		if seat.Model != "" {
			text += ", model " + seat.Model
		}
		if seat.URL != "" {
			text += ", at " + seat.URL
		}
		t.detail(seat.Name, text+in(seat.Region))
	}
}

func (t *page) evidence(p *Pact) {
	e := p.Evidence
	t.heading("The evidence")
	if p.unbonded() && e.URL == "" {
		t.item("No host keeps a log, so no promise is checked or scored, and no run is halted.")
		return
	}
	t.item("The log is kept at %s%s, signed by %s.", cmp.Or(e.URL, notGiven), in(e.Region), e.Key)
	t.custody(e)
	t.item("Entries are due on chain within %s. Missing evidence counts against the %s.", e.AnchorWithin, p.promisorRole())
}

func (t *page) timeline(e Explanation) {
	term, c, length := e.Pact.Term, e.Pact.Cases, notGiven
	if term.Length > 0 {
		length = term.Length.String()
	}
	t.heading("The timeline")
	if term.Effective != 0 {
		t.item("Cover is to start no sooner than %s. `surety pact open` keeps to that, but the escrow does not check it.", date(time.Unix(term.Effective, 0)))
	}
	if !e.Timeline.End.IsZero() {
		t.item("Cover runs from %s to %s.", date(e.Timeline.CoverStart), date(e.Timeline.End))
	}
	t.item("For %s after opening, any signer may cancel. Cover starts afterwards.", term.CoolingOff)
	t.item("Cover lasts %s. Either side may end it sooner with notice of %s, and the counterparty may leave at once.", length, term.Notice)
	t.item("A run lasts at most %s, and can be claimed for %s after it began.", term.MaxRun, term.ClaimWindow)
	if e.Pact.Kind == Joint {
		t.item("In a swap, two agents may share a role for up to %s.", term.Overlap)
	}
	if !e.Pact.takesClaims() {
		return
	}
	t.item("A case has %s for answers, %s for votes and %s to appeal: up to %s.", c.Answer, c.Vote, c.Appeal, span(e.Timeline.Unappealed))
	t.item("A second round has %s for answers and %s for votes.", c.SecondAnswer, c.SecondVote)
	t.item("A case with no ruling lapses, and may be reopened once within %s. The longest case has %s of windows.", c.Reopen, span(e.Timeline.Longest))
}
