package e2e

import (
	"encoding/json"
	"fmt"
	"path/filepath"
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

const politePact = `pact:
  kind: agent
  name: Polite replies
  version: "1.0"
  agentId: %s/writer
  parties: {counterparty: %s}
  term: {length: 30d, maxRun: 1d}
  bond: {amount: 100 USDC}
  predicates:
    - {id: polite, description: It is polite., successCriteria: "output != 'rude'", severity: P2}
`

// newPoliteWorld has one agent pact of acme's, in force, after edit has had its draft.
func newPoliteWorld(t *testing.T, edit func(*pact.Draft)) *world {
	t.Parallel()
	dir := t.TempDir()
	w := &world{T: t, dir: dir, shelf: shelf.In(filepath.Join(dir, "pacts")), runs: map[string]evidence.RunSummary{}, votes: map[string][]bindings.Outcome{}}
	var err error
	w.net, err = devnet.Start(t.Context(), devnet.Config{
		Dir: dir, Shelf: w.shelf, Accounts: []string{researcher, counterparty, sender, operator, "auditor"}, Observer: w,
	})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, w.net.Close()) })
	w.bundle = w.openPolite(researcher, counterparty, edit)
	require.NoError(t, w.net.Advance(t.Context(), w.state().CoverStart.Add(time.Second), nil))
	return w
}

func (w *world) openPolite(agent, customer string, edit func(*pact.Draft)) *pact.Bundle {
	draft, err := pact.Load("pact", fmt.Appendf(nil, politePact, agent, customer))
	require.NoError(w, err)
	w.net.Equip(&draft.Pact)
	if edit != nil {
		edit(draft)
	}
	for name, bond := range map[string]string{agent: "writer", customer: pact.DefaultBond} {
		account := w.net.Account(name)
		require.NoError(w, w.net.Mint(w.Context(), account, 500*units.OneUSDC))
		calls, err := party.Post(w.Context(), w.view(), bindings.BondRef{Owner: account.Address(), Name: bond}, 500*units.OneUSDC)
		require.NoError(w, err)
		require.NoError(w, account.Send(w.Context(), calls...))
	}
	bundle, err := draft.Freeze(party.Proposal(w.Context(), w.view(), func(name string) (common.Address, error) {
		return w.net.Account(name).Address(), nil
	}))
	require.NoError(w, err)
	agreement := party.OnTerms(bundle)
	var signatures []pact.Signature
	for _, name := range []string{agent, customer} {
		signature, err := agreement.Sign(w.net.Account(name).Key, w.view().Block.Time.Add(time.Hour))
		require.NoError(w, err)
		signatures = append(signatures, signature)
	}
	require.NoError(w, w.shelf.Put(bundle))
	require.NoError(w, w.net.Account(agent).Send(w.Context(), agreement.Submit(w.net.Client.Network, signatures)))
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
	writer := w.connect(bundle, w.net.URL, nil).Writer(bundle.Channel(bundle.ID()).Writers[0], fixture.Key(name+"/log"))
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
