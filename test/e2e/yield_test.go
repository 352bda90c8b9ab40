package e2e

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/claims"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/export"
	gates "github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/store"
)

// lateRun is a run whose sender has its first draft checked at hour 30, and a clean one ready at hour 40.
type lateRun struct {
	*world
	sender *client.Writer
	run    evidence.RunSummary
	first  wire.CheckAnswer
	draft  client.Draft
}

func newLateRun(t *testing.T, firstDraft string) *lateRun {
	r := &lateRun{world: newWorld(t, "week-15")}
	began := r.net.Chain.Clock()
	note, err := r.loggingKey("researcher", researcher).Append(t.Context(), client.Draft{
		Run: "late", Ended: began, Output: json.RawMessage(`"Oil rose."`), Meta: json.RawMessage(`{"feed": "marketwire", "analyst": "desk-7"}`),
	})
	require.NoError(t, err)
	r.sender, r.run = r.loggingKey("sender", sender), evidence.RunSummary{Name: "late", Incident: note.Receipt.ID, Began: began}

	r.advance(30 * time.Hour)
	r.draft = client.Draft{
		Run: "late", Consumes: []common.Hash{note.Receipt.ID}, Started: began, Ended: r.net.Chain.Clock(),
		Output: json.RawMessage(firstDraft), Meta: json.RawMessage(`{"client": "c-101"}`),
	}
	r.first = r.check()
	r.advance(10 * time.Hour)
	r.draft.Ended, r.draft.Output = r.net.Chain.Clock(), json.RawMessage(`"Oil rose."`)
	return r
}

func (w *world) loggingKey(role, owner string) *client.Writer {
	channel := w.bundle.Channel(w.bundle.ID())
	host, err := client.New(w.net.URL, channel, nil)
	require.NoError(w, err)
	key, err := crypto.GenerateKey()
	require.NoError(w, err)
	var writer *client.Writer
	for _, tenure := range channel.Writers {
		if tenure.Role == role {
			writer = host.Writer(tenure, key)
		}
	}
	require.NoError(w, writer.Grant(w.Context(), w.net.Account(owner).Sign))
	return writer
}

func (r *lateRun) check() wire.CheckAnswer {
	answer, err := r.sender.Check(r.Context(), pact.Posthoc, r.draft)
	require.NoError(r, err)
	return answer
}

// deliver logs the late delivery, and returns how `claim find` would see the run.
func (r *lateRun) deliver() bindings.Outcome {
	_, err := r.sender.Append(r.Context(), r.draft)
	require.NoError(r, err)
	r.advance(time.Hour)

	view := r.view()
	finder := claims.Finder{Mirror: r.net.Log, Now: view.Block.Time}
	finder.Roster, err = roster.Read(r.Context(), view, r.shelf, r.bundle.ID())
	require.NoError(r, err)
	finder.Anchors, err = view.AnchorHistory(r.Context(), r.bundle.ID(), finder.Roster.Channel.HostKey)
	require.NoError(r, err)
	findings, err := finder.Judge(r.Context(), r.run, r.bundle.Declared[4:])
	require.NoError(r, err)
	return findings[0].Outcome
}

// forgeYield has the host sign a yield for the draft of a real decision.
func (r *lateRun) forgeYield(genuine wire.CheckAnswer) evidence.Entry {
	value, err := json.Marshal(gates.Decision{
		Format: gates.Format, Action: gates.Allow, Yields: []gates.Yield{{Predicate: "on_time", To: "no_conflicts", Denied: r.first.ID}},
	})
	require.NoError(r, err)
	genuine.Note.Payloads[evidence.Value] = evidence.Payload{JSON: string(value)}
	entry, err := r.bundle.Channel(r.bundle.ID()).Sign(genuine.Note.Header, genuine.Note.Payloads, r.net.Host.Key.Sign)
	require.NoError(r, err)
	return entry
}

// exported returns what `case verify` finds in the one case, after a change by its exporter.
func (w *world) exported(change func(*export.File)) export.Checks {
	ctx, exporter := w.Context(), w.net.Account(counterparty)
	source := export.Source{View: w.view()}
	var err error
	source.Roster, err = roster.Read(ctx, source.View, w.shelf, w.bundle.ID())
	require.NoError(w, err)
	source.Servers, err = panel.Of(source.Roster, exporter.Sign)
	require.NoError(w, err)
	source.Mirror, err = store.Open(ctx, w.TempDir()+"/mirror.db")
	require.NoError(w, err)
	defer source.Mirror.Close()
	histories, err := source.View.CaseHistories(ctx, source.Roster.State)
	require.NoError(w, err)
	file, err := source.Gather(ctx, histories[0])
	require.NoError(w, err)
	file.Exporter = exporter.Address()
	change(&file)
	checks, err := export.Verify(ctx, file)
	require.NoError(w, err)
	return checks
}

func TestAClaimOnAPredicateThatYieldedIsRejected(t *testing.T) {
	r := newLateRun(t, `"Buy NRDX."`)
	require.Equal(t, []any{gates.Deny, "no_conflicts"}, []any{r.first.Action, r.first.Predicate})
	second := r.check()
	require.Equal(t, []any{gates.Allow, "on_time"}, []any{second.Action, second.Predicate})
	assert.Equal(t, bindings.OutcomeRejected, r.deliver())

	id := r.fileIncident(r.run, "on_time")
	assert.Equal(t, bindings.OutcomeRejected, r.until(id, bindings.KindClaim, bindings.PhaseAppeal).Outcome)
	r.advance(3 * day)
	r.assertBonds(change{counterparty: -50, operator: 50}, nil)

	checks := r.exported(func(*export.File) {})
	assert.Zero(t, checks.Count(export.Fails), checks)
	checks = r.exported(func(f *export.File) { f.Log[second.Receipt.Index].Payloads = nil })
	assert.Zero(t, checks.Count(export.Fails), "residency bars some exporters from a gate's notes, which is no fault of the seats: %v", checks)
	assert.NotZero(t, r.exported(func(f *export.File) {
		f.Log[second.Receipt.Index].Payloads[evidence.Output] = evidence.Payload{JSON: `"Other."`}
	}).Count(export.Fails))
}

func TestAForgedYieldIsIgnored(t *testing.T) {
	r := newLateRun(t, `"Gold rose."`)
	r.first.ID = r.check().ID // the only denied draft was late too
	genuine := r.check()
	require.Equal(t, gates.Deny, genuine.Action)
	_, err := r.net.Log.Append(t.Context(), r.bundle.Channel(r.bundle.ID()), []evidence.Entry{r.forgeYield(genuine)}, r.net.Chain.Clock())
	require.NoError(t, err)
	assert.Equal(t, bindings.OutcomeUpheld, r.deliver())

	r.until(r.fileIncident(r.run, "on_time"), bindings.KindClawback, bindings.PhaseAnswer)
	r.assertBonds(change{counterparty: 500}, change{operator: -500})
}

func TestAnAgentDoesNotPayForAYieldThatTheHostDropped(t *testing.T) {
	r := newLateRun(t, `"Gold rose."`)
	genuine := r.check()
	dropped := evidence.Receipted{Entry: r.forgeYield(genuine)}
	id, err := dropped.Entry.ID()
	require.NoError(t, err)
	dropped.Receipt, err = r.bundle.Channel(r.bundle.ID()).SignReceipt(id, genuine.Receipt.Index+1, r.net.Host.Key.Sign)
	require.NoError(t, err)
	r.deliver()

	filed := r.fileIncident(r.run, "on_time")
	r.until(filed, bindings.KindClawback, bindings.PhaseAnswer)
	document, err := casefile.Submission{Case: filed, Party: r.net.Account(sender).Address(), Entries: []evidence.Receipted{dropped}}.Encode()
	require.NoError(t, err)
	r.send(sender, chain.Escrow.PackAnswer(r.bundle.ID(), filed, document.Hash()))
	servers, err := panel.Of(roster.Of([]*pact.Bundle{r.bundle}, r.state()), r.net.Account(sender).Sign)
	require.NoError(t, err)
	_, err = servers.Submit(t.Context(), document)
	require.NoError(t, err)
	assert.Equal(t, bindings.OutcomeRejected, r.until(filed, bindings.KindClawback, bindings.PhaseAppeal).Outcome)
}
