package pact

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/surety/surety/jury"
)

func (c *checker) checkJury() {
	first, appeal := c.Jury.Panel, c.Jury.Appeal
	if c.Jury.Prompt != jury.PromptVersion {
		c.errorf("jury.prompt", "this version of Surety has prompt %s, not %.64q", jury.PromptVersion, c.Jury.Prompt)
	}
	absent := func(p Panel) bool { return len(p.Seats) == 0 && p.Threshold == 0 }
	if c.unbonded() && absent(first) && absent(appeal) {
		return
	}
	if !c.atMost("jury.seats", len(first.Seats), maxSeats) || !c.atMost("jury.appeal.seats", len(appeal.Seats), maxSeats) {
		return
	}
	c.checkPanel("jury", first, "list the seats that rule on a case")
	c.checkPanel("jury.appeal", appeal, "list the seats that hear an appeal; one person or multisig will do")
	for i, seat := range first.Seats {
		at := path("jury.seats").index(i)
		if seat.URL == "" {
			c.gapf(GapJury, at.key("url"), "give the URL at which the seat serves its votes")
		}
		if seat.Model == "" {
			c.gapf(GapJury, at.key("model"), "name the model that the seat asks")
		}
	}
	for i, seat := range appeal.Seats {
		if holds(first.Seats, seat.Key) {
			c.errorf(path("jury.appeal.seats").index(i).key("key"), "also sits on the first panel: an appeal needs other seats")
		}
	}
}

func (c *checker) checkPanel(at path, panel Panel, ifEmpty string) {
	count := len(panel.Seats)
	if count == 0 {
		c.gapf(GapJury, at.key("seats"), "%s", ifEmpty)
		return
	}
	if panel.Threshold <= count/2 || panel.Threshold > count {
		c.errorf(at.key("threshold"), "must be more than half of the seats and at most all of them: from %d to %d, not %d",
			count/2+1, count, panel.Threshold)
	}
	var names []string
	families, hosts := map[string]int{}, map[string]int{}
	for i, seat := range panel.Seats {
		at := at.key("seats").index(i)
		c.checkSeat(at, seat)
		if names = append(names, seat.Name); repeats(names, i) {
			c.errorf(at.key("name"), "another seat is named %.64q", seat.Name)
		}
		if holds(panel.Seats[:i], seat.Key) {
			c.errorf(at.key("key"), "already holds a seat on this panel")
		}
		families[jury.Family(seat.Model)]++
		hosts[remoteHost(seat.URL)]++
	}
	if family, found := holdsThreshold(families, panel); found {
		c.warnf(at.key("seats"), "models of the %s family hold a threshold of the seats, and tend to err together", family)
	}
	if host, found := holdsThreshold(hosts, panel); found {
		c.warnf(at.key("seats"), "%s serves a threshold of the seats, so whoever runs it decides every case", host)
	}
}

func (c *checker) checkSeat(at path, seat Seat) {
	c.name(at.key("name"), seat.Name)
	c.short(at.key("model"), seat.Model, maxLine)
	c.short(at.key("region"), seat.Region, maxName)
	if seat.URL != "" {
		c.url(at.key("url"), seat.URL)
	}
	switch {
	case seat.Key == Party{}:
		c.gapf(GapJury, at.key("key"), "give the address or contact name of the seat's key")
	case slices.ContainsFunc(c.signers(), seat.Key.is):
		c.errorf(at.key("key"), "%s is a party to the pact, and cannot judge it", seat.Key)
	case seat.Key.is(c.Evidence.Key):
		c.errorf(at.key("key"), "%s keeps the pact's evidence, and cannot judge it", seat.Key)
	}
}

// signers returns the parties that sign the pact, with repeats.
func (p *Pact) signers() []Party {
	signers := []Party{p.Promisor().Owner, p.Parties.Counterparty}
	for _, role := range p.Roles {
		signers = append(signers, role.Agent.Owner)
	}
	return signers
}

func holds(seats []Seat, key Party) bool {
	return slices.ContainsFunc(seats, func(seat Seat) bool { return seat.Key.is(key) })
}

// holdsThreshold finds a group that could rule alone. A panel of one is that by design.
func holdsThreshold(groups map[string]int, panel Panel) (string, bool) {
	for _, group := range sortedKeys(groups) {
		if group != "" && len(panel.Seats) > 1 && groups[group] >= panel.Threshold {
			return group, true
		}
	}
	return "", false
}

// remoteHost returns a URL's host, or nothing for loopback, which only a test network uses.
func remoteHost(text string) string {
	u, err := url.Parse(text)
	if err != nil {
		return ""
	}
	host := strings.ToLower(u.Hostname())
	if ip, err := netip.ParseAddr(host); host == "localhost" || (err == nil && ip.IsLoopback()) {
		return ""
	}
	return host
}
