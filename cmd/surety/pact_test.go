package main

import (
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
)

const (
	noHost = "http://127.0.0.1:1"
	day    = 24 * time.Hour
)

type shownPact struct {
	ID           common.Hash
	Name, Status string
	Next         []dueItem
}

func TestPactInitLintExplain(t *testing.T) {
	w := newWorld(t)
	w.ok("pact init")
	w.ok("pact init agent.yaml --template agent")
	w.fails("pact.yaml exists", "pact init --template agent")
	w.exits(exitUsage, "joint, agent, delegation, peers", "pact init other.yaml --template solo")
	assert.Contains(t, decoded[map[string]any](w, "pact schema"), "$defs")
	assert.Contains(t, w.ok("pact explain pact.yaml --opens 2027-01-01").stdout, "Cover runs from 2027-01-04")
	w.exits(exitUsage, "--opens: ", "pact explain pact.yaml --opens 01/02/2027")
	assert.Contains(t, w.read("pact.yaml"), "kind: joint")

	assert.Regexp(t, `pact\.yaml:\d+:\d+: gap: `, w.ok("pact lint pact.yaml agent.yaml").stdout)
	w.fails("2 files did not pass", "pact lint pact.yaml agent.yaml --strict")
	assert.NotEmpty(t, decoded[[]lintResult](w, "pact lint agent.yaml")[0].Gaps)
	assert.Contains(t, w.ok("pact explain pact.yaml").stdout, "no_personal_data")

	w.write("typo.yaml", "pact:\n  kind: joint\n  namme: x\n")
	out := w.fails("2 files did not pass", "pact lint typo.yaml absent.yaml pact.yaml")
	assert.Contains(t, out.stdout, "typo.yaml:3:3: error: ")
	assert.Contains(t, out.stdout, "absent.yaml: error: no such file")
	w.fails("typo.yaml:3:3: ", "pact explain typo.yaml")
	w.fails("absent.yaml: no such file", "pact explain absent.yaml")
	w.fails("pact.yaml:", "pact propose pact.yaml")
	assert.Contains(t, w.ok("pact lint pact.yaml").stdout, "Fill in 11 gaps before `surety pact propose`.")
	w.fails("this is a pact file, and not a bundle: `surety pact propose`", "pact sign pact.yaml")
}

func TestPactSignAndOpen(t *testing.T) {
	w := newDeployedWorld(t)
	bundle := w.propose(noHost)
	bond := bundle.Promisor().Name
	w.fails("is not a bundle", "pact propose joint.pact.yaml --out joint.pact.yaml")
	w.write("unknown.yaml", strings.Replace(w.read("joint.pact.yaml"), "harbor", "harbour", 1))
	w.fails("no contact named harbour", "pact propose unknown.yaml")
	w.fails("has not been opened", "pact show joint.bundle.json")
	w.ok("pact sign joint.bundle.json -y --account harbor --out early.json")
	w.fails("this is a signature, and not a bundle", "pact open early.json joint.bundle.json --account briefco")

	w.fails("stranger is not a party to the pact, whose signers are briefco, harbor, acme", "pact sign joint.bundle.json -y --account stranger")
	w.fails("pledge 400.00 USDC from bond writer, which has 400.00 USDC free", "pact sign joint.bundle.json --account acme")
	assert.NoFileExists(t, "joint.acme.sig.json")
	w.fails("That is too little", "pact sign joint.bundle.json --account briefco")
	w.ok("pact sign joint.bundle.json -y --account acme")
	w.fails("is not a signature of yours", "pact sign joint.bundle.json -y --account harbor --out joint.acme.sig.json")
	assert.Contains(t, w.ok("pact sign joint.bundle.json -y --account harbor --expires 1h --out brief.json").stderr, "pledge nothing")

	open := "pact open joint.bundle.json joint.acme.sig.json -y --account briefco "
	w.fails("there is no signature from harbor:", open)
	w.fails("there is no signature from briefco, harbor:", "pact open joint.bundle.json joint.acme.sig.json --account stranger")
	w.fails("agent.briefco.sig.json is a signature on another bundle", open+"agent.briefco.sig.json")
	w.fails("this needs 1,000.00 USDC free in briefco/"+bond, open+"brief.json")
	w.ok("wallet faucet 1000 -y --account briefco")
	w.ok("bond post 1000 -y --account briefco --name", bond)

	w.advance(30 * day)
	w.fails("the signature of acme expired", open+"brief.json")
	w.ok("pact sign joint.bundle.json -y --account acme") // from the chain's time, which is a month ahead
	w.ok("pact sign joint.bundle.json -y --account harbor")
	open += "joint.harbor.sig.json brief.json"
	start := w.height()
	assert.Contains(t, w.ok(open+" --dry-run").stdout, "This would sign and open pact")
	assert.Equal(t, start, w.height())

	assert.Equal(t, "cooling-off", decoded[shownPact](w, open).Status)
	assert.Equal(t, "0.00, writer 0.00/500.00", w.money("acme"))
	w.fails("has been opened already", open)
	w.fails("has been opened already", "pact sign joint.bundle.json -y --account acme")
}

func TestSignWarnsOfALabelThatMisleads(t *testing.T) {
	w := newDeployedWorld(t)
	w.propose(noHost)
	other := " --home elsewhere --network " + w.home.NetworkFile()
	w.ok("contact add briefco " + someAddress + other)
	w.write("empty", "")
	out := w.ok("pact sign joint.bundle.json -y --password-file empty --keystore " + w.home.DevAccountsDir() + "/acme" + other)
	assert.Contains(t, out.stderr, "but you know that name as "+someAddress)
}

func TestNamingAPact(t *testing.T) {
	w := newDeployedWorld(t)
	id := w.open().ID()
	for _, arg := range []string{"joint.bundle.json", id.Hex(), chain.Short(id), id.Hex()[2:10], "weekly report"} {
		assert.Equal(t, id, decoded[shownPact](w, "pact show", arg).ID, arg)
	}
	assert.Contains(t, w.ok("pact explain", chain.Short(id)).stdout, "Weekly report")
	assert.Contains(t, w.ok("pact explain joint.bundle.json --home unused").stdout, "Weekly report")
	w.fails("surety pact add", "pact show monthly")

	// Another home, with no bundle.
	other := " --home elsewhere --network " + w.home.NetworkFile()
	assert.Empty(t, decoded[shownPact](w, "pact show "+id.Hex()+other).Name)
	w.fails("give the whole id", "pact show "+chain.Short(id)+other)
	w.ok("pact show " + chain.Short(id) + other + " --keystore " + w.home.DevAccountsDir() + "/acme")
	assert.JSONEq(t, "[]", w.ok("pact list --json"+other).stdout)
	w.ok("pact add joint.bundle.json" + other)
	assert.Equal(t, []listedPact{{id, "joint", "Weekly report"}}, decoded[[]listedPact](w, "pact list"+other))
	assert.Contains(t, w.ok("pact list"+other).stdout, chain.Short(id)+"  joint  Weekly report")
	assert.Equal(t, "Weekly report", decoded[shownPact](w, "pact show "+chain.Short(id)+other).Name)

	// Another network, in the same home.
	w.ok("deploy -y --account briefco --min-window 1h --out second.json --rpc-url", w.node.URL)
	w.fails("check --network", "pact add joint.bundle.json --network second.json")
	w.fails("no bundle is kept", "pact explain Writer --network second.json")

	w.ok("pact propose joint.pact.yaml")
	w.fails("could be any of", "pact show", "Weekly report")
}

func TestPactCancel(t *testing.T) {
	w := newDeployedWorld(t)
	w.open()
	assert.Contains(t, w.ok("status harbor").stdout, "any signer may cancel: `surety pact cancel")
	w.fails("stranger is not a party", "pact cancel joint.bundle.json -y --account stranger")
	assert.Contains(t, w.ok("pact cancel Writer --dry-run --account acme").stdout, "exit penalty")
	assert.Equal(t, "cancelled", decoded[shownPact](w, "pact cancel joint.bundle.json -y --account acme").Status)
	assert.Equal(t, "0.00, writer 400.00/100.00", w.money("acme"))
}

func TestPactFromSlashToRelease(t *testing.T) {
	w := newDeployedWorld(t)
	bundle := w.open()
	id, bond := bundle.ID(), bundle.Promisor().Name
	w.advance(4 * day)
	assert.Contains(t, w.ok("pact top-up joint.bundle.json --account briefco").stderr, "nothing to top up")

	w.ok("wallet faucet 50 -y --account harbor")
	w.ok("bond post 50 -y --account harbor")
	now, err := w.chain.Now(t.Context())
	require.NoError(t, err)
	incident := common.Hash{1}
	caseID := bindings.CaseID(id, "polite", incident)
	w.send("harbor", w.network.ToEscrow(chain.Escrow.PackFile(id, 0, incident, chain.Unix(now.Add(-time.Hour)))))
	next := decoded[struct{ Next []dueItem }](w, "status acme").Next[0]
	assert.Equal(t, caseID, next.Case)
	assert.WithinDuration(t, now.Add(2*day), next.By, time.Minute)
	assert.Regexp(t, chain.Short(caseID)+` .* claim +polite +1 +answer`, w.ok("status harbor").stdout)
	w.send("briefco", w.network.ToEscrow(chain.Escrow.PackConcede(id, caseID)))

	// A top-up that would be refused posts nothing.
	w.fails("only briefco", "pact top-up joint.bundle.json -y --account harbor")
	w.fails("only 200.00 USDC short", "pact top-up joint.bundle.json 201 -y --account briefco")
	assert.Contains(t, w.money("briefco"), "500.00, "+bond+" 0.00/800.00")
	w.ok("bond post 60 -y --account briefco --name", bond)
	w.ok("pact top-up joint.bundle.json 50 -y --account briefco")
	w.ok("pact top-up joint.bundle.json -y --account briefco")
	assert.Contains(t, w.money("briefco"), "300.00, "+bond+" 0.00/1000.00")

	w.fails("only the counterparty, harbor,", "pact end joint.bundle.json --now -y --account briefco")
	assert.Equal(t, "active", decoded[shownPact](w, "pact end joint.bundle.json -y --account briefco").Status)
	assert.Equal(t, "ended", decoded[shownPact](w, "pact end joint.bundle.json --now -y --account harbor").Status)
	w.fails("Pledge 1, of acme/writer, stays until its last claim window closes on", "pact release joint.bundle.json -y --account acme")
	assert.Contains(t, w.ok("status harbor").stdout, "the last claim window")

	w.advance(15 * day)
	assert.Contains(t, w.ok("pact release joint.bundle.json --dry-run --account acme").stderr, "until the cases that can reach it are settled")
	w.send("briefco", w.network.ToEscrow(chain.Escrow.PackWaive(id, caseID)))
	assert.Contains(t, w.ok("status acme").stdout, "any time")
	w.fails("tenures 0 to 2", "pact release joint.bundle.json --tenure 65537 -y --account acme")
	w.ok("pact release joint.bundle.json --tenure 2 -y --account stranger")
	assert.Equal(t, "0.00, writer 100.00/400.00", w.money("acme"))
	assert.Empty(t, decoded[shownPact](w, "pact release joint.bundle.json -y --account stranger").Next)
	assert.Contains(t, w.ok("pact release joint.bundle.json").stderr, "Nothing is left")
	assert.Equal(t, "0.00, writer 400.00/100.00", w.money("acme"))
	assert.Equal(t, "0.00, default 250.00/0.00", w.money("harbor"))
}

func TestReleaseRecordsARescissionFirst(t *testing.T) {
	w := newDeployedWorld(t)
	w.open()
	w.advance(4 * day)
	assert.Contains(t, w.ok("pact end Writer -y --account acme").stderr, "exit penalty")
	w.advance(120 * day)
	assert.Contains(t, w.ok("pact release joint.bundle.json -y --account acme").stderr, "less its exit penalty")
	assert.Equal(t, "0.00, writer 360.00/100.00", w.money("acme"))
}
