package pact

import (
	"slices"
	"strings"

	"github.com/surety/surety/internal/yamldoc"
)

func (c *checker) checkPriority() {
	c.labels("priority", c.Priority)
	for i, p := range c.Declared[:min(len(c.Declared), maxPredicates)] {
		at := path("predicates").index(i)
		switch {
		case p.Priority != "" && !slices.Contains(c.Priority, p.Priority):
			c.errorf(at.key("priority"), "%.64q is not in the order of priority: %s", p.Priority, yamldoc.Suggest(p.Priority, c.Priority))
		case p.Priority == "" && p.Category != "" && !slices.Contains(c.Priority, p.Category):
			c.warnf(at.key("category"), "%.64q is not in the order of priority, so it ranks last: %s", p.Category, yamldoc.Suggest(p.Category, c.Priority))
		}
	}
}

func (c *checker) checkConflicts() {
	const at path = "conflicts.arbiter"
	c.short("conflicts.standing", c.Conflicts.Standing, maxText)
	switch arbiter := c.Conflicts.Arbiter; {
	case arbiter == Party{}:
		if c.Conflicts.Standing != "" {
			c.gapf(GapParty, at, "give the address or contact name of the arbiter whose standing this is")
		}
	case slices.ContainsFunc(c.signers(), arbiter.is):
		c.errorf(at, "%s is a party to the pact, and cannot settle its disputes", arbiter)
	case holds(c.Jury.Seats, arbiter) || holds(c.Jury.Appeal.Seats, arbiter):
		c.errorf(at, "%s holds a seat, and would judge its own rulings", arbiter)
	case arbiter.is(c.Evidence.Key):
		c.errorf(at, "%s keeps the pact's evidence, and cannot settle its disputes", arbiter)
	}
}

func (c *checker) checkRenewal() {
	c.share("goodStanding", c.GoodStanding)
	if t := c.Term; t.Length > 0 && t.RenewEvery > t.Length {
		c.warnf("term.renewEvery", "%s is longer than term.length, %s, so the pact ends before its first review", t.RenewEvery, t.Length)
	}
	if !c.atMost("renegotiateWhen", len(c.RenegotiateWhen), maxItems) {
		return
	}
	var ids []string
	for i, trigger := range c.RenegotiateWhen {
		at := path("renegotiateWhen").index(i)
		c.name(at.key("id"), trigger.ID)
		if ids = append(ids, trigger.ID); repeats(ids, i) {
			c.errorf(at.key("id"), "another trigger has the id %.64q", trigger.ID)
		}
		if trigger.On == "" {
			c.errorf(at.key("on"), "is missing: write one of %s", strings.Join(words(causes), ", "))
		} else {
			oneOf(c, at.key("on"), trigger.On, causes)
		}
		c.short(at.key("description"), trigger.Description, maxText)
	}
}

func (c *checker) checkTrust() {
	if c.Trust.URL == "" {
		return
	}
	c.url("trust.url", c.Trust.URL)
	if c.Trust.Issuer == (Party{}) {
		c.gapf(GapParty, "trust.issuer", "give the address or contact name of the key that signs trust records")
	}
}

// worker checks a name that must be that of a working role.
func (c *checker) worker(at path, name string) {
	if !slices.Contains(c.workers(), name) {
		c.errorf(at, "no role is named %.64q: %s", name, yamldoc.Suggest(name, c.workers()))
	}
}
