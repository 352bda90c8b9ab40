package pact

import (
	"github.com/surety/surety/internal/units"
)

// baseMinWindow is the shortest window that the contracts on Base accept.
const baseMinWindow = units.Day

func (c *checker) checkHeader() {
	oneOf(c, "kind", c.Kind, kinds)
	c.required("name", c.Name, maxLine)
	c.required("version", c.Version, maxName)
	c.short("subject", c.Subject, maxText)
	for _, key := range []struct {
		at    path
		given bool
		only  Kind
	}{
		{"agentId", c.Agent != Agent{}, Solo},
		{"jointWork", c.JointWork, Solo},
		{"delegation", c.Delegation != Delegation{}, Solo},
		{"roles", len(c.Roles) > 0, Joint},
		{"parties.operator", c.Parties.Operator != Party{}, Joint},
		{"term.overlap", c.Term.Overlap != 0, Joint},
		{"bond.name", c.Bond.Name != "", Joint},
		{"bond.mode", c.Bond.Mode == ModePooled, Joint},
		{"bond.clawback", c.Bond.Clawback, Joint},
		{"bond.exitPenalty", c.Bond.ExitPenalty != 0, Joint},
	} {
		if key.given && c.Kind != key.only {
			c.errorf(key.at, "is only for pacts of kind %s, and this one's kind is %.64s", key.only, c.Kind)
		}
	}
}

func (c *checker) checkParties() {
	c.eachParty(func(at path, party *Party) {
		switch {
		case party.Label == "":
		case looksLikeAddress(party.Label):
			c.errorf(at, "a contact's name must not look like an address")
		default:
			c.name(at, party.Label)
		}
	})
	if c.Kind == Solo {
		c.checkAgent("agentId", c.Agent)
	} else if c.Parties.Operator == (Party{}) {
		c.gapf(GapParty, "parties.operator", "give the address or contact name of the workflow's operator")
	}
	if c.Parties.Counterparty == (Party{}) {
		c.gapf(GapParty, "parties.counterparty", "give the address or contact name of the party that is promised")
	}
	if c.Promisor().Owner.is(c.Parties.Counterparty) {
		c.errorf("parties.counterparty", "is also the party that makes the promise: a pact needs two")
	}
	c.atMost("parties.auditors", len(c.Parties.Auditors), maxItems)
	for i, auditor := range c.Parties.Auditors {
		if auditor == (Party{}) {
			c.errorf(path("parties.auditors").index(i), "is empty")
		}
	}
}

func (c *checker) checkAgent(at path, agent Agent) {
	if agent == (Agent{}) {
		c.gapf(GapParty, at, "name the agent, as owner/name")
		return
	}
	c.name(at, agent.Name)
	if agent.Owner == (Party{}) {
		c.gapf(GapParty, at, "say who owns the agent, as in OWNER/%.64s", agent.Name)
	}
}

type window struct {
	at     path
	length units.Seconds
}

// windows returns the periods in which a party must be able to act. A deployment sets their floor.
func (p *Pact) windows() []window {
	return []window{
		{"term.coolingOff", p.Term.CoolingOff}, {"term.claimWindow", p.Term.ClaimWindow}, {"term.notice", p.Term.Notice},
		{"cases.answer", p.Cases.Answer}, {"cases.vote", p.Cases.Vote}, {"cases.appeal", p.Cases.Appeal},
		{"cases.secondAnswer", p.Cases.SecondAnswer}, {"cases.secondVote", p.Cases.SecondVote}, {"cases.reopen", p.Cases.Reopen},
	}
}

func (c *checker) checkTimes() {
	if date := c.Term.Effective; date != 0 && (date < 1e9 || date >= 1e10) {
		c.errorf("term.effective", "must be a date from 2002 to 2285")
	}
	if c.Term.Length == 0 {
		c.gapf(GapTerm, "term.length", "say how long the pact lasts, such as 90d")
	}
	for _, w := range c.windows() {
		if w.length > 0 && w.length < baseMinWindow {
			c.warnf(w.at, "only a test network accepts a window shorter than %s", baseMinWindow)
		}
	}
	for _, w := range append(c.windows(), window{"term.maxRun", c.Term.MaxRun}, window{"evidence.anchorWithin", c.Evidence.AnchorWithin}) {
		if w.length == 0 {
			c.errorf(w.at, "must be longer than zero")
		}
	}
	if c.Term.ClaimWindow <= c.Term.MaxRun {
		c.warnf("term.claimWindow", "%s is no longer than term.maxRun, %s, so the time to claim could pass before a run ends",
			c.Term.ClaimWindow, c.Term.MaxRun)
	}
}

func (c *checker) checkBond() {
	b := c.Bond
	if b.Amount == Unset {
		c.gapf(GapAmount, "bond.amount", "say how much backs the promise, such as 1000 USDC, or 0 for no bond")
	} else {
		c.money("bond.amount", b.Amount)
	}
	if c.Kind == Joint {
		c.name("bond.name", b.Name)
	}
	oneOf(c, "bond.mode", b.Mode, modes)
	if b.Mode == ModePooled && b.Clawback {
		c.errorf("bond.clawback", "a pooled bond has no clawback, since the agents already share each slash")
	}
	c.share("bond.slash.P1", b.Slash.P1)
	c.share("bond.slash.P2", b.Slash.P2)
	c.share("bond.slash.P3", b.Slash.P3)
	c.share("bond.exitPenalty", b.ExitPenalty)
	if b.Slash.P1 < b.Slash.P2 || b.Slash.P2 < b.Slash.P3 {
		c.warnf("bond.slash", "P1 is the gravest severity, but a lesser one costs more: P1 %s, P2 %s, P3 %s", b.Slash.P1, b.Slash.P2, b.Slash.P3)
	}
	c.money("cases.claimDeposit", c.Cases.ClaimDeposit)
	c.money("cases.appealDeposit", c.Cases.AppealDeposit)
}

func (c *checker) share(at path, share units.Bps) {
	if share > units.Whole {
		c.errorf(at, "%s is above 100%%", share)
	}
}

func (c *checker) checkEvidence() {
	e := c.Evidence
	needed := !c.unbonded() || e.URL != "" || e.Key != Party{}
	switch {
	case e.URL != "":
		c.url("evidence.url", e.URL)
	case needed:
		c.gapf(GapEvidence, "evidence.url", "give the URL of the host that keeps the log")
	case len(c.Declared) > 0 || c.Conflicts != Conflicts{}:
		c.gapf(GapDefault, "evidence.url", "give the URL of a host, and its key; with none there is no log, so nothing is checked, scored or ruled on")
	}
	if needed && e.Key == (Party{}) {
		c.gapf(GapEvidence, "evidence.key", "give the address or contact name of the host's signing key")
	}
	c.atMost("evidence.mirrors", len(e.Mirrors), maxItems)
	for i, mirror := range e.Mirrors {
		at := path("evidence.mirrors").index(i)
		c.url(at.key("url"), mirror.URL)
		c.short(at.key("region"), mirror.Region, maxName)
	}
	c.short("evidence.region", e.Region, maxName)
}
