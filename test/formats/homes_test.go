//go:build unix

package formats

import (
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/sponsor"
	"github.com/surety/surety/internal/spool"
	"github.com/surety/surety/internal/webhook"
)

var researcher = evidence.Writer{Role: "researcher", Tenure: 1}

func TestHome(t *testing.T) {
	eachSet(t, func(s set) {
		assert.Equal(s, s.bundle.Parties.Counterparty.Address, must(s.home("briefco").Contacts())(s)["harbor"])
		assert.Len(s, must(s.home("briefco").Shelf.All())(s), 4)
		assert.Len(s, must(s.home("harbor").Shelf.Versions(s.bundle.ID()))(s), 2)

		vendor, channel := s.home("acme"), s.roster().Channel
		key := must(vendor.LoggingKey(s.bundle.ID(), researcher))(s)
		var work []evidence.Entry
		for _, kept := range must(vendor.Receipts(s.bundle.ID()))(s) {
			entry := must(channel.Verify(kept.Entry))(s)
			require.NoError(s, channel.VerifyReceipt(kept.Receipt, entry.ID))
			if kept.Entry.Header.Kind == evidence.KindWork {
				assert.Equal(s, crypto.PubkeyToAddress(key.PublicKey), entry.Signer)
				work = append(work, kept.Entry)
			}
		}
		require.Len(s, work, 2)
		assert.True(s, vendor.SeenFacts(s.bundle.ID()).Has(work[0].Header.Facts["conflict_list"]))

		state := must(chain.ParseSavedPact(must(s.home("briefco").Shelf.State(s.bundle.ID()))(s)))(s)
		assert.Equal(s, s.bundle.Terms(), state.Terms())
		assert.Equal(s, "researcher", state.Pledges[state.Holders[0]].Role)

		verification := decode[chain.Verification](s, s.read("homes/briefco/verification/*.json"))
		assert.Len(s, verification.Contracts, 9)
	})
}

func TestSpool(t *testing.T) {
	eachSet(t, func(s set) {
		steps := must(spool.Open(s.Context(), s.path("homes/acme/db/spool.db"), 1<<20))(s)
		defer steps.Close()
		logged := must(steps.Find(s.Context(), evidence.NameStep(s.bundle.ID(), researcher.Role, "week-1", "note")))(s)
		assert.Equal(s, spool.Logged, logged.State)

		due := must(steps.Due(s.Context(), logged.Writer, 0, time.Date(2199, 1, 1, 0, 0, 0, 0, time.UTC)))(s)
		require.Len(s, due, 1)
		assert.Equal(s, "week-2", due[0].Run)
		assert.JSONEq(s, `"Gold fell."`, string(due[0].Output))

		var facts map[string]json.RawMessage
		must(steps.Reading(s.Context(), logged.Writer, &facts))(s)
		assert.JSONEq(s, `["Nordix Energy"]`, string(facts["conflict_list"]))
	})
}

// A job that a receiver refused is delivered once the subscription points at one that takes it.
func TestWebhooksAndTheirJobs(t *testing.T) {
	eachSet(t, func(s set) {
		events := make(chan []byte, 16)
		receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path != "/hooks" {
				w.WriteHeader(http.StatusServiceUnavailable) // as the chain's node
				return
			}
			body, _ := io.ReadAll(r.Body) // a short one fails below
			events <- body
		}))
		defer receiver.Close()

		vendor := s.home("acme")
		subscriptions := must(webhook.BookOf(vendor).All())(s)
		require.Len(s, subscriptions, 2)
		for _, subscription := range subscriptions {
			assert.Equal(s, []string{"claim"}, subscription.Events)
			file := "homes/acme/webhooks/" + subscription.ID + ".json"
			moved := regexp.MustCompile(`http://[^"]+`).ReplaceAllLiteral(s.read(file), []byte(receiver.URL+"/hooks"))
			require.NoError(s, os.WriteFile(s.path(file), moved, 0o600))
		}
		s.exec("homes/acme/db/webhooks.db", `UPDATE river_job SET state = 'available', scheduled_at = '2000-01-01 00:00:00' WHERE finalized_at IS NULL`)

		node := must(chain.Dial(s.Context(), receiver.URL))(s)
		defer node.Close()
		client := &chain.Client{Network: must(chain.ParseNetwork("network", s.read("network.json")))(s), Node: node}
		watcher := must(webhook.NewWatcher(s.Context(), vendor, client, slog.New(slog.DiscardHandler)))(s)
		ctx, stop := context.WithCancel(s.Context())
		var running sync.WaitGroup
		running.Go(func() { watcher.Run(ctx, time.Hour) })
		defer func() {
			stop()
			running.Wait()
			require.NoError(s, watcher.Close())
		}()

		select {
		case body := <-events:
			event := decode[webhook.Event](s, body)
			assert.EqualValues(s, "claim.filed", event.Type)
			assert.Equal(s, "faithful", event.Data.Predicate)
		case <-time.After(time.Minute):
			s.Fatal("the stored job was not delivered")
		}
	})
}

func TestSponsorsBudget(t *testing.T) {
	eachSet(t, func(s set) {
		// It refuses a file in which it finds no spending.
		_, err := sponsor.OpenBudget(s.path("homes/relayer/budgets/*.json"), sponsor.Limits{}, time.Now)
		require.NoError(s, err)
	})
}
