package renegotiation

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/pact/pacttest"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/pgtest"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/store"
)

var postgres pgtest.Shared

func TestMain(m *testing.M) { os.Exit(postgres.Run(m)) }

// world is two processes of one host, and an active pact.
type world struct {
	*testing.T
	*fixture.Author
	roster    roster.Roster
	processes [2]*Sentry
	now       time.Time
}

func onBoth(t *testing.T, test func(*world)) {
	t.Run("sqlite", func(t *testing.T) { test(newWorld(t, filepath.Join(t.TempDir(), "host.db"))) })
	t.Run("postgres", func(t *testing.T) { test(newWorld(t, postgres.NewSchema(t))) })
}

func newWorld(t *testing.T, source string) *world {
	bundle := pacttest.Changed(t, pact.Amendment{}, func(p *pact.Pact) {
		p.Term.ExpiresWhen = "size(facts.licensed_feeds) == 0"
		p.RenegotiateWhen = []pact.Trigger{{ID: "crowded", On: pact.ScopeChange, When: "size(facts.kyc_current) > 1"}}
	})
	w := &world{T: t, Author: fixture.NewAuthor(t), now: fixture.Start.Add(time.Hour)}
	w.roster = roster.Roster{Bundles: []*pact.Bundle{bundle}, Channel: fixture.Channel(), State: &chain.Pact{
		ID: fixture.Channel().Pact, Status: bindings.StatusActive, Versions: []chain.Version{{Terms: bundle.Terms()}},
	}}
	for i := range w.processes {
		db, err := store.Open(t.Context(), source)
		require.NoError(t, err)
		t.Cleanup(func() { assert.NoError(t, db.Close()) })
		w.processes[i] = &Sentry{
			Desk: Desk{Store: db, Shelf: shelf.In(t.TempDir()), Now: func() time.Time { return w.now }},
			Note: func(ctx context.Context, c evidence.Channel, h evidence.Header, texts map[string]json.RawMessage) (evidence.Receipted, error) {
				h.Role, h.Started, h.Ended = evidence.RoleHost, w.now, w.now
				entry, err := c.Sign(h, evidence.Salted(texts), fixture.Signer("host"))
				if err == nil {
					_, err = db.Append(ctx, c, []evidence.Entry{entry}, w.now)
				}
				return evidence.Receipted{}, err
			},
		}
	}
	return w
}

// watch logs what the author has signed, and has both processes do their duty at once.
func (w *world) watch() {
	_, err := w.processes[0].Store.Append(w.Context(), w.roster.Channel, w.Entries, w.now)
	require.NoError(w, err)
	var both errgroup.Group
	for _, process := range w.processes {
		both.Go(func() error { return process.Watch(w.Context(), w.roster) })
	}
	require.NoError(w, both.Wait())
}

func (w *world) proposals() []Proposal {
	proposals, err := w.processes[1].Proposals(w.Context(), w.roster)
	require.NoError(w, err)
	return proposals
}

func TestTwoProcessesLogEachTurnOnce(t *testing.T) {
	onBoth(t, func(w *world) {
		counterparty := fixture.Address("harbor-wealth")
		w.Fact("kyc_current", `["a", "b"]`)
		w.Fact("licensed_feeds", `[]`)
		w.watch()
		require.Len(w, w.proposals(), 1)
		_, err := w.processes[0].Decline(w.Context(), w.roster, counterparty, w.proposals()[0].ID, "")
		require.NoError(w, err)
		w.watch()
		require.Len(w, w.proposals(), 1, "a trigger that still holds does not fire again")

		w.Fact("kyc_current", `["a"]`)
		w.Fact("licensed_feeds", `["wire"]`)
		w.watch()
		w.Fact("kyc_current", `["a", "c"]`)
		w.watch()
		require.Len(w, w.proposals(), 2)

		turns, err := w.processes[0].Store.Entries(w.Context(), w.roster.State.ID, evidence.Query{Kind: evidence.KindCondition})
		require.NoError(w, err)
		assert.Len(w, turns.Entries, 4, "one expiry, and a trigger that rose, fell and rose")
		expired, err := w.processes[1].Expired(w.Context(), w.roster)
		require.NoError(w, err)
		assert.Equal(w, w.now, expired)

		w.now = w.now.Add(Life)
		assert.Equal(w, Lapsed, w.proposals()[1].State)
	})
}

func TestOnlyASignersOwnLiveSignatureCounts(t *testing.T) {
	onBoth(t, func(w *world) {
		desk := w.processes[0].Desk
		next := pacttest.Changed(w, pact.Amendment{Pact: w.roster.State.ID, Version: 2}, func(*pact.Pact) {})
		opened, err := desk.open(w.Context(), w.roster, record{Named: next.Signers(), Proposal: Proposal{ID: next.Hash(), Version: 2, Lapses: w.now.Add(Life)}}, next.Bytes())
		require.NoError(w, err)
		endorse := func(key, claimed string, expiry time.Time) (Proposal, error) {
			signature, err := party.OnTerms(next).Sign(keys.From(fixture.Key(key)), expiry)
			require.NoError(w, err)
			signature.Signer = fixture.Address(claimed)
			return desk.Endorse(w.Context(), w.roster, signature.Signer, opened.ID, signature)
		}
		soon := w.now.Add(time.Hour)

		_, err = endorse("researcher/log", "acme", soon)
		require.ErrorIs(w, err, wire.ErrProposal)
		_, err = endorse("researcher/log", "researcher/log", soon)
		require.ErrorIs(w, err, evidence.ErrUnauthorised)
		_, err = endorse("acme", "acme", w.now)
		require.ErrorContains(w, err, "expired")
		signed, err := endorse("acme", "acme", soon)
		require.NoError(w, err)
		assert.Len(w, signed.Awaits, len(opened.Awaits)-1)

		w.now = soon
		assert.Equal(w, opened.Awaits, w.proposals()[0].Awaits)
	})
}

func TestRunsInFlightAndTheirHandoff(t *testing.T) {
	onBoth(t, func(w *world) {
		desk, channel := w.processes[0].Desk, w.roster.Channel
		w.Work("researcher", "older", `"a"`)
		w.Work("researcher", "closed", `"a"`)
		w.Close("closed")
		w.Work("researcher", "open", `"a"`)
		summary, research := w.Work("summarizer", "open", `"b"`), w.Work("researcher", "open", `"c"`)
		handOff := func(by string) common.Hash {
			return w.Add(evidence.Header{Kind: evidence.KindHandoff, Role: by}, map[string]string{evidence.Value: `{"format":1,"role":"researcher","leaver":1}`})
		}
		own := handOff("researcher")
		handOff("operator")
		handOff("sender")
		w.watch()

		runs, more, err := desk.InFlight(w.Context(), channel, 1)
		require.NoError(w, err)
		require.Len(w, runs, 1)
		assert.Equal(w, 1, more)
		assert.Equal(w, []common.Hash{summary, research}, []common.Hash{runs[0].Last[0].ID, runs[0].Last[1].ID})
		handoff, err := desk.HandoffTo(w.Context(), channel, evidence.Writer{Role: "researcher", Tenure: 4})
		require.NoError(w, err)
		assert.Equal(w, own, handoff.Entry, "the leaver's word outranks a later one")

		w.now = w.now.Add(channel.MaxRun)
		runs, _, err = desk.InFlight(w.Context(), channel, 1)
		require.NoError(w, err)
		assert.Empty(w, runs)
	})
}
