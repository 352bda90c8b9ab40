package host_test

import (
	"context"
	"encoding/json"
	"log/slog"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/examples"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/host"
	"github.com/surety/surety/internal/modeltest"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/simulate"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/jury"
)

// scored is the example's runs on a net whose own host has no duties, so that a test can start and stop others.
type scored struct {
	*devnet.Net
	t       *testing.T
	shelf   *shelf.Shelf
	channel evidence.Channel
	models  []*modeltest.Server
}

func newScored(t *testing.T) *scored {
	everyRun := strings.Replace(string(examples.BriefingPact), "sampled_10pct", "sampled_100pct", 1)
	script, err := simulate.Load(simulate.File{Name: "pact.yaml", Data: []byte(everyRun)}, simulate.File{Name: "runs.jsonl", Data: examples.BriefingRuns})
	require.NoError(t, err)
	s := &scored{t: t, shelf: shelf.In(t.TempDir())}
	s.Net, err = devnet.Start(t.Context(), devnet.Config{Dir: t.TempDir(), Shelf: s.shelf, Accounts: script.Accounts(), SkipsDuties: true})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, s.Close()) })
	play, err := script.Open(t.Context(), s.Net, s.shelf)
	require.NoError(t, err)
	require.NoError(t, play.Log(t.Context(), func(context.Context, evidence.RunSummary) error { return nil }))
	s.wait(time.Minute)
	s.channel = play.Bundle.Channel(play.Bundle.ID())
	for range 3 {
		s.models = append(s.models, modeltest.Start(t, modeltest.Rules{Unfaithful: []string{"Gold rose 7%"}}))
	}
	return s
}

func (s *scored) wait(by time.Duration) {
	require.NoError(s.t, s.Advance(s.t.Context(), s.Chain.Clock().Add(by), nil))
}

func (s *scored) jury() (config jury.Config) {
	for i, model := range s.models {
		name := string(rune('a' + i))
		config.Seats = append(config.Seats, jury.SeatConfig{Name: name, BaseURL: model.URL, Model: "scripted-" + name})
	}
	return config
}

func (s *scored) start(logs *store.Store, models jury.Config) *host.Host {
	h, err := host.New(s.t.Context(), host.Config{
		Store: logs, Shelf: s.shelf, Chain: s.Client, Key: s.Account(devnet.HostAccount).Key, Now: s.Chain.Clock,
		Jury: models, JuryOptions: jury.Options{RetryWait: time.Millisecond}, Log: slog.New(slog.DiscardHandler),
	})
	require.NoError(s.t, err)
	s.t.Cleanup(func() { assert.NoError(s.t, h.Close()) })
	return h
}

func (s *scored) counts(h *host.Host, predicate string) evaluation.Counts {
	require.NoError(s.t, h.Step(s.t.Context()))
	score, err := h.Score(s.t.Context(), s.channel.Pact)
	require.NoError(s.t, err)
	return score.Predicates[slices.IndexFunc(score.Predicates, func(p evaluation.PredicateScore) bool { return p.Predicate == predicate })].Counts
}

func (s *scored) await(h *host.Host, done func(faithful evaluation.Counts) bool) {
	for giveUp := time.Now().Add(3 * time.Minute); !done(s.counts(h, "faithful")); time.Sleep(50 * time.Millisecond) {
		require.True(s.t, time.Now().Before(giveUp), "the jobs never got there")
	}
}

func (s *scored) writer(role, owner string) *client.Writer {
	reader, err := client.New(s.URL, s.channel, nil)
	require.NoError(s.t, err)
	key, err := crypto.GenerateKey()
	require.NoError(s.t, err)
	writer := reader.Writer(s.channel.Writers[slices.IndexFunc(s.channel.Writers, func(w evidence.Writer) bool { return w.Role == role })], key)
	require.NoError(s.t, writer.Grant(s.t.Context(), s.Account(owner).Sign))
	return writer
}

func TestSamplesWaitForTheirModelsAcrossARestart(t *testing.T) {
	t.Parallel()
	s := newScored(t)
	assert.Equal(t, evaluation.Counts{NotJudged: 5}, s.counts(s.start(s.Log, jury.Config{}), "faithful"))

	s.models[1].SetDown(true)
	s.models[2].SetDown(true)
	first := s.start(s.Log, s.jury())
	questions, err := s.Log.OpenQuestions(t.Context(), s.channel.Pact, common.Hash{}, 100)
	require.NoError(t, err)
	s.await(first, func(evaluation.Counts) bool {
		return !slices.ContainsFunc(questions, func(question common.Hash) bool {
			scores, err := s.Log.SeatScores(t.Context(), s.channel.Pact, question)
			return err != nil || len(scores) == 0
		})
	})
	assert.Equal(t, evaluation.Counts{NotJudged: 5}, s.counts(first, "faithful"), "one seat of three decides nothing")
	require.NoError(t, first.Close())

	s.models[1].SetDown(false)
	second := s.start(s.Log, s.jury())
	s.await(second, func(c evaluation.Counts) bool { return c.NotJudged == 0 })
	assert.Equal(t, evaluation.Counts{Pass: 4, Fail: 1}, s.counts(second, "faithful"))
	assert.Equal(t, 5, s.models[0].Requests(), "a seat answers each text once")

	notes, err := s.Log.Entries(t.Context(), s.channel.Pact, evidence.Query{Kind: evidence.KindSample})
	require.NoError(t, err)
	require.Len(t, notes.Entries, 5)
	var sample evaluation.Sample
	require.NoError(t, json.Unmarshal(notes.Entries[0].Payload(evidence.Value), &sample))
	assert.Equal(t, 2, sample.Threshold)
	require.Len(t, sample.Scores, 2)
	assert.Equal(t, "scripted-b", sample.Scores[1].Model)
}

func TestARestoredHostRebuildsItsJobs(t *testing.T) {
	t.Parallel()
	s := newScored(t)
	for _, model := range s.models {
		model.SetDown(true)
	}
	lost := s.start(s.Log, s.jury())
	assert.Equal(t, evaluation.Counts{NotJudged: 5}, s.counts(lost, "faithful"))
	require.NoError(t, lost.Close())
	file := filepath.Join(t.TempDir(), "backup")
	_, err := s.Log.Backup(t.Context(), "serve", file)
	require.NoError(t, err)

	archive, err := store.OpenArchive(t.Context(), file)
	require.NoError(t, err)
	defer archive.Close()
	restored, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "restored.db"))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, restored.Close()) })
	require.NoError(t, restored.Restore(t.Context(), archive))
	require.NoError(t, restored.Release(t.Context(), store.Everything))
	for _, model := range s.models {
		model.SetDown(false)
	}
	s.await(s.start(restored, s.jury()), func(c evaluation.Counts) bool { return c == evaluation.Counts{Pass: 4, Fail: 1} })
}

func TestASeatKeepsToItsDaysBudget(t *testing.T) {
	t.Parallel()
	s := newScored(t)
	models := s.jury()
	for i := range models.Seats {
		models.Seats[i].DayTokens = 1_000_000
	}
	spent, err := s.Log.SpendTokens(t.Context(), "c", time.Now(), 1_000_000, 1_000_000)
	require.NoError(t, err)
	require.True(t, spent)
	_, err = s.Log.SpendTokens(t.Context(), "c", time.Now().Add(time.Hour), 1_000_000, 1_000_000) // in case midnight is near
	require.NoError(t, err)
	s.await(s.start(s.Log, models), func(c evaluation.Counts) bool { return c.NotJudged == 0 })
	assert.Zero(t, s.models[2].Requests())
}

func TestTheScoreOfTheExample(t *testing.T) {
	t.Parallel()
	s := newScored(t)
	h := s.start(s.Log, jury.Config{})

	t.Run("a seed is the first block after its anchor", func(t *testing.T) {
		anchors, _, err := h.Evaluator.Chain.Anchors(t.Context(), s.channel)
		require.NoError(t, err)
		require.NotEmpty(t, anchors)
		head, err := chain.Head(t.Context(), s.Chain.Node, chain.Latest)
		require.NoError(t, err)
		blocks := make([]chain.Block, head.Number+1)
		for i := range blocks {
			blocks[i], err = chain.Head(t.Context(), s.Chain.Node, chain.Tag(hexutil.EncodeUint64(uint64(i))))
			require.NoError(t, err)
		}
		for _, anchor := range anchors {
			seed, err := h.Evaluator.Chain.Seed(t.Context(), anchor.Time)
			require.NoError(t, err)
			assert.Equal(t, blocks[slices.IndexFunc(blocks, func(b chain.Block) bool { return b.Time.After(anchor.Time) })].Hash, seed)
		}
		_, err = h.Evaluator.Chain.Seed(t.Context(), head.Time)
		assert.ErrorContains(t, err, "no block is later")
	})

	t.Run("it is served to members alone", func(t *testing.T) {
		require.NoError(t, h.Step(t.Context()))
		web := httptest.NewServer(h)
		defer web.Close()
		scoreAs := func(name string) (evaluation.Score, error) {
			reader, err := client.New(web.URL, s.channel, s.Account(name).Sign)
			require.NoError(t, err)
			return reader.Score(t.Context())
		}
		score, err := scoreAs("harbor-wealth")
		require.NoError(t, err)
		var failures []string
		for _, f := range score.Failures {
			failures = append(failures, f.Run+" "+f.Predicate)
		}
		assert.Equal(t, []string{"week-18 kyc_current", "week-17 on_time", "week-16 no_conflicts"}, failures)
		assert.Equal(t, []evaluation.Weight{{Tenure: 1, Bps: 7000}, {Tenure: 2, Bps: 3000}}, score.Failures[2].Weights)
		_, err = scoreAs(devnet.RelayerAccount)
		assert.ErrorIs(t, err, wire.ErrNotReader)
	})

	t.Run("a predicate that yielded at the gate is no failure", func(t *testing.T) {
		before := s.counts(h, "on_time")
		researcher, sender := s.writer("researcher", "acme"), s.writer("sender", "courier")
		facts, err := sender.Facts(t.Context())
		require.NoError(t, err)
		first := func(name string) (item string) {
			var items []string
			require.NoError(t, json.Unmarshal(facts[name].Payload(evidence.Value), &items))
			return items[0]
		}
		start := s.Chain.Clock()
		research, err := researcher.Append(t.Context(), client.Draft{
			Run: "redone", Ended: start, Output: json.RawMessage(`"Oil rose."`),
			Meta: json.RawMessage(`{"feed": "` + first("licensed_feeds") + `", "analyst": "the desk"}`),
		})
		require.NoError(t, err)
		check := func(after time.Duration, output string, want gate.Action) client.Draft {
			s.wait(after)
			draft := client.Draft{
				Run: "redone", Consumes: []common.Hash{research.Receipt.ID}, Started: start.Add(30 * time.Hour), Ended: s.Chain.Clock(),
				Output: json.RawMessage(`"` + output + `"`), Meta: json.RawMessage(`{"client": "` + first("kyc_current") + `"}`),
			}
			answer, err := sender.Check(t.Context(), pact.Posthoc, draft)
			require.NoError(t, err)
			require.Equal(t, want, answer.Action, answer.Reason)
			return draft
		}
		check(34*time.Hour, "Buy "+first("conflict_list"), gate.Deny)
		late := check(4*time.Hour, "Oil rose.", gate.Allow)
		_, err = sender.Append(t.Context(), late)
		require.NoError(t, err)
		after := s.counts(h, "on_time")
		assert.Equal(t, int64(1), after.Yielded)
		assert.Equal(t, before.Fail, after.Fail)

		late.Output = json.RawMessage(`"Something that the gate never saw."`)
		_, err = sender.Append(t.Context(), late)
		require.NoError(t, err)
		after = s.counts(h, "on_time")
		assert.Zero(t, after.Yielded)
		assert.Equal(t, before.Fail+1, after.Fail)
	})
}
