package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const claimsTerms = `
  term: {length: 90d, claimWindow: 60d}
  predicates:
    - {id: discreet, successCriteria: "!mentions_any(output, ['Nordex'])", severity: P2}
    - {id: polite, successCriteria: "output != 'rude'", defect: "output == 'rude'", measurementWindow: p50, period: 1d, minCount: 3}
  evidence: {url: %q, key: host}
  jury:
    seats: [{name: a, key: seat, url: "http://%s", model: scripted}]
    appeal:
      seats: [{name: arbiter, key: %s}]
`

func TestClaimingAPeriod(t *testing.T) {
	c := newCourtOn(t, claimsTerms, "arbiter")
	defer c.seatJuror()()
	const find, claim = "joint.bundle.json --account harbor ", "claim file joint.bundle.json -y --account harbor "
	c.logRun("joint.bundle.json", "first", "rude", "rude")
	c.logRun("joint.bundle.json", "second", "kind", "kind")
	c.logRun("joint.bundle.json", "third", "kind", "rude")
	c.relay()

	assert.Empty(t, c.breaches(find))
	pending := regexp.MustCompile(`Failing so far: polite in (period:\S+) \(2 of the period's 3`).FindStringSubmatch(c.ok("claim find " + find).stdout)
	require.NotNil(t, pending)
	period := pending[1]
	c.fails("can be claimed from", claim+period+" polite --force")
	c.fails("that one is in "+period, claim+"first polite")
	c.fails("only for a predicate that is a percentile", claim+period+" discreet")
	c.fails("covers only", claim+"period:2001-01-01T00:00:00Z polite")

	c.advance(5 * day)
	assert.Equal(t, []string{period + " polite 50.00"}, c.breaches(find))
	assert.Contains(t, c.ok("claim find --quote rude "+find).stdout, period+" polite\n")
	id := c.file(find + period + " polite")
	assert.Empty(t, c.breaches(find))
	c.fails("has been claimed", claim+period+" polite")
	for range 2 { // the claim, and its clawback
		c.advance(2 * day)
		c.submitSeatsVote(id)
		c.advance(3 * day)
		c.ok("case settle -y --account stranger", id)
	}

	shown := c.ok("case show --account harbor", id).stdout
	assert.Contains(t, shown, "claiming that the period from ")
	assert.Contains(t, shown, "claim upheld by ruling, 50.00 USDC paid")
	assert.Contains(t, shown, "The clawback was upheld (writer 50%, editor 50%)")
	assert.Contains(t, c.ok("case list --account stranger").stdout, period)
}

func TestFindingAClaimFromItsText(t *testing.T) {
	c := newCourtOn(t, claimsTerms, "arbiter")
	const find, opening = "claim find joint.bundle.json --account harbor ", "Here is your weekly report on the markets. "
	c.logRun("joint.bundle.json", "before", "A private note.", opening+"We would buy Nordex in the spring.")
	c.logRun("joint.bundle.json", "wanted", "A private note.", opening+"We would buy Nordex before Friday.")
	c.logRun("joint.bundle.json", "after", "A private note.", opening+"We would hold on to gold.")
	c.relay()

	const mail = "Dear Ann,\r\n> HERE IS YOUR weekly report on the\r\n> markets. We would buy “Nordex”\r\n> before Friday.\r\nRegards"
	c.write("mail.txt", "\ufeff"+mail)
	told := c.ok(find + "--received mail.txt").stdout
	assert.Contains(t, told, "1 delivery holds 14 of the text's 17 words")
	assert.Regexp(t, `wanted +discreet +200.00`, told)
	assert.NotContains(t, told, "\nbefore ")
	assert.Equal(t, told, c.runWith(strings.NewReader(mail), find+"--received -").stdout)

	traced := decoded[struct{ Deliveries, Breaches []struct{ Run string } }](c.world, find+"--quote", "would buy Nordex")
	assert.Len(t, traced.Deliveries, 2)
	assert.Equal(t, traced.Deliveries, traced.Breaches)
	assert.Contains(t, c.ok(find+"--quote", "hold on to gold").stdout, "No breach is left to claim in the 1 anchored run")

	command := regexp.MustCompile(`surety (claim file .*)`)
	c.ok(command.FindStringSubmatch(told)[1] + " -y --account harbor")
	assert.NotContains(t, c.ok(find+"--received mail.txt").stdout, "To file:")

	unlogged := c.ok(find+"--quote", "A private note.").stdout // work, but no delivery
	assert.Contains(t, unlogged, "No anchored delivery holds that text.")
	received := regexp.MustCompile(`as in (\S+)\.`).FindStringSubmatch(unlogged)[1]
	c.advance(day)
	c.ok(strings.Replace(command.FindStringSubmatch(unlogged)[1], "TIME", received, 1) + " -y --account harbor")

	c.exits(exitUsage, "not both", find+"--received mail.txt --quote x")
	c.fails("--quote the words themselves", find+"--received", "We would buy")
	c.fails("no words", find+"--quote", "> …")
}
