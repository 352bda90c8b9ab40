package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/juror"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/retention"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/seal"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/units"
)

const kept = 200 * day

func keepsPayloadsAWhile(d *pact.Draft) { d.Evidence.Retention = units.Seconds(kept / time.Second) }

func (w *world) advanceTo(to time.Time) { require.NoError(w, w.net.Advance(w.Context(), to, nil)) }

func (w *world) roster() roster.Roster { return roster.Of([]*pact.Bundle{w.bundle}, w.state()) }

func TestTheHostSealsOnceTheLastRunHasHadItsTime(t *testing.T) {
	w := newPoliteWorld(t, nil)
	from := w.state().End.Add(2*day + w.channel().AnchorWithin)
	w.advanceTo(from.Add(-time.Minute))
	_, err := w.hostAs(counterparty).Seal(t.Context())
	require.ErrorIs(t, err, evidence.ErrUnsealable)
	w.anchoredReply("last", "kind")

	w.advanceTo(from.Add(time.Hour))
	w.advance(time.Hour)
	m := w.mirror(counterparty, "")
	report, err := m.Step(t.Context(), nil)
	require.NoError(t, err)
	assert.True(t, report.Sealed)
	assert.Equal(t, report.Size, report.Anchored)

	_, err = w.reply("late", "kind")
	require.ErrorIs(t, err, evidence.ErrSealed)
	_, err = w.agentOf(w.bundle, researcher).Reader().Page(t.Context(), evidence.Query{})
	assert.ErrorIs(t, err, evidence.ErrSealed, "a key that can no longer be revoked no longer reads")
}

func TestALoggingKeyGetsNoPayloadOfASealedLog(t *testing.T) {
	w := newPoliteWorld(t, func(d *pact.Draft) { d.Facts = map[string]string{"clients": evidence.RoleCounterparty} })
	require.NoError(t, w.logFactAt(w.net.URL, "clients"))
	key := w.agentOf(w.bundle, researcher).Reader()
	routes := []string{"/entries", "/halts", "/writer/fact?role=writer&tenure=1&name=clients"}
	for _, route := range routes {
		require.NoError(t, key.Do(t.Context(), http.MethodGet, route, nil, nil), route)
	}

	w.advanceTo(seal.From(w.roster()).Add(time.Hour))
	_, err := w.hostAs(counterparty).Seal(t.Context())
	require.NoError(t, err)
	for _, route := range routes {
		assert.ErrorIs(t, key.Do(t.Context(), http.MethodGet, route, nil, nil), evidence.ErrSealed, route)
	}
}

func TestAnEarlySealShowsAndSeatsStillReadTheLog(t *testing.T) {
	w := newPoliteWorld(t, nil)
	w.anchoredReply("a", "kind")
	// The host dates its seal as if it were on time.
	due := seal.From(w.roster())
	entry, err := w.channel().Sign(evidence.Header{Kind: evidence.KindSeal, Role: evidence.RoleHost, Started: due, Ended: due},
		evidence.Salted(map[string]json.RawMessage{evidence.Value: []byte("{}")}), w.net.Account("host").Sign)
	require.NoError(t, err)
	_, err = w.net.Log.Append(t.Context(), w.channel(), []evidence.Entry{entry}, due)
	require.NoError(t, err)
	m := w.mirror(counterparty, "")
	_, err = m.Step(t.Context(), nil)
	require.ErrorIs(t, err, seal.ErrEarly)

	w.file("a", "polite")
	w.finish()
	assert.Equal(t, []bindings.Outcome{bindings.OutcomeRejected}, w.votes["a"])
	_, err = m.Step(t.Context(), nil)
	assert.ErrorIs(t, err, seal.ErrEarly, "its anchor dates it for good")
}

func TestPayloadsOutliveEveryCaseAndThenGoEverywhere(t *testing.T) {
	w := newPoliteWorld(t, keepsPayloadsAWhile)
	logged := w.anchoredReply("a", "rude")
	id := w.file("a", "polite")
	w.until(id, bindings.KindClaim, bindings.PhaseAppeal)
	m, seatLog := w.mirror(counterparty, ""), w.seatStore("seat-a")
	seat := juror.New(juror.Config{Key: w.net.Account("seat-a").Key, Chain: w.net.Client, Accepted: w.shelf, Store: seatLog})
	held := func() (counts []int64) {
		require.NoError(t, w.net.Host.Step(t.Context()))
		_, err := m.Step(t.Context(), []evidence.Receipted{logged})
		require.NoError(t, err)
		_, err = seat.Step(t.Context(), w.bundle.ID())
		require.NoError(t, err)
		for _, db := range []*store.Store{w.net.Log, m.Store, seatLog} {
			erasable, err := db.Erasable(t.Context(), w.bundle.ID())
			require.NoError(t, err)
			counts = append(counts, erasable.Payloads+erasable.Documents)
		}
		return counts
	}

	// With no relayer at work the case stays open, however long it is.
	expiry := w.state().End.Add(kept)
	require.NoError(t, w.net.Chain.AdvanceTo(t.Context(), expiry.Add(day)))
	assert.Equal(t, []int64{3, 3, 3}, held(), "the seal's value and the run's two, or those and a report")

	w.send(counterparty, chain.Escrow.PackSettle(w.bundle.ID(), id))
	assert.False(t, retention.PlanFor(w.roster(), expiry.Add(-time.Second)).Due)
	assert.Equal(t, []int64{0, 0, 0}, held())
	assert.Equal(t, []int64{0, 0, 0}, held())

	host := w.hostAs(counterparty)
	page, err := host.Page(t.Context(), evidence.Query{ID: logged.Receipt.ID})
	require.NoError(t, err)
	assert.Equal(t, evidence.AbsentErased, page.Entries[0].Absent[evidence.Output])
	anchor, err := w.view().LastAnchor(t.Context(), w.bundle.ID(), w.channel().HostKey)
	require.NoError(t, err)
	_, err = host.ProveInclusion(t.Context(), evidence.Head{Size: anchor.Size, Root: anchor.Root}, logged.Receipt.Index, logged.Receipt.ID)
	require.NoError(t, err)
	report, err := w.mirror(counterparty, "").Step(t.Context(), nil)
	require.NoError(t, err, "a new mirror does not call them withheld")
	assert.True(t, report.Sealed)
}

func TestNothingIsDueWhileAnythingIsInDoubt(t *testing.T) {
	w := newPoliteWorld(t, keepsPayloadsAWhile)
	later := w.state().End.Add(kept)
	require.True(t, retention.PlanFor(w.roster(), later).Due)
	for why, doubt := range map[string]func(*roster.Roster, *chain.Pact){
		"has not been opened": func(r *roster.Roster, _ *chain.Pact) { r.State = nil },
		"is not at hand": func(_ *roster.Roster, p *chain.Pact) {
			renewal := p.Versions[0]
			renewal.Version++
			p.Versions = []chain.Version{p.Versions[0], renewal}
		},
		"logged or claimed": func(_ *roster.Roster, p *chain.Pact) { p.Pledges = []chain.Pledge{{TailEnd: later.Add(time.Second)}} },
	} {
		r, state := w.roster(), *w.state()
		r.State = &state
		doubt(&r, &state)
		plan := retention.PlanFor(r, later)
		assert.False(t, plan.Due, why)
		assert.Contains(t, plan.Why, why)
	}
}

func TestACancelledPactIsSealedAtOnce(t *testing.T) {
	w := newPoliteWorld(t, nil)
	w.bundle = w.open(fmt.Sprintf(politeAgent, sender, summarizer), nil, sender, summarizer)
	_, err := w.hostAs(sender).Seal(t.Context())
	require.ErrorIs(t, err, evidence.ErrUnsealable)
	w.send(sender, chain.Escrow.PackCancel(w.bundle.ID()))
	require.NoError(t, w.net.Host.Step(t.Context()))
	report, err := w.mirror(summarizer, "").Step(t.Context(), nil)
	require.NoError(t, err)
	assert.True(t, report.Sealed)
}
