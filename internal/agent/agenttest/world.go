// Package agenttest gives tests an open pact on a devnet, and a home for each of its agents.
package agenttest

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/agent"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/home"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/shelf"
)

// Pact has a researcher, and a sender whose deliveries may name nothing in the fact "banned".
const Pact = `
pact:
  kind: joint
  name: Notes
  version: "1.0"
  subject: A note is researched and sent.
  parties: {operator: briefco, counterparty: harbor-wealth}
  term: {length: 90d}
  bond: {amount: 0 USDC}
  roles:
    - {name: researcher, agent: acme/research}
    - {name: sender, agent: courier/send, delivers: true}
  facts: {banned: counterparty}
  conflicts: {arbiter: referee}
  predicates:
    - id: nothing_banned
      description: A note names nothing that is banned.
      successCriteria: "!mentions_any(output, facts.banned)"
      evaluateAt: [midflight, posthoc]
      severity: P2
`

// World is Pact, open and in force, with no fact logged yet.
type World struct {
	Net    *devnet.Net
	Bundle *pact.Bundle

	Shelf *shelf.Shelf // the net's

	t            *testing.T
	counterparty *client.Writer
}

// New starts a world, which ends with the test.
func New(t *testing.T) *World {
	dir := t.TempDir()
	pacts := shelf.In(filepath.Join(dir, "pacts"))
	net, err := devnet.Start(t.Context(), devnet.Config{Dir: dir, Shelf: pacts, Accounts: []string{"briefco", "harbor-wealth", "acme", "courier", "referee"}})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, net.Close()) })

	w := &World{Net: net, Shelf: pacts, t: t}
	for _, name := range []string{"acme/research", "courier/send"} {
		w.open("pact: {kind: agent, name: Own, agentId: " + name + ", parties: {counterparty: briefco}, term: {length: 90d}, bond: {amount: 0 USDC}}")
	}
	w.Bundle = w.open(Pact)
	require.NoError(t, pacts.Put(w.Bundle))
	require.NoError(t, net.Advance(t.Context(), net.Chain.Clock().Add(w.Bundle.Term.CoolingOff.Duration()+time.Hour), nil))
	w.counterparty = w.Grant(w.Home(), evidence.RoleCounterparty)
	return w
}

// Beside opens another pact on the same net, waits until it is in force, and returns its world.
func (w *World) Beside(text string) *World {
	other := w.CoolingOff(text)
	other.Pass(other.Bundle.Term.CoolingOff.Duration() + time.Hour)
	return other
}

// CoolingOff is Beside, with no wait.
func (w *World) CoolingOff(text string) *World {
	other := &World{Net: w.Net, Shelf: w.Shelf, Bundle: w.open(text), t: w.t}
	require.NoError(w.t, w.Shelf.Put(other.Bundle))
	return other
}

// Pass moves the net's clock on, and has it do all that falls due.
func (w *World) Pass(d time.Duration) {
	require.NoError(w.t, w.Net.Advance(w.t.Context(), w.Net.Chain.Clock().Add(d), nil))
}

func (w *World) open(text string) *pact.Bundle {
	ctx := w.t.Context()
	draft, err := pact.Load("pact", []byte(text))
	require.NoError(w.t, err)
	if len(draft.Declared) > 0 {
		w.Net.Equip(&draft.Pact)
	}
	view, err := w.Net.Client.Now(ctx)
	require.NoError(w.t, err)
	bundle, err := draft.Freeze(party.Proposal(ctx, view, func(name string) (common.Address, error) { return w.Net.Account(name).Address(), nil }))
	require.NoError(w.t, err)
	agreement := party.OnTerms(bundle)
	var signatures []pact.Signature
	for _, signer := range bundle.Signers() {
		signature, err := agreement.Sign(w.account(signer).Key, view.Block.Time.Add(time.Hour))
		require.NoError(w.t, err)
		signatures = append(signatures, signature)
	}
	require.NoError(w.t, w.account(bundle.Promisor().Owner.Address).Send(ctx, agreement.Submit(view.Network, signatures)))
	return bundle
}

func (w *World) account(address common.Address) *devnet.Account {
	return w.Net.Accounts[slices.IndexFunc(w.Net.Accounts, func(a *devnet.Account) bool { return a.Address() == address })]
}

// Home returns a new home with the pact's bundle, and a granted key for each role.
func (w *World) Home(roles ...string) *home.Home {
	h, err := home.At(w.t.TempDir())
	require.NoError(w.t, err)
	require.NoError(w.t, h.Shelf.Put(w.Bundle))
	for _, role := range roles {
		w.Grant(h, role)
	}
	return h
}

// Tenure returns a role's first tenure, and the account that owns it.
func (w *World) Tenure(role string) (evidence.Writer, *devnet.Account) {
	writers := w.Bundle.Channel(w.Bundle.ID()).Writers
	writer := writers[slices.IndexFunc(writers, func(writer evidence.Writer) bool { return writer.Role == role })]
	return writer, w.account(writer.Owner)
}

// Host returns a client that signs in as the counterparty.
func (w *World) Host() *client.Client {
	_, reader := w.Tenure(evidence.RoleCounterparty)
	host, err := client.New(w.Bundle.Evidence.URL, w.Bundle.Channel(w.Bundle.ID()), reader.Sign)
	require.NoError(w.t, err)
	return host
}

// Grant has a role's owner authorise the home's key, which it makes if there is none.
func (w *World) Grant(h *home.Home, role string) *client.Writer {
	tenure, owner := w.Tenure(role)
	key, err := h.EnsureLoggingKey(w.Bundle.ID(), tenure)
	require.NoError(w.t, err)
	writer := w.Host().Writer(tenure, key)
	require.NoError(w.t, writer.Grant(w.t.Context(), owner.Sign))
	return writer
}

// Open opens an agent until the test ends. By default it waits long for a receipt, so that no test
// depends on speed.
func (w *World) Open(config agent.Config) *agent.Agent {
	config.Chain, config.Wait = w.Net.Client, cmp.Or(config.Wait, time.Minute)
	a, err := agent.Open(w.t.Context(), config)
	require.NoError(w.t, err)
	w.t.Cleanup(func() { assert.NoError(w.t, a.Close()) })
	return a
}

// Agent opens an agent in a home of its own.
func (w *World) Agent(roles ...string) *agent.Agent {
	return w.Open(agent.Config{Home: w.Home(roles...)})
}

// Ban has the counterparty log the fact.
func (w *World) Ban(words ...string) {
	value, err := json.Marshal(words)
	require.NoError(w.t, err)
	_, err = w.counterparty.Append(w.t.Context(), client.Draft{Kind: evidence.KindFact, Name: "banned", Value: value, Ended: w.Net.Chain.Clock()})
	require.NoError(w.t, err)
}

// SetAway takes the host off the network, or brings it back.
func (w *World) SetAway(away bool) { w.Net.SetDown(devnet.HostAccount, away) }

// Logged returns the entries of a kind, from the host's own database.
func (w *World) Logged(kind evidence.Kind) []evidence.Logged {
	page, err := w.Net.Log.Entries(w.t.Context(), w.Bundle.ID(), evidence.Query{Kind: kind})
	require.NoError(w.t, err)
	return page.Entries
}
