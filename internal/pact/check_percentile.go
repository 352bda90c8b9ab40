package pact

import (
	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/internal/units"
)

// checkPercentile refuses a percentile on which no claim could be filed or judged.
func (c *checker) checkPercentile(at path, p Predicate) {
	if !p.Measurement.IsPercentile() {
		return
	}
	if p.Method == ByJury {
		c.errorf(at.key("measurementWindow"), "a percentile needs verificationMethod: deterministic, since a period may have more "+
			"to judge than any seat's budget allows: use per_call, or a sample such as sampled_10pct")
	}
	// The claim window runs from the period's start.
	wait := p.Period.Duration() + c.periodLag()
	switch left := c.Term.ClaimWindow.Duration() - wait; {
	case left <= 0:
		c.errorf(at.key("period"), "%s leaves no time to claim: with term.maxRun and evidence.anchorWithin, a period is due %s after "+
			"its start, and term.claimWindow is %s", p.Period, units.Words(wait), c.Term.ClaimWindow)
	case left < baseMinWindow.Duration():
		c.warnf(at.key("period"), "%s leaves only %s in which to claim a period: lengthen term.claimWindow", p.Period, units.Words(left))
	}
	if c.Bond.Clawback && p.Allocation.NeedsOrigin() && p.Defect == "" {
		c.warnf(at.key("allocation"), "with no defect, a model traces only the period's first failure, and its origin bears them all: "+
			"give a defect, or for latency use allocation: %s", fault.Joint)
	}
}
