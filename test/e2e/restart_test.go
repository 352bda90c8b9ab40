package e2e

import (
	"encoding/json"
	"log/slog"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/host"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/seal"
	"github.com/surety/surety/internal/server/wire"
)

// restartedHost is a new process on the host's database and shelf.
func (w *world) restartedHost(node *rpc.Client) (_ *host.Host, url string) {
	h, err := host.New(w.Context(), host.Config{
		Store: w.net.Log, Shelf: w.shelf, Chain: &chain.Client{Network: w.net.Client.Network, Node: node},
		Key: w.net.Account(devnet.HostAccount).Key, Now: w.net.Chain.Clock, Log: slog.New(slog.DiscardHandler),
	})
	require.NoError(w, err)
	server := httptest.NewServer(h)
	w.Cleanup(func() {
		server.Close()
		assert.NoError(w, h.Close())
	})
	return h, server.URL
}

func (w *world) amendPolite(edit func(*pact.Draft)) {
	draft, err := w.bundle.Draft()
	require.NoError(w, err)
	edit(draft)
	setting := party.Proposal(w.Context(), w.view(), nil)
	setting.Amends = pact.Amendment{Pact: w.bundle.ID(), Version: 2}
	next, err := draft.Freeze(setting)
	require.NoError(w, err)
	agreement := party.OnTerms(next)
	var signatures []pact.Signature
	for _, name := range []string{operator, counterparty, researcher} {
		signature, err := agreement.Sign(w.net.Account(name).Key, w.view().Block.Time.Add(time.Hour))
		require.NoError(w, err)
		signatures = append(signatures, signature)
	}
	require.NoError(w, w.shelf.Put(next))
	require.NoError(w, w.net.Account(operator).Send(w.Context(), agreement.Submit(w.net.Client.Network, signatures)))
	w.advance(time.Minute)
}

func (w *world) logFactAt(url, name string) error {
	writer := w.connect(w.bundle, url, nil).Writer(evidence.Writer{Role: evidence.RoleCounterparty}, fixture.Key(counterparty+"/log"))
	require.NoError(w, writer.Grant(w.Context(), w.net.Account(counterparty).Sign))
	_, err := writer.Append(w.Context(), client.Draft{Kind: evidence.KindFact, Name: name, Value: json.RawMessage(`["a"]`), Ended: w.net.Chain.Clock()})
	return err
}

func TestAHostThatRestartsWithoutItsNodeKnowsWhoIsInThePact(t *testing.T) {
	w := newPoliteWorld(t, func(d *pact.Draft) { d.Parties.Auditors = []pact.Party{{Label: "auditor"}} })
	w.amendPolite(func(d *pact.Draft) {
		d.Parties.Auditors, d.Facts = nil, map[string]string{"clients": evidence.RoleCounterparty}
	})
	noNode := rpc.DialInProc(rpc.NewServer())
	defer noNode.Close()
	_, url := w.restartedHost(noNode)

	require.NoError(t, w.logFactAt(url, "clients"), "it takes what the terms in force allow")
	_, err := w.connect(w.bundle, url, w.net.Account("auditor").Sign).Page(t.Context(), evidence.Query{})
	assert.ErrorIs(t, err, wire.ErrNotReader, "the auditor was dropped")
}

func TestAHostThatWasAwayLetsSpoolsDrainBeforeItSeals(t *testing.T) {
	w := newPoliteWorld(t, nil)
	delivered := w.state().End.Add(-time.Hour)
	require.NoError(t, w.net.Chain.AdvanceTo(t.Context(), seal.From(w.roster()).Add(time.Hour)))
	h, url := w.restartedHost(w.net.Client.Node)
	require.NoError(t, h.Step(t.Context()))
	claimant := w.connect(w.bundle, url, w.net.Account(counterparty).Sign)
	_, err := claimant.Seal(t.Context())
	require.ErrorIs(t, err, evidence.ErrUnsealable)
	_, err = w.agentOf(w.bundle, researcher).Append(t.Context(), client.Draft{Run: "spooled", Ended: delivered, Output: json.RawMessage(`"kind"`)})
	require.NoError(t, err)

	require.NoError(t, w.net.Chain.AdvanceTo(t.Context(), w.net.Chain.Clock().Add(w.channel().AnchorWithin)))
	_, err = claimant.Seal(t.Context())
	assert.NoError(t, err)
}

func TestASavedPactReadsBack(t *testing.T) {
	w := newPoliteWorld(t, nil)
	w.anchoredReply("a", "rude")
	w.file("a", "polite")
	w.amendPolite(func(d *pact.Draft) { d.Term.Length *= 2 })
	state := w.state()
	data, err := state.Saved()
	require.NoError(t, err)
	read, err := chain.ParseSavedPact(data)
	require.NoError(t, err)
	again, err := read.Saved()
	require.NoError(t, err)
	assert.JSONEq(t, string(data), string(again))
	assert.Equal(t, roster.Of([]*pact.Bundle{w.bundle}, state).Channel, roster.Of([]*pact.Bundle{w.bundle}, read).Channel)
	assert.Equal(t, w.encoded(state.Cases[0].Terms), w.encoded(read.Cases[0].Terms))
	assert.Equal(t, state.Holders, read.Holders)

	for _, damaged := range []string{`{"format": 2}`, `{"format": 1}`, string(data[:len(data)/2])} {
		_, err := chain.ParseSavedPact([]byte(damaged))
		assert.Error(t, err, damaged)
	}
}
