//go:build unix

package formats

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/bench"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/export"
	"github.com/surety/surety/internal/home"
	"github.com/surety/surety/internal/jobs"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/proof"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/recording"
	"github.com/surety/surety/internal/records"
	"github.com/surety/surety/internal/renegotiation"
	"github.com/surety/surety/internal/sponsor"
	"github.com/surety/surety/internal/spool"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/wallet"
	"github.com/surety/surety/internal/webhook"
	"github.com/surety/surety/jury"
)

// A refusal must name the version that it met.
const refusal = `(?i)(format|version).{0,20}\b999\b`

var firstVersion = regexp.MustCompile(`(?m)("format": ?|"benchResult":|^ *format: |^version: |"version":)\d+`)

// postdate makes a text claim a later version: in its own "format" if it has one, or else in the first that is within it.
func postdate(text []byte) []byte {
	at := firstVersion.FindAllSubmatchIndex(text, -1)
	chosen := at[0]
	for _, match := range slices.Backward(at) {
		if strings.Contains(string(text[match[2]:match[3]]), "format") {
			chosen = match
		}
	}
	return slices.Concat(text[:chosen[3]], []byte("999"), text[chosen[1]:])
}

func errOf[T any](_ T, err error) error { return err }

func TestALaterFileIsRefused(t *testing.T) {
	eachSet(t, func(s set) {
		id, vendor := s.bundle.ID(), s.home("acme")
		for pattern, read := range map[string]func(path string, data []byte) error{
			"briefing.pact.yaml":    func(path string, data []byte) error { return errOf(pact.Load(path, data)) },
			"amendment.bundle.json": func(path string, data []byte) error { return errOf(pact.ParseBundle(path, data)) },
			"signature.json":        func(path string, data []byte) error { return errOf(pact.ParseSignature(path, data)) },
			"swap.json":             func(path string, data []byte) error { return errOf(pact.ParseRoleSwap(path, data)) },
			"network.json":          func(path string, data []byte) error { return errOf(chain.ParseNetwork(path, data)) },
			"case.json":             func(path string, data []byte) error { return errOf(export.Parse(path, data)) },
			"jury.yaml":             func(path string, data []byte) error { return errOf(jury.ParseConfig(path, data)) },
			"records.jsonl":         func(path string, data []byte) error { return errOf(records.Parse(path, data, s.bundle.WritingRules())) },
			"vote.json":             func(_ string, data []byte) error { return errOf(casefile.ParseVote(data)) },
			"fork.proof.json":       func(_ string, data []byte) error { return errOf(proof.Parse(data)) },
			"trust.json":            func(_ string, data []byte) error { return errOf(rating.Parse(data)) },
			"replies.json":          func(_ string, data []byte) error { return errOf(recording.Replay(data)) },
			"keystore.json":         func(path string, _ []byte) error { return errOf(wallet.Open(path)) },
			"cases.jsonl":           func(path string, _ []byte) error { return errOf(bench.Load(path)) },
			"bench.results":         func(path string, _ []byte) error { return errOf(bench.ReadResults(path)) },
			"receipts.json": func(path string, _ []byte) error {
				return errOf(s.surety("acme", "evidence", "check", path, "--offline"))
			},
			"surety.yaml": func(path string, _ []byte) error {
				return errOf(s.surety("acme", "backup", "serve", "b", "--config", path))
			},

			"homes/briefco/contacts.json":                 func(string, []byte) error { return errOf(s.home("briefco").Contacts()) },
			"homes/acme/logging-keys/*/1-researcher.json": func(string, []byte) error { return errOf(vendor.LoggingKey(id, researcher)) },
			"homes/acme/receipts/*/*.json":                func(string, []byte) error { return errOf(vendor.Receipts(id)) },
			"homes/acme/webhooks/*.json":                  func(string, []byte) error { return errOf(webhook.BookOf(vendor).All()) },
			"homes/briefco/pacts/*/state.json":            func(_ string, data []byte) error { return errOf(chain.ParseSavedPact(data)) },
			"homes/relayer/budgets/*.json":                func(path string, _ []byte) error { return errOf(sponsor.OpenBudget(path, sponsor.Limits{}, time.Now)) },
		} {
			path := must(filepath.Glob(filepath.Join(s.dir, pattern)))(s)[0]
			now := must(os.ReadFile(path))(s)
			require.NoError(s, os.WriteFile(path, postdate(now), 0o600))
			assert.Regexp(s, refusal, read(path, postdate(now)), pattern)
			require.NoError(s, os.WriteFile(path, now, 0o600))
		}

		require.NoError(s, os.WriteFile(filepath.Join(vendor.Dir, "home.json"), []byte(`{"format": 999}`), 0o600))
		assert.Regexp(s, refusal, errOf(home.At(vendor.Dir)))
	})
}

func TestALaterDatabaseIsRefused(t *testing.T) {
	eachSet(t, func(s set) {
		ctx, r := s.Context(), s.roster()
		s.exec("homes/relayer/db/transactions.db", `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)`)
		assert.Regexp(s, refusal, errOf(store.Open(ctx, s.path("homes/relayer/db/transactions.db"))))

		s.exec("homes/acme/db/spool.db", `PRAGMA user_version = 999`)
		assert.Regexp(s, refusal, errOf(spool.Open(ctx, s.path("homes/acme/db/spool.db"), 1)))

		s.exec("dumps/serve.backup", `UPDATE backup SET format = 999`)
		assert.Regexp(s, refusal, errOf(store.OpenArchive(ctx, s.path("dumps/serve.backup"))))

		const host = "homes/briefco/db/evidence.db"
		s.exec(host, `UPDATE evaluations SET place = '{"format": 999}'; UPDATE proposals SET body = CAST('{"format": 999}' AS BLOB)`)
		db := s.open(s.path(host))
		assert.Regexp(s, refusal, errOf(evaluation.Evaluator{Store: db}.Score(ctx, r, r.State.End)))
		assert.Regexp(s, refusal, errOf(renegotiation.Desk{Store: db, Now: time.Now}.Proposals(ctx, r)))
		assert.Regexp(s, refusal, errOf(evaluation.Evaluator{Store: db}.Recompute(ctx, r, evaluation.Score{Format: 999}, r.State.End)))

		s.exec("homes/acme/db/webhooks.db", `INSERT INTO river_migration (line, version) VALUES ('main', 999)`)
		queue := jobs.New(s.open(s.path("homes/acme/db/webhooks.db")), slog.New(slog.DiscardHandler))
		defer queue.Close()
		kind := jobs.Register(queue, jobs.Options{}, func(context.Context, idle) error { return nil })
		assert.Regexp(s, refusal, kind.Enqueue(ctx, "any", idle{}))
	})
}

type idle struct{}

func (idle) Kind() string { return "idle" }
