package main

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	standard "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/webhook"
)

// receiver keeps the events whose signatures hold.
type receiver struct {
	*world
	id string

	mu     sync.Mutex
	secret string
	events []webhook.Event
}

func (w *world) subscribe(flags string) *receiver {
	r := &receiver{world: w}
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, request *http.Request) {
		r.mu.Lock()
		defer r.mu.Unlock()
		body, _ := io.ReadAll(request.Body)
		verifier, err := standard.NewWebhook(r.secret)
		var event webhook.Event
		if assert.NoError(w, err) && assert.NoError(w, verifier.Verify(body, request.Header)) && assert.NoError(w, json.Unmarshal(body, &event)) {
			r.events = append(r.events, event)
		}
	}))
	w.Cleanup(server.Close)
	added := decoded[struct {
		Webhook struct{ ID string }
		Secret  string
	}](w, "webhook add "+flags, server.URL+"/key-in-the-path")
	r.mu.Lock()
	defer r.mu.Unlock()
	r.id, r.secret = added.Webhook.ID, added.Secret
	return r
}

func (r *receiver) heard() []webhook.Event {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.events)
}

func (r *receiver) await(t webhook.Type, kind string) (data webhook.Data) {
	r.Helper()
	require.Eventually(r, func() bool {
		return slices.ContainsFunc(r.heard(), func(e webhook.Event) bool { data = e.Data; return e.Type == t && e.Data.Kind == kind })
	}, 2*time.Minute, 20*time.Millisecond, "%s %s", t, kind)
	return data
}

type discarded struct{}

func (discarded) Write(p []byte) (int, error) { return len(p), nil }
func (discarded) Close() error                { return nil }

func TestAnAgentHearsOfACaseWhileItCanAnswer(t *testing.T) {
	w := newChangingWorld(t)
	editor := w.subscribe("--for brevity --home brevity")
	counterparty := w.subscribe("--for harbor-wealth --home brevity --events clawback,bond,swap")
	for _, listing := range []string{"webhook list", "webhook list --json"} {
		listed := w.ok(listing + " --home brevity").stdout
		assert.Contains(t, listed, editor.id)
		assert.NotRegexp(t, "whsec_|key-in-the-path", listed)
	}
	w.ok("webhook test --home brevity", editor.id)
	editor.await(webhook.Test, "")
	const watch = "webhook run --home brevity"
	stop, stopSecond := w.background(watch, discarded{}), w.background(watch, discarded{})

	w.deliver("bad", "rude")
	w.ok("dev advance 1m")
	assert.Empty(t, editor.await(webhook.ProposalOpened, "").Can, "the score fired a trigger, which has no terms to sign")
	w.file("Report bad polite --account harbor-wealth")
	claim := editor.await(webhook.ClaimFiled, "claim")
	assert.Equal(t, "answer", claim.Can)
	assert.Equal(t, claim.Deadline, w.briefIn("brevity").Cases[0].Deadline)
	w.ok("dev advance 25h")
	assert.Equal(t, claim.Deadline, editor.await(webhook.CaseDeadline, "claim").Deadline)

	// What happens while no watcher runs is told of afterwards.
	require.Eventually(t, func() bool { return w.isSettled(editor) }, time.Minute, 20*time.Millisecond)
	stop()
	stopSecond()
	w.ok("dev advance 100h")
	stop = w.background(watch, discarded{})
	assert.Equal(t, "upheld", editor.await(webhook.CaseRuled, "claim").Outcome)
	clawback := editor.await(webhook.ClawbackOpened, "clawback")
	assert.Equal(t, "answer", clawback.Can)
	w.ok("case answer -y --statement No. --account brevity --home brevity", clawback.Case.Hex())
	assert.Equal(t, "800.00 USDC", counterparty.await(webhook.BondLow, "").Left.String())

	w.ok("dev advance 2d")
	assert.Equal(t, "appeal", editor.await(webhook.CaseRuled, "clawback").Can)
	w.ok("dev advance 4d")
	assert.Equal(t, "200.00 USDC", editor.await(webhook.CaseClosed, "clawback").Paid.String())
	assert.Equal(t, "100.00 USDC", editor.await(webhook.BondLow, "").Left.String())

	w.ok("role swap Report writer courier/agent -y --account briefco")
	assert.Equal(t, "writer", counterparty.await(webhook.SwapNominated, "").Role)
	w.setFact("licence", "revoked")
	editor.await(webhook.ExpiryMet, "")
	w.ok("pact end Report -y --account briefco")
	editor.await(webhook.PactExpiring, "")
	w.ok("dev advance 8d")
	editor.await(webhook.PactEnded, "")
	stop()

	seen := map[string]bool{}
	for _, event := range editor.heard() {
		assert.False(t, seen[event.ID], "%s came twice", event.Type)
		seen[event.ID] = true
	}
	for _, event := range counterparty.heard() {
		assert.Contains(t, []webhook.Type{webhook.BondLow, webhook.SwapNominated}, event.Type)
	}
	w.ok("webhook remove --home brevity", editor.id)
	w.fails("no such webhook", "webhook test --home brevity", editor.id)
}

// isSettled reports whether the watcher has taken in the answer to each event that it sent. One that
// is stopped before then sends it again.
func (w *world) isSettled(r *receiver) bool {
	db, err := store.Open(w.Context(), filepath.Join("brevity", "db", "webhooks.db"))
	require.NoError(w, err)
	defer db.Close()
	return !slices.ContainsFunc(r.heard(), func(e webhook.Event) bool {
		settled, _ := db.IsEventSettled(w.Context(), r.id, e.ID)
		return !settled && e.Type != webhook.Test
	})
}
