package pact

import (
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/units"
)

var reservedRoles = []string{evidence.RoleOperator, evidence.RoleCounterparty, evidence.RoleAgent, evidence.RoleArbiter, evidence.RoleHost}

// dimensions are those that a trust record scores. No agent could ever qualify in another.
var dimensions = []string{"accuracy", "reliability", "safety", "scope_honesty", "self_audit", "latency", "cost"}

func (c *checker) checkRoles() {
	if c.Kind != Joint || !c.atMost("roles", len(c.Roles), maxRoles) {
		return
	}
	if len(c.Roles) == 0 {
		c.gapf(GapRoles, "roles", "list the parts of the workflow, each with its agent")
		return
	}
	names := c.workers()
	var pledged units.USDC
	for i, role := range c.Roles {
		at := path("roles").index(i)
		c.checkRole(at, role)
		if repeats(names, i) {
			c.errorf(at.key("name"), "another role is named %.64q", role.Name)
		}
		pledged += min(max(role.Pledge, 0), maxAmount)
	}
	if len(c.Scope().Delivering) == 0 {
		c.errorf("roles", "no role delivers, so nothing could be judged: mark one with delivers: true")
	}
	if c.Bond.Mode == ModePooled && c.Bond.Amount != Unset && pledged > c.Bond.Amount {
		c.errorf("bond.amount", "%s is less than the roles' contributions, which total %s", c.Bond.Amount, pledged)
	}
}

func (c *checker) checkRole(at path, role Role) {
	c.name(at.key("name"), role.Name)
	if containsFold(reservedRoles, role.Name) {
		c.errorf(at.key("name"), "%q is reserved: choose another name", role.Name)
	}
	c.checkAgent(at.key("agent"), role.Agent)
	if role.Agent.Owner.is(c.Parties.Counterparty) && !c.unbonded() {
		c.warnf(at.key("agent"), "the counterparty owns this agent, so it could be paid for its own agent's breach")
	}
	if pledge := at.key(c.Bond.Mode.pledgeKey()); role.Pledge == Unset {
		c.gapf(GapAmount, pledge, "say how much the agent pledges, such as 1000 USDC, or 0")
	} else {
		c.money(pledge, role.Pledge)
	}
	c.labels(at.key("capabilities"), role.Capabilities)
	oneOf(c, at.key("swap"), role.Swap, swaps)
	c.checkQualifications(at.key("qualifications"), role.Qualifications)
}

func (c *checker) checkQualifications(at path, q Qualifications) {
	score := func(at path, score int) {
		if score < 0 || score > maxScore {
			c.errorf(at, "a score is from 0 to %d", maxScore)
		}
	}
	score(at.key("composite"), q.Composite)
	c.labels(at.key("certifications"), q.Certifications)
	at = at.key("dimensions")
	if c.atMost(at, len(q.Dimensions), maxItems) {
		for _, name := range sortedKeys(q.Dimensions) {
			oneOf(c, at.key(name), name, dimensions)
			score(at.key(name), q.Dimensions[name])
		}
	}
}
