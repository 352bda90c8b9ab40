package evaluation_test

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/pact/pacttest"
	"github.com/surety/surety/internal/pgtest"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/store"
)

const day = 24 * time.Hour

var (
	postgres pgtest.Shared
	opening  = time.Date(2030, time.March, 1, 9, 0, 0, 0, time.UTC)
)

func TestMain(m *testing.M) { os.Exit(postgres.Run(m)) }

type backend func(testing.TB) string

func sqlite(t testing.TB) string { return filepath.Join(t.TempDir(), "host.db") }

func onBoth(t *testing.T, test func(*testing.T, backend)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) { t.Parallel(); test(t, sqlite) })
	t.Run("postgres", func(t *testing.T) { t.Parallel(); test(t, postgres.NewSchema) })
}

func open(t testing.TB, source string) *store.Store {
	db, err := store.Open(t.Context(), source)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, db.Close()) })
	return db
}

func promise(id string, severity pact.Severity, criteria string, changes ...func(*pact.Predicate)) pact.Predicate {
	p := pact.Predicate{
		ID: id, Description: id, Method: pact.Deterministic, SuccessCriteria: criteria, EvaluateAt: []pact.Stage{pact.Posthoc},
		Measurement: pact.PerCall, Severity: severity, Allocation: fault.Causal,
	}
	for _, change := range changes {
		change(&p)
	}
	return p
}

func measured(m pact.Measurement) func(*pact.Predicate) {
	return func(p *pact.Predicate) { p.Measurement = m }
}

var clean = promise("clean", pact.P1, "!output.contains('bad')", func(p *pact.Predicate) { p.Defect = "output.contains('bad')" })

// world is a real log and its evaluator, with a chain that the test writes.
type world struct {
	evaluation.Evaluator
	t      testing.TB
	source string

	bundles []*pact.Bundle
	state   *chain.Pact
	anchors []evaluation.Anchor
	now     time.Time
	down    bool

	channel evidence.Channel
	seq     map[string]int64
	facts   map[string]common.Hash
	signed  []evidence.Entry
	logged  int
}

func newWorld(t testing.TB, database backend, promises ...pact.Predicate) *world {
	w := &world{t: t, source: database(t), now: opening, seq: map[string]int64{}, facts: map[string]common.Hash{}}
	w.Evaluator = evaluation.Evaluator{Store: open(t, w.source), Chain: w}
	w.state = &chain.Pact{CoverStart: opening, End: opening.Add(90 * day), Pledges: []chain.Pledge{{}}}
	w.amend(opening, promises...)
	w.state.ID = w.bundles[0].ID()
	w.channel = w.bundles[0].Channel(w.state.ID)
	for _, writer := range w.channel.Writers {
		if writer.Works {
			w.state.Pledges = append(w.state.Pledges, chain.Pledge{Tenure: writer.Tenure, Role: writer.Role, Owner: writer.Owner, End: w.state.End})
		}
	}
	for role, owner := range map[string]string{"researcher": "acme", "summarizer": "brevity", "sender": "courier", "operator": "briefco"} {
		w.sign(evidence.Header{Kind: evidence.KindGrant, Role: role, Key: fixture.Address(role + "/log")}, nil, owner)
	}
	return w
}

// amend puts a version in force from a time.
func (w *world) amend(from time.Time, promises ...pact.Predicate) {
	var amends pact.Amendment
	if len(w.bundles) > 0 {
		amends = pact.Amendment{Pact: w.state.ID, Version: uint8(len(w.bundles) + 1)}
	}
	bundle := pacttest.Changed(w.t, amends, func(p *pact.Pact) { p.Declared = slices.Clone(promises) })
	w.bundles = append(w.bundles, bundle)
	w.state.Versions = append(w.state.Versions, chain.Version{Terms: bindings.Terms{Version: bundle.Number(), Document: bundle.Hash()}, Start: from})
}

func (w *world) roster() roster.Roster { return roster.Of(w.bundles, w.state) }

func (w *world) Anchors(context.Context, evidence.Channel) ([]evaluation.Anchor, time.Time, error) {
	if w.down {
		return nil, time.Time{}, errors.New("the node is down")
	}
	return slices.Clone(w.anchors), w.now, nil
}

func (w *world) Seed(_ context.Context, after time.Time) (common.Hash, error) {
	return seedAfter(after), nil
}

func seedAfter(t time.Time) common.Hash { return crypto.Keccak256Hash([]byte(t.String())) }

// anchor anchors all that is signed, and lets a block follow.
func (w *world) anchor() {
	w.anchors = append(w.anchors, evaluation.Anchor{Size: int64(len(w.signed)), Time: w.now})
	w.now = w.now.Add(time.Second)
}

func (w *world) sign(h evidence.Header, texts map[string]json.RawMessage, signer string) common.Hash {
	for _, writer := range w.channel.Writers {
		if writer.Role == h.Role {
			h.Tenure = writer.Tenure
		}
	}
	payloads := map[string]evidence.Payload{}
	for name, text := range texts {
		payloads[name] = evidence.Payload{Salt: common.Hash{1}, JSON: string(text)}
	}
	entry, err := w.channel.Sign(h, payloads, fixture.Signer(signer))
	require.NoError(w.t, err)
	id, err := entry.ID()
	require.NoError(w.t, err)
	w.signed = append(w.signed, entry)
	return id
}

func (w *world) write(h evidence.Header, name string, value any) common.Hash {
	h.Started, h.Ended = w.now, w.now
	signer := "host"
	if h.Role != evidence.RoleHost {
		w.seq[h.Role]++
		h.Seq, signer = w.seq[h.Role], h.Role+"/log"
	}
	if h.Kind == evidence.KindWork {
		h.Facts = maps.Clone(w.facts)
	}
	texts := map[string]json.RawMessage{}
	if value != nil {
		text, err := json.Marshal(value)
		require.NoError(w.t, err)
		texts[name] = text
	}
	return w.sign(h, texts, signer)
}

func (w *world) work(role, run string, output any, consumes ...common.Hash) common.Hash {
	return w.write(evidence.Header{Kind: evidence.KindWork, Role: role, Run: run, Consumes: consumes}, evidence.Output, output)
}

func (w *world) deliver(run string, output any, consumes ...common.Hash) common.Hash {
	return w.work("sender", run, output, consumes...)
}

// flush logs what has been signed, up to a size.
func (w *world) flush(size int) {
	for batch := range slices.Chunk(w.signed[w.logged:size], evidence.MaxPage) {
		_, err := w.Store.Append(w.t.Context(), w.channel, batch, w.now)
		require.NoError(w.t, err)
	}
	w.logged = size
}

// score logs all that is signed, and evaluates it.
func (w *world) score() evaluation.Score {
	w.flush(len(w.signed))
	require.NoError(w.t, w.Advance(w.t.Context(), w.roster()))
	score, err := w.Score(w.t.Context(), w.roster(), w.now)
	require.NoError(w.t, err)
	return score
}

func (w *world) results(predicate string) (results []evaluation.Result) {
	for result, err := range w.Results(w.t.Context(), w.roster(), time.Time{}, w.now) {
		require.NoError(w.t, err)
		if predicate == "" || result.Predicate == predicate {
			results = append(results, result)
		}
	}
	return results
}

// answer logs the jury's score on each open question, and returns how many there were.
func (w *world) answer(score func(output string) float64) int {
	keys, err := w.Store.OpenQuestions(w.t.Context(), w.state.ID, common.Hash{}, evidence.MaxPage)
	require.NoError(w.t, err)
	for _, key := range keys {
		asking, isOpen, err := w.Asking(w.t.Context(), w.roster(), key)
		require.NoError(w.t, err)
		require.True(w.t, isOpen)
		header := evidence.Header{Kind: evidence.KindSample, Role: evidence.RoleHost, Run: asking.Run, Consumes: []common.Hash{asking.Incident}}
		w.write(header, evidence.Value, evaluation.Sample{
			Format: evaluation.SampleFormat, Question: key, Threshold: 1, Scores: []evaluation.SeatScore{{Seat: "a", Score: score(asking.Output)}},
		})
	}
	return len(keys)
}

// recompute checks a score, as it would come over the wire, against a new mirror of some entries.
func (w *world) recompute(claimed evaluation.Score, entries []evidence.Entry) evaluation.Check {
	ctx, mirror := w.t.Context(), open(w.t, sqlite(w.t))
	head, err := w.Store.HeadAt(ctx, w.state.ID, int64(len(entries)))
	require.NoError(w.t, err)
	require.NoError(w.t, mirror.Extend(ctx, w.channel, entries, head))
	encoded, err := json.Marshal(claimed)
	require.NoError(w.t, err)
	var received evaluation.Score
	require.NoError(w.t, json.Unmarshal(encoded, &received))
	check, err := evaluation.Evaluator{Store: mirror, Chain: w}.Recompute(ctx, w.roster(), received, w.now)
	require.NoError(w.t, err)
	return check
}

func part(t testing.TB, s evaluation.Score, predicate string) evaluation.PredicateScore {
	i := slices.IndexFunc(s.Predicates, func(p evaluation.PredicateScore) bool { return p.Predicate == predicate })
	require.GreaterOrEqual(t, i, 0, predicate)
	return s.Predicates[i]
}
