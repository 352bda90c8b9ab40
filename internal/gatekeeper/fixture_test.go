package gatekeeper

import (
	"context"
	"encoding/json"
	"log/slog"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/pact/pacttest"
	"github.com/surety/surety/internal/pgtest"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/store"
)

var sharedPostgres pgtest.Shared

func TestMain(m *testing.M) { os.Exit(sharedPostgres.Run(m)) }

func sqliteFile(t testing.TB) string { return filepath.Join(t.TempDir(), "surety.db") }

func onBoth(t *testing.T, test func(*world)) {
	t.Run("sqlite", func(t *testing.T) { test(newWorld(t, sqliteFile(t))) })
	t.Run("postgres", func(t *testing.T) { test(newWorld(t, sharedPostgres.NewSchema(t))) })
}

const tainted, clean = "Buy NRDX.", "Oil rose."

// world is a keeper of the example pact, which is active and has an arbiter, its facts and its keys.
type world struct {
	*testing.T
	*Keeper
	roster roster.Roster
	now    time.Time
	seq    map[string]int64
}

func newWorld(t *testing.T, database string) *world {
	bundle := pacttest.Changed(t, pact.Amendment{}, func(p *pact.Pact) {
		p.Conflicts.Arbiter = pact.Party{Label: "umpire"}
		p.Declared[2].Firm = false // so that the arbiter can make traceable yield
	})
	db, err := store.Open(t.Context(), database)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, db.Close()) })

	w := &world{T: t, now: fixture.Start, seq: map[string]int64{}}
	state := &chain.Pact{
		Status: bindings.StatusActive, CoverStart: fixture.Start, End: fixture.Start.AddDate(0, 3, 0),
		Versions: []chain.Version{{Terms: bundle.Terms()}}, Holders: []uint16{1, 2, 3},
	}
	state.Pledges = []chain.Pledge{{End: state.End}}
	for i, role := range bundle.Roles {
		state.Pledges = append(state.Pledges, chain.Pledge{Tenure: uint16(i + 1), Role: role.Name, Owner: role.Agent.Owner.Address, End: state.End})
	}
	w.roster = roster.Of([]*pact.Bundle{bundle}, state)
	w.Keeper = New(Config{Store: db, Now: func() time.Time { return w.now }, Log: slog.New(slog.DiscardHandler), Note: w.note})

	for role, owner := range map[string]string{
		"operator": "briefco", "counterparty": "harbor-wealth", "arbiter": "umpire", "researcher": "acme", "summarizer": "brevity", "sender": "courier",
	} {
		w.append(evidence.Header{Kind: evidence.KindGrant, Role: role, Tenure: tenureOf(role), Key: fixture.Address(role)}, nil, owner)
	}
	w.fact("counterparty", "conflict_list", `["NRDX"]`)
	w.fact("counterparty", "kyc_current", `["c-101"]`)
	w.fact("operator", "licensed_feeds", `["wire"]`)
	return w
}

func tenureOf(role string) uint16 {
	return map[string]uint16{"researcher": 1, "summarizer": 2, "sender": 3}[role]
}

func (w *world) note(ctx context.Context, c evidence.Channel, h evidence.Header, payloads map[string]evidence.Payload) (evidence.Receipted, error) {
	entry, err := c.Sign(h, payloads, fixture.Signer("host"))
	if err != nil {
		return evidence.Receipted{}, err
	}
	logged, err := w.Store.Append(ctx, c, []evidence.Entry{entry}, w.now)
	if err != nil {
		return evidence.Receipted{}, err
	}
	receipt, err := c.SignReceipt(logged[0].ID, logged[0].Index, fixture.Signer("host"))
	return evidence.Receipted{Entry: entry, Receipt: receipt}, err
}

func (w *world) append(h evidence.Header, payloads map[string]evidence.Payload, signer string) common.Hash {
	w.Helper()
	entry, err := w.roster.Channel.Sign(h, payloads, fixture.Signer(signer))
	require.NoError(w, err)
	logged, err := w.Store.Append(w.Context(), w.roster.Channel, []evidence.Entry{entry}, w.now)
	require.NoError(w, err)
	return logged[0].ID
}

// write logs an entry under a role's logging key, which has the role's name.
func (w *world) write(h evidence.Header, value any) common.Hash {
	w.Helper()
	texts := map[string]json.RawMessage{}
	if value != nil {
		texts[evidence.Value] = w.json(value)
	}
	w.seq[h.Role]++
	h.Tenure, h.Seq, h.Started, h.Ended = tenureOf(h.Role), w.seq[h.Role], w.now, w.now
	return w.append(h, evidence.Salted(texts), h.Role)
}

func (w *world) json(value any) json.RawMessage {
	text, err := json.Marshal(value)
	require.NoError(w, err)
	return text
}

func (w *world) fact(role, name, value string) {
	w.write(evidence.Header{Kind: evidence.KindFact, Role: role, Name: name}, json.RawMessage(value))
}

// draft is a role's work from an hour to the present.
func (w *world) draft(role, run string, from int, output string, consumes ...common.Hash) evidence.SignedDraft {
	return w.sign(evidence.SignedDraft{
		Drafter: evidence.Drafter{Role: role, Tenure: tenureOf(role), Key: fixture.Address(role)},
		Run:     run, Consumes: consumes, Started: hour(from), Ended: w.now,
		Payloads: evidence.Salted(map[string]json.RawMessage{
			evidence.Output: w.json(output), evidence.Meta: json.RawMessage(`{"feed": "wire", "analyst": "desk", "client": "c-101"}`),
		}),
	}, role)
}

func (w *world) sign(d evidence.SignedDraft, key string) evidence.SignedDraft {
	d, err := w.roster.Channel.SignDraft(d, fixture.Signer(key))
	require.NoError(w, err)
	return d
}

func hour(n int) time.Time { return fixture.Start.Add(time.Duration(n) * time.Hour) }

func (w *world) log(d evidence.SignedDraft) common.Hash {
	w.Helper()
	facts, err := w.Store.Facts(w.Context(), w.roster.Channel.Pact)
	require.NoError(w, err)
	role := d.Drafter.Role
	w.seq[role]++
	return w.append(evidence.Header{
		Kind: evidence.KindWork, Role: role, Tenure: d.Drafter.Tenure, Seq: w.seq[role], Run: d.Run,
		Consumes: d.Consumes, Started: d.Started, Ended: d.Ended, Facts: facts,
	}, d.Payloads, role)
}

func (w *world) ask(d evidence.SignedDraft) (wire.CheckAnswer, error) {
	return w.Check(w.Context(), w.roster, d.Drafter.Key, wire.CheckRequest{Stage: pact.Posthoc, SignedDraft: d})
}

func (w *world) expect(want gate.Action, d evidence.SignedDraft) wire.CheckAnswer {
	w.Helper()
	answer, err := w.ask(d)
	require.NoError(w, err)
	require.Equal(w, want, answer.Action, answer.Reason)
	return answer
}
