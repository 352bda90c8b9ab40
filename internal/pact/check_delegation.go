package pact

func (c *checker) checkDelegation() {
	d := c.Delegation
	if d == (Delegation{}) {
		return
	}
	oneOf(c, "delegation.mode", d.Mode, oversights)
	c.share("delegation.spotCheck", d.SpotCheck)
	if d.Mode == Full && d.Irreversible {
		c.warnf("delegation.mode", "under full delegation nobody checks this work before it takes effect, and it cannot be undone: use supervised or constrained")
	}
	if d.Mode == Constrained && d.SpotCheck == 0 {
		c.warnf("delegation.mode", "with no spotCheck nobody checks the agent's reports on itself, and it earns no self-audit score")
	}
	if b := d.Breaker; b != (Breaker{}) && (b.Failures < 1 || b.Within == 0 || b.Rest == 0) {
		c.errorf("delegation.breaker", "failures, within and rest must each be above zero")
	}
}

func (c *checker) checkSubPacts() {
	if !c.atMost("subPacts", len(c.SubPacts), maxItems) {
		return
	}
	var names []string
	for i, sub := range c.SubPacts {
		at := path("subPacts").index(i)
		c.name(at.key("name"), sub.Name)
		if names = append(names, sub.Name); repeats(names, i) {
			c.errorf(at.key("name"), "another sub-pact is named %.64q", sub.Name)
		}
		if sub.Agent != (Agent{}) {
			c.checkAgent(at.key("agent"), sub.Agent)
		}
		if c.required(at.key("role"), sub.Role, maxName) {
			c.worker(at.key("role"), sub.Role)
		}
	}
}
