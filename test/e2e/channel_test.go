package e2e

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/mirror"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/units"
)

const (
	politeTerms = `
  name: Polite replies
  version: "1.0"
  term: {length: 30d, maxRun: 1d}
  predicates:
    - {id: polite, description: It is polite., successCriteria: "output != 'rude'", severity: P2}
`
	politeAgent = `pact:
  kind: agent
  agentId: %s/writer
  jointWork: true
  parties: {counterparty: %s}
  bond: {amount: 0 USDC}` + politeTerms

	politeJoint = `pact:
  kind: joint
  subject: Replies to clients.
  parties: {operator: briefco, counterparty: harbor-wealth}
  bond: {amount: 100 USDC, clawback: none}
  roles: [{name: writer, agent: acme/writer}]` + politeTerms
)

// newPoliteWorld has a joint pact with one role in force, after edit has had its draft.
func newPoliteWorld(t *testing.T, edit func(*pact.Draft)) *world {
	t.Parallel()
	dir := t.TempDir()
	w := &world{T: t, dir: dir, shelf: shelf.In(filepath.Join(dir, "pacts")), runs: map[string]evidence.RunSummary{}, votes: map[string][]bindings.Outcome{}}
	var err error
	w.net, err = devnet.Start(t.Context(), devnet.Config{
		Dir: dir, Shelf: w.shelf, Accounts: []string{researcher, counterparty, sender, summarizer, operator, "auditor"}, Observer: w,
	})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, w.net.Close()) })
	for _, name := range []string{operator, counterparty} {
		account := w.net.Account(name)
		require.NoError(t, w.net.Mint(t.Context(), account, 500*units.OneUSDC))
		calls, err := party.Post(t.Context(), w.view(), bindings.BondRef{Owner: account.Address(), Name: pact.DefaultBond}, 500*units.OneUSDC)
		require.NoError(t, err)
		require.NoError(t, account.Send(t.Context(), calls...))
	}
	w.open(fmt.Sprintf(politeAgent, researcher, operator), nil, researcher, operator)
	w.bundle = w.open(politeJoint, edit, operator, counterparty, researcher)
	require.NoError(t, w.net.Advance(t.Context(), w.state().CoverStart.Add(time.Second), nil))
	return w
}

func (w *world) open(text string, edit func(*pact.Draft), signers ...string) *pact.Bundle {
	draft, err := pact.Load("pact", []byte(text))
	require.NoError(w, err)
	w.net.Equip(&draft.Pact)
	if edit != nil {
		edit(draft)
	}
	bundle, err := draft.Freeze(party.Proposal(w.Context(), w.view(), func(name string) (common.Address, error) {
		return w.net.Account(name).Address(), nil
	}))
	require.NoError(w, err)
	agreement := party.OnTerms(bundle)
	var signatures []pact.Signature
	for _, name := range signers {
		signature, err := agreement.Sign(w.net.Account(name).Key, w.view().Block.Time.Add(time.Hour))
		require.NoError(w, err)
		signatures = append(signatures, signature)
	}
	require.NoError(w, w.shelf.Put(bundle))
	require.NoError(w, w.net.Account(signers[0]).Send(w.Context(), agreement.Submit(w.net.Client.Network, signatures)))
	return bundle
}

func (w *world) connect(bundle *pact.Bundle, url string, as evidence.Signer) *client.Client {
	c, err := client.New(url, bundle.Channel(bundle.ID()), as)
	require.NoError(w, err)
	return c
}

func (w *world) hostAs(name string) *client.Client {
	return w.connect(w.bundle, w.net.URL, w.net.Account(name).Sign)
}

// agentOf grants the agent's logging key, which is named for it.
func (w *world) agentOf(bundle *pact.Bundle, name string) *client.Writer {
	tenures := bundle.Channel(bundle.ID()).Writers
	tenure := tenures[slices.IndexFunc(tenures, func(t evidence.Writer) bool { return t.Works })]
	writer := w.connect(bundle, w.net.URL, nil).Writer(tenure, fixture.Key(name+"/log"))
	require.NoError(w, writer.Grant(w.Context(), w.net.Account(name).Sign))
	return writer
}

// reply logs a run of one step, and leaves it unanchored.
func (w *world) reply(run, output string) (evidence.Receipted, error) {
	now := w.net.Chain.Clock()
	logged, err := w.agentOf(w.bundle, researcher).Append(w.Context(), client.Draft{
		Run: run, Ended: now, Input: json.RawMessage(`"a client's question"`), Output: fmt.Appendf(nil, "%q", output),
	})
	w.runs[run] = evidence.RunSummary{Incident: logged.Receipt.ID, Began: now}
	return logged.Receipted, err
}

func (w *world) anchoredReply(run, output string) evidence.Receipted {
	logged, err := w.reply(run, output)
	require.NoError(w, err)
	w.advance(time.Minute)
	return logged
}

func (w *world) mirror(as, region string) *mirror.Mirror {
	db, err := store.Open(w.Context(), filepath.Join(w.TempDir(), "mirror.db"))
	require.NoError(w, err)
	w.Cleanup(func() { assert.NoError(w, db.Close()) })
	return mirror.New(mirror.Config{Pact: w.bundle.ID(), Store: db, Shelf: w.shelf, Chain: w.net.Client, Key: w.net.Account(as).Key, Region: region})
}

func (w *world) payloadsIn(db *store.Store) int64 {
	held, err := db.Erasable(w.Context(), w.bundle.ID())
	require.NoError(w, err)
	return held.Payloads
}

// seatStore opens the database of one of the net's seats.
func (w *world) seatStore(name string) *store.Store {
	db, err := store.Open(w.Context(), filepath.Join(w.dir, name+".db"))
	require.NoError(w, err)
	w.Cleanup(func() { assert.NoError(w, db.Close()) })
	return db
}
