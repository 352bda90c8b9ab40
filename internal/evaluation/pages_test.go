package evaluation_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/units"
)

// tangle signs interleaved runs, several pages long, whose deliveries share summaries from any earlier page.
func tangle(t *testing.T, database backend) *world {
	ofSummaries := func(p *pact.Predicate) { p.AppliesTo = "summarizer" }
	w := newWorld(t, database, clean, faithful("sampled_10pct"),
		promise("checked", pact.P2, "!output.contains('odd')", ofSummaries),
		promise("terse", pact.P3, "size(output) < 8", ofSummaries, measured("p50"), func(p *pact.Predicate) { p.Period, p.MinCount = units.Seconds(7*24*3600), 5 }))
	random := rand.New(rand.NewPCG(6, 7))
	summaries := map[string][]common.Hash{}
	for i := range 1600 {
		run := fmt.Sprint("run-", i/700+random.IntN(4))
		if known := summaries[run]; len(known) == 0 || random.IntN(40) == 0 {
			text := []string{"a", "b", "c", "a lie", "rather long", "the truth", "odd"}[random.IntN(7)]
			summaries[run] = append(known, w.work("summarizer", run, text, w.work("researcher", run, "the facts")))
		} else if random.IntN(400) == 0 {
			w.deliver(run, "bad", known[random.IntN(len(known))])
		} else {
			w.deliver(run, "fine", known[random.IntN(len(known))])
		}
		if w.now = w.now.Add(5 * time.Second); i%900 == 800 {
			w.anchor()
		}
	}
	w.anchor()
	return w
}

// whole judges each run in one piece, as a reader with the memory for it could.
func (w *world) whole() (results []evaluation.Result) {
	ctx, size := w.t.Context(), int64(len(w.signed))
	record := evaluation.Record{Bundle: w.bundles[0], Now: w.now, Answers: evaluation.Answers{}}
	for _, anchor := range w.anchors {
		anchor.Seed = seedAfter(anchor.Time)
		record.Anchors = append(record.Anchors, anchor)
	}
	for _, entry := range w.signed {
		if entry.Header.Kind == evidence.KindSample {
			record.Answers.Hear(entry.Payload(evidence.Value))
		}
	}
	runs, err := w.Store.Runs(ctx, w.state.ID, size)
	require.NoError(w.t, err)
	periods := evaluation.Periods{Roster: w.roster()}
	for _, run := range runs {
		record.Run, err = w.Store.Run(ctx, w.state.ID, run.Incident, size)
		require.NoError(w.t, err)
		judged, _ := evaluation.Judge(record)
		for _, result := range judged {
			if !periods.Take(result) {
				results = append(results, result)
			}
		}
	}
	return append(results, periods.Results(w.now)...)
}

// findings leaves out the counts that only a percentile makes exact.
func findings(results []evaluation.Result) (all []evaluation.Result) {
	for _, result := range results {
		if result.Predicate == "checked" || result.Predicate == "faithful" {
			result.Subjects, result.Failing, result.Waiting = 0, 0, 0
		}
		all = append(all, result)
	}
	return all
}

func TestPiecesFromRivalProcessesAddUpToWholeRuns(t *testing.T) {
	onBoth(t, func(t *testing.T, database backend) {
		w := tangle(t, database)
		rival := evaluation.Evaluator{Store: open(t, w.source), Chain: w}
		random := rand.New(rand.NewPCG(8, 9))
		for w.logged < len(w.signed) {
			w.flush(min(w.logged+1+random.IntN(300), len(w.signed)))
			killed, kill := context.WithTimeout(t.Context(), time.Duration(random.IntN(20))*time.Millisecond)
			_ = rival.Advance(killed, w.roster()) // it may or may not get anywhere
			kill()
			var both errgroup.Group
			for _, e := range []evaluation.Evaluator{w.Evaluator, rival} {
				both.Go(func() error { return e.Advance(t.Context(), w.roster()) })
			}
			require.NoError(t, both.Wait())
		}
		w.score()
		assert.ElementsMatch(t, findings(w.whole()), findings(w.results("")))

		assert.Positive(t, w.answer(catchesLies))
		s := w.score()
		assert.ElementsMatch(t, findings(w.whole()), findings(w.results("")))
		for _, id := range []string{"clean", "faithful", "checked", pact.EvidenceTimely} {
			assert.Positive(t, part(t, s, id).Fail, id)
			assert.Positive(t, part(t, s, id).Pass, id)
		}
		assert.True(t, w.recompute(s, w.signed).Agrees)
	})
}

func TestResultsSurviveABackup(t *testing.T) {
	onBoth(t, func(t *testing.T, database backend) {
		w := newWorld(t, sqlite, clean, faithful(pact.PerCall))
		w.deliver("a", "bad", w.work("summarizer", "a", "a lie", w.work("researcher", "a", "the facts")))
		w.score()
		w.answer(catchesLies)
		w.deliver("b", "fine", w.work("summarizer", "b", "the truth", w.work("researcher", "b", "the facts")))
		before := w.score()

		file := filepath.Join(t.TempDir(), "backup")
		_, err := w.Store.Backup(t.Context(), "serve", file)
		require.NoError(t, err)
		archive, err := store.OpenArchive(t.Context(), file)
		require.NoError(t, err)
		defer archive.Close()
		w.Store = open(t, database(t))
		require.NoError(t, w.Store.Restore(t.Context(), archive))
		assert.Equal(t, before, w.score())
		assert.Equal(t, 1, w.answer(catchesLies), "the open question is there for a new job")
	})
}

func TestAHugeLineageIsUnknown(t *testing.T) {
	t.Parallel()
	w := newWorld(t, sqlite, clean)
	padding := strings.Repeat("x", evidence.MaxPayloadBytes-2)
	var research []common.Hash
	for range store.MaxAncestryBytes / evidence.MaxPayloadBytes {
		research = append(research, w.work("researcher", "padded", padding))
	}
	w.deliver("padded", "bad", research...)
	w.deliver("within", "fine", research[1:]...)
	s := w.score()
	assert.Equal(t, evaluation.Counts{Pass: 1, Unknown: 1}, part(t, s, "clean").Counts)
	assert.Equal(t, store.ErrAncestryTooLarge.Error(), s.Failures[0].Reason)
}

// BenchmarkArrivals times the judging alone of deliveries that arrive 100 at a time: in one run, or each in its own.
func BenchmarkArrivals(b *testing.B) {
	for _, size := range []struct{ deliveries, runs int }{{4200, 1}, {42_000, 1}, {4200, 4200}, {42_000, 42_000}} {
		b.Run(fmt.Sprintf("%d in %d", size.deliveries, size.runs), func(b *testing.B) {
			for range b.N {
				b.StopTimer()
				w := newWorld(b, sqlite, clean, faithful("sampled_10pct"), promise("on_time", pact.P3, "elapsed <= duration('36h')"))
				summary := w.work("summarizer", "0", "the truth", w.work("researcher", "0", "the facts"))
				for i := range size.deliveries {
					if w.deliver(fmt.Sprint(i%size.runs), strings.Repeat("fine ", 100), summary); i%100 < 99 {
						continue
					}
					w.anchor()
					w.flush(len(w.signed))
					b.StartTimer()
					require.NoError(b, w.Advance(b.Context(), w.roster()))
					b.StopTimer()
				}
			}
		})
	}
}
