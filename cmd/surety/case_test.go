package main

import (
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/modeltest"
)

type shownCase struct {
	ID       common.Hash
	Clawback struct{ Closed struct{ Tx common.Hash } }
}

// logRun logs a writer's entry, and an editor's that consumes it.
func (w *world) logRun(pact, run, written, edited string) {
	w.Helper()
	first := decoded[appendResult](w, "evidence append --role writer", pact, "--run", run, "--output", written).ID
	w.ok("evidence append --role editor", pact, "--run", run, "--output", edited, "--consumes", first.Hex())
}

func (w *world) breaches(line string) (breaches []string) {
	w.Helper()
	found := decoded[struct {
		Breaches []struct{ Run, Predicate, Worth string }
	}](w, "claim find "+line)
	for _, b := range found.Breaches {
		breaches = append(breaches, fmt.Sprint(b.Run, " ", b.Predicate, " ", b.Worth))
	}
	return breaches
}

func (w *world) file(line string) string {
	w.Helper()
	return chain.Short(decoded[struct{ Case common.Hash }](w, "claim file -y "+line).Case)
}

const courtTerms = `
  term: {length: 90d, claimWindow: 60d}
  predicates:
    - {id: polite, successCriteria: "output != 'rude'", defect: "output == 'rude'", severity: P2}
    - {id: faithful, verificationMethod: jury, successCriteria: "jury_score('faithfulness', source, output) >= 0.85"}
  evidence: {url: %q, key: host}
  jury:
    seats: [{name: a, key: seat, url: "http://%s", model: scripted}]
    appeal:
      seats: [{name: arbiter, key: %s}]
`

// court is an active pact with a host, a seat with a scripted endpoint, and a person as the second
// panel. No relayer runs, so each step is a command's.
type court struct {
	*world
	seatAddress string
}

type discard struct{ io.Writer }

func (discard) Close() error { return nil }

func newCourt(t *testing.T, arbiter string) court {
	t.Helper()
	return newCourtOn(t, courtTerms, arbiter)
}

func newCourtOn(t *testing.T, termsFormat, arbiter string) court {
	t.Helper()
	w := newDeployedWorld(t)
	hostURL, _ := w.serve("--account host")
	free, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, free.Close())
	model := modeltest.Start(t, modeltest.Rules{Unfaithful: []string{"doubled"}, Origin: []string{"doubled"}})
	w.write("jury.yaml", fmt.Sprintf("jury:\n  seats: [{name: a, baseUrl: %q, model: scripted}]\n", model.URL))

	terms := fmt.Sprintf(termsFormat, hostURL, free.Addr(), arbiter)
	w.write("agent.pact.yaml", agentTerms+terms)
	w.write("joint.pact.yaml", jointTerms+terms)
	for _, line := range []string{
		"wallet faucet 700 -y --account acme", "wallet faucet 1500 -y --account briefco", "wallet faucet 500 -y --account harbor",
		"bond post 500 --name writer -y --account acme", "bond post 1000 -y --account briefco",
		"pact propose agent.pact.yaml", "pact sign agent.bundle.json -y --account briefco",
		"pact open agent.bundle.json agent.briefco.sig.json -y --account acme",
		"pact propose joint.pact.yaml", "pact sign joint.bundle.json -y --account harbor", "pact sign joint.bundle.json -y --account acme",
		"pact open joint.bundle.json joint.harbor.sig.json joint.acme.sig.json -y --account briefco",
		"evidence key joint.bundle.json --role writer --account acme", "evidence key joint.bundle.json --role editor --account acme",
	} {
		w.ok(line)
	}
	w.advance(73 * time.Hour)
	return court{w, free.Addr().String()}
}

func (c court) seatJuror() (stop func()) {
	c.Helper()
	c.ok("juror accept joint.bundle.json --account seat --jury jury.yaml")
	stop = c.background("juror run --account seat --jury jury.yaml --listen "+c.seatAddress, discard{io.Discard})
	c.await(func() bool { return c.isReady("http://" + c.seatAddress) })
	return stop
}

// await is for what another goroutine does in its own time. The limit only ends a test that hangs.
func (c court) await(done func() bool) {
	c.Helper()
	require.Eventually(c, done, 2*time.Minute, 100*time.Millisecond)
}

func (c court) submitSeatsVote(id string) {
	c.Helper()
	c.await(func() bool { return c.run("case submit -y --account stranger", id).status == 0 })
}

func (c court) relay() string { return c.ok("relay --once --account stranger").stdout }

func TestACaseBeforeAModelAndAPerson(t *testing.T) {
	c := newCourt(t, "arbiter")
	c.fails("holds no seat", "juror accept joint.bundle.json --account stranger")
	c.write("other.yaml", strings.Replace(c.read("jury.yaml"), "scripted", "other", 1))
	c.fails(`the pact names model "scripted"`, "juror accept joint.bundle.json --account seat --jury other.yaml")
	stopJuror := c.seatJuror()

	const find, claim = "joint.bundle.json --account harbor ", "claim file joint.bundle.json -y --account harbor "
	c.logRun("joint.bundle.json", "false", "Sales rose a little.", "Sales doubled this year.")
	c.logRun("joint.bundle.json", "true", "Sales rose a little.", "Sales rose a little.")
	c.fails("wait for the next anchor", claim+"false faithful")
	assert.Contains(t, c.relay(), "anchor")
	assert.Contains(t, c.ok("claim find "+find).stdout, "Not judged: faithful in 2 runs")
	assert.Equal(t, []string{"false faithful 50.00"}, c.breaches(find+"--jury jury.yaml"))
	c.fails("only --force files it", claim+"true faithful --jury jury.yaml")
	c.fails(`did you mean "faithful"?`, claim+"false faithfull")
	c.fails("counterparty", "claim file joint.bundle.json false faithful -y --account acme")
	id := c.file(find + "false faithful --jury jury.yaml")
	assert.Empty(t, c.breaches(find+"--jury jury.yaml"))
	c.fails("has been claimed", claim+"false faithful")

	c.exits(exitUsage, "give --statement", "case answer -y --account briefco", id)
	c.write("entries.json", c.ok("evidence query joint.bundle.json --run false --receipts --account briefco").stdout)
	c.ok("case answer --entries entries.json -y --account briefco", id, "--statement", "It was a figure of speech.")
	c.fails("takes answers until", "case submit -y --account stranger", id)
	c.advance(2 * day)
	c.submitSeatsVote(id)
	shown := c.ok("case show --account harbor", id).stdout
	assert.Contains(t, shown, "briefco stated: It was a figure of speech.\nbriefco showed 2 receipted entries.")
	assert.Contains(t, shown, "claiming that run false, which began")
	assert.Regexp(t, `It used [\d,]+ tokens on the claim`, shown)
	assert.Regexp(t, `faithful +false `, c.ok("case list --account harbor").stdout)
	assert.Regexp(t, `faithful +entry 0x`, c.ok("case list --account stranger").stdout)
	assert.Contains(t, shown, `unsupported: "Sales doubled this year."`)
	c.fails("appeal", "case settle -y --account stranger", id)
	c.advance(3 * day)
	c.ok("case settle -y --account stranger", id)
	assert.Equal(t, "450.00, default 100.00/0.00", c.money("harbor"))

	c.advance(2 * day)
	c.submitSeatsVote(id)
	c.fails("nothing at stake", "case appeal -y --account stranger", id)
	c.ok("case appeal -y --account acme", id)
	const vote = "case vote -y --account arbiter --out arbiter.vote.json "
	c.fails("answer", vote+id+" rejected")
	c.advance(2 * day)
	c.fails("holds no seat in round 2", "case vote -y --account seat", id, "rejected")
	c.exits(exitUsage, "upheld or rejected", vote+id+" guilty")
	c.exits(exitUsage, "can reach writer (tenure 1, acme/writer), editor", vote+id+" upheld")
	c.exits(exitUsage, "only an upheld clawback", vote+id+" rejected --fault editor=40%")
	c.fails(`"sender"`, vote+id+" upheld --fault sender=40%")
	c.ok(vote+id+" upheld --fault editor=40% --reason", "The source was vague.")
	c.fails("arbiter.vote.json exists", vote+id+" rejected")
	c.fails("give a person's vote file", "case submit -y --account stranger", id)
	c.write("forged.json", strings.Replace(c.read("arbiter.vote.json"), `"bps": 4000`, `"bps": 1000`, 1))
	c.fails("forged.json", "case submit -y --account stranger", id, "forged.json")
	c.ok("case submit -y --account stranger", id, "arbiter.vote.json")
	assert.Contains(t, c.relay(), "settle")
	assert.Equal(t, "0.00, writer 200.00/480.00", c.money("acme"), "the appeal helped, so its deposit returns")
	assert.Equal(t, "500.00, default 20.00/950.00", c.money("briefco"))
	c.ok("case show --account harbor", id)

	const export = "case export --account harbor --out "
	assert.Contains(t, c.ok(export+"partial.json", id).stdout, "its vote file was not given")
	assert.Contains(t, c.ok("case verify partial.json").stdout, "its vote file was not given")
	c.ok(export+"whole.json", id, "arbiter.vote.json")
	stopJuror()
	assert.Contains(t, c.ok(export+"late.json", id).stdout, "seat a: its vote and report could not be had")
	verified := c.ok("case verify whole.json").stdout
	assert.Contains(t, verified, "its record and the stored replies of scripted give that ruling")
	assert.Contains(t, verified, `a person's judgement cannot be worked out again: "The source was vague."`)
	assert.Contains(t, verified, "0 failed, and 1 could not be made")
}

func TestCasesThatNoSeatHears(t *testing.T) {
	c := newCourt(t, "stranger") // a person who has ETH
	const claim = "joint.bundle.json --account harbor "
	c.logRun("joint.bundle.json", "rude", "fine", "rude")
	c.logRun("joint.bundle.json", "fine", "fine", "fine")
	c.relay()
	assert.Contains(t, c.ok("case list").stdout, "There are no cases")

	conceded := c.file(claim + "rude polite")
	c.fails("the hash is on chain, but no seat has the content", "case answer --statement Sorry. -y --account briefco", conceded)
	c.fails("claim", "case waive -y --account briefco", conceded)
	c.fails("stranger", "case concede -y --account stranger", conceded)
	c.ok("case concede -y --account briefco", conceded)
	c.ok("case waive -y --account briefco", conceded)
	c.fails("is closed", "case waive -y --account briefco", conceded)
	assert.Contains(t, c.ok("case list").stdout, "claim upheld by concession, 200.00 USDC paid; clawback waived")
	assert.Equal(t, "450.00, default 250.00/0.00", c.money("harbor"))

	c.fails("only --force files it", "claim file -y "+claim+"fine polite")
	dropped := c.file(claim + "fine polite --force")
	c.ok("case concede -y --account harbor", dropped)
	assert.Equal(t, "450.00, default 200.00/0.00", c.money("harbor"))
	assert.Equal(t, "500.00, default 50.00/800.00", c.money("briefco"))

	// A run that was never logged.
	incident, began := common.Hash{1}.Hex(), c.chain.Clock().Add(-time.Minute).Format(time.RFC3339)
	c.exits(exitUsage, "a whole entry id", "claim file -y "+claim+"lost evidence_kept --began", began)
	lapsed := c.file(claim + incident + " evidence_kept --began " + began)
	c.advance(13 * day)
	assert.Contains(t, c.ok("case settle -y --account stranger", lapsed).stdout, "can be reopened until")
	assert.Equal(t, "450.00, default 200.00/0.00", c.money("harbor"), "silence costs nobody")
	c.fails("counterparty", "case reopen -y --account briefco", lapsed)
	c.ok("case reopen -y --account harbor", lapsed)
	c.advance(6 * day)

	const vote = "case vote -y --out arbiter.vote.json "
	calls := decoded[struct{ Transactions []transaction }](c.world, vote+"--wallet", c.address("stranger").Hex(), lapsed, "upheld").Transactions
	require.Len(t, calls, 1)
	c.fails("no approval of theirs is on chain", "case submit -y --account harbor", lapsed, "arbiter.vote.json")
	c.send("stranger", ethereum.CallMsg{To: calls[0].To, Data: calls[0].Data})
	c.ok("case submit --dry-run --account harbor", lapsed, "arbiter.vote.json")
	c.ok(vote+"--account stranger --by-transaction", lapsed, "upheld") // the same vote again does no harm
	c.ok("case submit -y --account stranger", lapsed, "arbiter.vote.json")
	c.ok("case settle -y --account stranger", lapsed)
	assert.Equal(t, "450.00, default 400.00/0.00", c.money("harbor"))
	assert.Equal(t, "500.00, default 50.00/600.00", c.money("briefco"))
	assert.Equal(t, "200.00, writer 0.00/500.00", c.money("acme"))

	c.fails("is not one of the votes behind", "case export --account harbor", conceded, "arbiter.vote.json")
	assert.Contains(t, c.ok("case export --account harbor", lapsed, "arbiter.vote.json").stdout, "approved by a transaction")
	c.ok("case verify", lapsed+".case.json")
	for _, id := range []string{conceded, dropped} {
		assert.Contains(t, c.ok("case export --account harbor", id).stdout, "a party gave in")
		c.ok("case verify", id+".case.json")
	}
}
