package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/wallet"
)

const (
	politePredicate = `
  predicates:
    - {id: polite, successCriteria: "output != 'rude'", defect: "output == 'rude'", severity: P2}
`
	bannedPredicate = `    - {id: unbanned, successCriteria: "!mentions_any(output, facts.banned)", defect: "mentions_any(output, facts.banned)"}
  facts: {banned: counterparty}
`
	devAgentTerms = `pact:
  name: %[1]s
  agentId: %[1]s/agent
  parties: {counterparty: briefco}
  term: {length: 365d}
  bond: {amount: 100 USDC}` + politePredicate

	devJointTerms = `pact:
  name: Report
  parties: {operator: briefco, counterparty: harbor-wealth}
  term: {length: 90d}
  bond: {amount: 1000 USDC}
  roles:
    - {name: writer, agent: acme/agent, exposure: 300 USDC}
    - {name: editor, agent: %s/agent, exposure: 300 USDC}` + politePredicate
)

// TestAPactsLifeOnDev takes a user's own pact through a swap, an amendment, a renewal and an exit.
func TestAPactsLifeOnDev(t *testing.T) {
	w := newWorld(t)
	printed, _ := w.dev("")
	_, services, _ := strings.Cut(printed, "in a pact file:\n")
	for _, owner := range []string{"acme", "brevity", "courier"} {
		w.write("agent.pact.yaml", fmt.Sprintf(devAgentTerms, owner)+services)
		w.ok("bond post 400 --name agent -y --account", owner)
		w.ok("pact propose agent.pact.yaml --out", owner+".bundle.json")
		w.ok("pact sign -y --account briefco", owner+".bundle.json")
		w.ok("pact open -y --account", owner, owner+".bundle.json", owner+".briefco.sig.json")
	}
	w.write("report.pact.yaml", fmt.Sprintf(devJointTerms, "brevity")+services)
	w.openWithEveryKindOfSignature()

	w.ok("dev advance 73h")
	w.ok("evidence key Report --account acme")
	w.ok("evidence key Report --account brevity")
	w.logRun("Report", "before", "fine", "rude")
	w.ok("dev advance 1h")
	w.swapTheEditor()
	w.logRun("Report", "between", "fine", "Nordix")
	w.ok("dev advance 1h")

	w.write("report.pact.yaml", fmt.Sprintf(devJointTerms, "courier")+bannedPredicate+services)
	assert.Contains(t, w.ok("pact amend Report report.pact.yaml").stdout, "unbanned")
	w.putInForce("report.v2")
	w.ok("evidence key Report --account harbor-wealth")
	w.ok("evidence append Report --role counterparty --fact banned --value", `["Nordix"]`)
	w.ok("dev advance 1m")
	w.logRun("Report", "after", "fine", "Nordix")
	w.ok("dev advance 1m")

	// The same output broke nothing under the first version.
	assert.Equal(t, []string{"before polite 200.00", "after unbanned 50.00"}, w.breaches("Report --account harbor-wealth"))
	w.fails(`version 1 of the pact covers that run, and has no predicate "unbanned"`, "claim file Report between unbanned -y --account harbor-wealth")
	early, late := w.file("Report before polite --account harbor-wealth"), w.file("Report after unbanned --account harbor-wealth")
	w.ok("dev advance 11d")
	assert.Contains(t, w.ok("case show", early).stdout, "brevity/agent paid 200.00 USDC to briefco/default")
	assert.Contains(t, w.ok("case show", late).stdout, "courier/agent paid 50.00 USDC to briefco/default")
	for _, id := range []string{early, late} {
		w.ok("case export --account courier", id)
		assert.Contains(t, w.ok("case verify", id+".case.json").stdout, "0 failed, and 0 could not be made")
	}
	w.ok("dev advance 4d")
	assert.Equal(t, "999600.00, agent 100.00/100.00", w.money("brevity"), "the leaver's tail is over")
	assert.Equal(t, "999600.00, agent 0.00/350.00", w.money("courier"))
	assert.Equal(t, "999600.00, agent 0.00/400.00", w.money("acme"))
	assert.Equal(t, "999000.00, default 250.00/750.00", w.money("briefco"))
	assert.Equal(t, "999900.00, default 350.00/0.00", w.money("harbor-wealth"))

	end := decoded[struct{ End time.Time }](w, "pact show Report").End
	w.ok("pact renew Report 30d --out renewed.bundle.json")
	w.ok("bond post 50 --name agent -y --account courier")
	w.putInForce("renewed")
	assert.Equal(t, end.AddDate(0, 0, 30), decoded[struct{ End time.Time }](w, "pact show Report").End)

	w.fails(`brevity has no agent in a role "writer"`, "role leave Report writer -y --account brevity")
	w.ok("role leave Report writer -y --account acme")
	w.ok("role leave Report editor --now -y --account courier")
	w.ok("dev advance 22d")
	assert.Equal(t, "999600.00, agent 300.00/100.00", w.money("acme"), "notice costs nothing")
	assert.Equal(t, "999550.00, agent 270.00/100.00", w.money("courier"))
	assert.Equal(t, "999000.00, default 30.00/1000.00", w.money("briefco"))
}

func (w *world) openWithEveryKindOfSignature() {
	const sign, open = "pact sign report.bundle.json -y ", "pact open report.bundle.json report.acme.sig.json report.brevity.sig.json " +
		"report.harbor-wealth.sig.json -y --account briefco"
	w.ok("pact propose report.pact.yaml")
	w.ok("bond post 1000 -y --account briefco")
	w.ok(sign + "--account harbor-wealth")
	w.exits(exitUsage, "give one", sign+"--account acme --by-transaction --typed-data typed.json")
	w.ok(sign + "--account acme --by-transaction")
	w.fails("report.pact.yaml exists", sign+"--account brevity --typed-data report.pact.yaml")
	assert.NoFileExists(w, "report.brevity.sig.json")
	w.ok(sign + "--account brevity --typed-data typed.json")
	w.ok(sign + "--account brevity --typed-data typed.json")
	w.fails("the signature of brevity is empty", open)
	w.signTypedData("brevity", "typed.json", "report.brevity.sig.json")

	w.fails("is the signature of harbor-wealth", "pact revoke report.harbor-wealth.sig.json -y --account acme")
	w.ok("pact revoke report.harbor-wealth.sig.json -y --account harbor-wealth")
	w.fails("harbor-wealth has been used or revoked", open)
	w.ok(sign + "--account harbor-wealth")
	w.ok(open)
}

// signTypedData does what a user does with a wallet of their own.
func (w *world) signTypedData(account, typedData, into string) {
	var message bindings.Message
	require.NoError(w, json.Unmarshal([]byte(w.read(typedData)), &message))
	assert.NotContains(w, w.read(typedData), `"salt"`, "wallets refuse an empty one")
	digest, err := message.Digest()
	require.NoError(w, err)
	keystore, err := wallet.Open(filepath.Join(w.home.DevAccountsDir(), account))
	require.NoError(w, err)
	key, err := keystore.Unlock("")
	require.NoError(w, err)
	signature, err := key.Sign(digest)
	require.NoError(w, err)
	w.write(into, strings.Replace(w.read(into), `"0x"`, strconv.Quote(hexutil.Encode(signature)), 1))
}

func (w *world) swapTheEditor() {
	const swap = "role swap Report editor courier/agent -y --account "
	w.fails("only briefco", swap+"acme")
	assert.NoFileExists(w, "editor.swap.json")
	w.fails(`did you mean "editor"?`, "role swap Report editer courier/agent -y --account briefco")
	assert.Contains(w, w.ok(swap+"briefco --note Checked.").stdout, "Send it to courier, brevity.")
	assert.Contains(w, w.ok("role sign editor.swap.json -y --account courier").stderr, "pledge 300.00 USDC from bond agent")
	w.fails("no signature from brevity", "role complete editor.swap.json editor.courier.sig.json -y --account briefco")
	w.ok("role sign editor.swap.json -y --account brevity")
	const complete = "role complete editor.swap.json editor.courier.sig.json editor.brevity.sig.json -y --account briefco"
	w.ok(complete)
	w.fails("propose the swap again", complete)
	w.ok("dev advance 1m")

	w.fails("before the run began", "evidence append Report --role editor --run between --output fine")
	w.ok("evidence key Report --account courier")
}

func (w *world) putInForce(name string) {
	w.Helper()
	files := []string{name + ".bundle.json"}
	for _, signer := range []string{"harbor-wealth", "acme", "courier"} {
		assert.Contains(w, w.ok("pact sign -y --account", signer, files[0]).stderr, "Changes from version")
		files = append(files, name+"."+signer+".sig.json")
	}
	w.ok("pact open -y --account briefco", files...)
}

func TestASwapThatTheLeaverRefusesWhileTheHostIsDown(t *testing.T) {
	w := newDeployedWorld(t)
	down := httptest.NewServer(http.HandlerFunc(func(reply http.ResponseWriter, _ *http.Request) { reply.WriteHeader(http.StatusBadGateway) }))
	t.Cleanup(down.Close)
	w.openAt(down.URL)
	w.write("own.pact.yaml", strings.Replace(w.read("agent.pact.yaml"), "acme/writer", "stranger/editor", 1))
	w.advance(73 * time.Hour)
	const swap, complete = "role swap joint.bundle.json editor stranger/editor -y --account briefco",
		"role complete editor.swap.json editor.stranger.sig.json -y --account briefco"
	w.fails("has no running agent pact", swap)
	for _, line := range []string{
		"wallet faucet 200 -y --account stranger", "bond post 200 --name editor -y --account stranger",
		"pact propose own.pact.yaml", "pact sign own.bundle.json -y --account briefco",
		"pact open own.bundle.json own.briefco.sig.json -y --account stranger",
	} {
		w.ok(line)
	}
	assert.Contains(t, w.ok(swap+" --dry-run").stdout, "nominate stranger/editor")
	assert.NoFileExists(t, "editor.swap.json")
	assert.Contains(t, w.ok(swap).stderr, "the swap names no handoff entry")
	assert.Contains(t, w.ok("role sign editor.swap.json --expires 30d -y --account stranger").stderr, "no entry lists the leaver's runs")
	assert.Contains(t, w.ok("brief").stdout, "The evidence host gave no brief")
	w.fails("no signature from acme", complete)
	w.advance(7 * day)
	w.ok(complete)
	assert.Equal(t, "0.00, editor 0.00/200.00", w.money("stranger"))
	assert.Equal(t, "0.00, writer 0.00/500.00", w.money("acme"), "the leaver's pledge stays through its tail")
}

func TestRecordRescission(t *testing.T) {
	w := newDeployedWorld(t)
	w.open()
	const record = "role record-rescission joint.bundle.json -y --account stranger"
	w.advance(73 * time.Hour)
	w.ok("pact end agent.bundle.json -y --account acme")
	assert.Contains(t, w.ok(record).stderr, "No agent has an unrecorded rescission")
	w.advance(8 * 24 * time.Hour)
	w.ok(record)
	assert.True(t, decoded[struct{ Paused bool }](w, "pact show joint.bundle.json").Paused)

	w.advance(15 * 24 * time.Hour)
	relayed := w.fails("does not answer", "relay --once --account stranger")
	assert.Equal(t, 3, strings.Count(relayed.stdout, "release"), "a host that is down holds up no release")
	assert.Equal(t, "0.00, writer 460.00/0.00", w.money("acme"))
	assert.Equal(t, "500.00, default 40.00/1000.00", w.money("briefco"))
}
