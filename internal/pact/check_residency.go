package pact

import (
	"slices"
	"strings"

	"github.com/surety/surety/internal/yamldoc"
)

// payloadCategories are what residency can name, for every role or after "ROLE." for one.
var payloadCategories = []string{"input", "output", "meta", "facts", "notes"}

// splitCategory takes apart "sender.output". The role is empty in a category of every role.
func splitCategory(category string) (role, payload string) {
	i := strings.LastIndexByte(category, '.')
	return category[:max(i, 0)], category[i+1:]
}

func (c *checker) checkRetention() {
	if need := c.timeline().LastRelease; c.Evidence.Retention != 0 && int64(c.Evidence.Retention) < need {
		c.errorf("evidence.retention", "%s is too short: a case can need the evidence for %s after the pact ends", c.Evidence.Retention, span(need))
	}
}

func (c *checker) checkResidency() {
	e := c.Evidence
	if len(e.Residency) == 0 || !c.atMost("evidence.residency", len(e.Residency), maxItems) {
		return
	}
	before := len(c.report.Errors)
	for _, category := range sortedKeys(e.Residency) {
		c.checkCategory(path("evidence.residency").key(category), category)
	}
	if len(c.report.Errors) > before {
		return
	}
	if barred, found := e.barredFrom(e.Region); e.Region == "" {
		c.gapf(GapEvidence, "evidence.region", "say where the host is, since evidence.residency limits where payloads may be")
	} else if found {
		c.errorf("evidence.region", "the host holds every payload, but %s may not be in %.64q", barred, e.Region)
	}
	for i, mirror := range e.Mirrors[:min(len(e.Mirrors), maxItems)] {
		if barred, found := e.barredFrom(mirror.Region); found {
			c.warnf(path("evidence.mirrors").index(i), "may not hold %s, so it cannot stand in for the host in a case: check its region", barred)
		}
	}
	c.checkPanelCanRead("jury.seats", c.Jury.Panel)
	c.checkPanelCanRead("jury.appeal.seats", c.Jury.Appeal)
}

func (c *checker) checkCategory(at path, category string) {
	var roles []string
	for _, writer := range c.WritingRules().Writers {
		roles = append(roles, writer.Role)
	}
	role, payload := splitCategory(category)
	if !slices.Contains(payloadCategories, payload) {
		c.errorf(at, "%.64q is no category of payload: %s", payload, yamldoc.Suggest(payload, payloadCategories))
	} else if category != payload && !slices.Contains(roles, role) {
		c.errorf(at, "no role is named %.64q: %s", role, yamldoc.Suggest(role, roles))
	}
	regions := c.Evidence.Residency[category]
	if c.labels(at, regions); len(regions) == 0 {
		c.errorf(at, "list the regions where it may be")
	}
}

// checkPanelCanRead asks for every category, whatever the predicates read: one payload withheld
// anywhere in a lineage makes each of them unknown, which counts against the promisor.
func (c *checker) checkPanelCanRead(at path, panel Panel) {
	if len(panel.Seats) > maxSeats {
		return
	}
	able := len(panel.Seats)
	for i, seat := range panel.Seats {
		at := at.index(i).key("region")
		if seat.Region == "" {
			c.gapf(GapJury, at, "say where the seat is, since evidence.residency limits where payloads may be")
		} else if barred, found := c.Evidence.barredFrom(seat.Region); found {
			able--
			c.warnf(at, "this seat may not read %s in %.64q, so it cannot judge a run", barred, seat.Region)
		}
	}
	if able < min(panel.Threshold, len(panel.Seats)) {
		c.errorf(at, "evidence.residency lets %d of them read every payload, and a ruling takes %d: the others would find the evidence missing",
			able, panel.Threshold)
	}
}

// barredFrom returns a category of payload that may not be in a region.
func (e Evidence) barredFrom(region string) (category string, found bool) {
	for _, category := range sortedKeys(e.Residency) {
		if !slices.Contains(e.Residency[category], region) {
			return category, true
		}
	}
	return "", false
}
