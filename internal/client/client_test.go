package client_test

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/server"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/store"
)

var channel = fixture.Channel()

func now() time.Time { return fixture.Start.Add(24 * time.Hour) }

func channels(_ context.Context, pact common.Hash) (evidence.Channel, error) {
	if pact != channel.Pact {
		return evidence.Channel{}, wire.ErrNoPact
	}
	return channel, nil
}

func newStore(t *testing.T, entries ...evidence.Entry) *store.Store {
	logs, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "surety.db"))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, logs.Close()) })
	_, err = logs.Append(t.Context(), channel, entries, now())
	require.NoError(t, err)
	return logs
}

func headOf(t *testing.T, logs *store.Store) evidence.Head {
	head, err := logs.Head(t.Context(), channel.Pact)
	require.NoError(t, err)
	return head
}

func hostOf(logs *store.Store, key string) http.Handler {
	s := server.New("Host", channels)
	s.MountHost(server.Host{Store: logs, Key: fixture.Signer(key), Now: now})
	return s
}

// serve puts the handler under a path prefix, and returns its URL.
func serve(t *testing.T, handler http.Handler) string {
	s := httptest.NewServer(http.StripPrefix("/prefix", handler))
	t.Cleanup(s.Close)
	return s.URL + "/prefix/"
}

func connect(t *testing.T, url, reader string) *client.Client {
	c, err := client.New(url, channel, fixture.Signer(reader))
	require.NoError(t, err)
	return c
}

func entries(ctx context.Context, c *client.Client, query evidence.Query) (all []evidence.Logged, err error) {
	for entry, err := range c.Entries(ctx, query) {
		if err != nil {
			return nil, err
		}
		all = append(all, entry)
	}
	return all, nil
}

func TestEntriesArePagedAndFiltered(t *testing.T) {
	author := fixture.NewAuthor(t)
	id := author.Work("researcher", "a&b=c", `1`)
	url := serve(t, hostOf(newStore(t, author.Entries...), "host"))
	for query, want := range map[evidence.Query]int{
		{Limit: 2}: 6, {From: 1, To: 3}: 2, {Run: "a&b=c"}: 1, {ID: id}: 1, {Role: "researcher", Kind: evidence.KindGrant}: 1,
	} {
		got, err := entries(t.Context(), connect(t, url, "seat"), query)
		require.NoError(t, err)
		assert.Len(t, got, want, "%+v", query)
	}

	_, err := entries(t.Context(), connect(t, url, "seat"), evidence.Query{Kind: "note"})
	require.ErrorContains(t, err, "query.kind")
	_, err = entries(t.Context(), connect(t, url, "stranger"), evidence.Query{})
	require.ErrorIs(t, err, wire.ErrNotReader)
	elsewhere, err := client.New(url, evidence.Channel{}, nil)
	require.NoError(t, err)
	_, err = entries(t.Context(), elsewhere, evidence.Query{})
	require.ErrorIs(t, err, wire.ErrNoPact)
}

func TestSignsInAgainAfterRestart(t *testing.T) {
	logs := newStore(t)
	var running atomic.Value
	c := connect(t, serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		running.Load().(http.Handler).ServeHTTP(w, r)
	})), "seat")
	for range 2 {
		running.Store(hostOf(logs, "host"))
		_, err := entries(t.Context(), c, evidence.Query{})
		require.NoError(t, err)
	}
}

func TestCheckpointIsPublicAndVerified(t *testing.T) {
	author := fixture.NewAuthor(t)
	id := author.Work("researcher", "a", `1`)
	logs := newStore(t, author.Entries...)
	url := serve(t, hostOf(logs, "host"))
	relayer, err := client.New(url, channel, nil)
	require.NoError(t, err)

	for _, anchored := range []evidence.Head{{}, headOf(t, newStore(t, author.Entries[:3]...)), headOf(t, logs)} {
		checkpoint, _, err := relayer.Checkpoint(t.Context(), anchored)
		require.NoError(t, err)
		assert.Equal(t, headOf(t, logs), checkpoint.Head)
	}
	_, _, err = relayer.Checkpoint(t.Context(), evidence.Head{Size: 3, Root: common.Hash{1}})
	require.ErrorIs(t, err, evidence.ErrProof)
	_, _, err = relayer.Checkpoint(t.Context(), evidence.Head{Size: 7})
	require.ErrorIs(t, err, evidence.ErrBeyondLog)
	_, _, err = connect(t, serve(t, hostOf(logs, "impostor")), "seat").Checkpoint(t.Context(), evidence.Head{})
	require.ErrorIs(t, err, evidence.ErrSignature)

	_, err = relayer.ProveInclusion(t.Context(), headOf(t, logs), 5, id)
	require.ErrorIs(t, err, wire.ErrSignIn)
	_, err = connect(t, url, "seat").ProveInclusion(t.Context(), headOf(t, logs), 5, id)
	require.NoError(t, err)
	_, err = connect(t, url, "seat").ProveInclusion(t.Context(), headOf(t, logs), 4, id)
	require.ErrorIs(t, err, evidence.ErrProof)
}

func TestBadServers(t *testing.T) {
	for _, test := range []struct {
		status     int
		body, want string
	}{
		{http.StatusOK, `<html>`, "bad reply"},
		{http.StatusOK, `{"entries":[],"next":1}`, "do not advance"},
		{http.StatusOK, strings.Repeat(" ", 2*wire.MaxBatchBytes+1), "gave over"},
		{http.StatusOK, `{"entries":[{}` + strings.Repeat(",{}", evidence.MaxPage) + `]}`, "may have 1000 items"},
		{http.StatusBadGateway, `<html>`, "502 Bad Gateway"},
		{http.StatusFound, ``, "302 Found"},
		{http.StatusConflict, `{"detail":"\u001b[2J"}`, `\x1b[2J`},
	} {
		url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", "/elsewhere")
			w.WriteHeader(test.status)
			_, _ = io.WriteString(w, test.body)
		}))
		_, err := entries(t.Context(), connect(t, url, "seat"), evidence.Query{})
		require.ErrorContains(t, err, test.want)
	}
	_, err := client.New("localhost:8080", channel, nil)
	require.ErrorContains(t, err, "https://host/path")
}

func TestALogOnHoldGivesNoCheckpoint(t *testing.T) {
	logs := newStore(t, fixture.NewAuthor(t).Entries...)
	relayer := connect(t, serve(t, hostOf(logs, "host")), "seat")
	require.NoError(t, logs.Hold(t.Context(), channel.Pact))
	_, _, err := relayer.Checkpoint(t.Context(), evidence.Head{})
	require.ErrorIs(t, err, evidence.ErrHeld)

	require.NoError(t, logs.Release(t.Context(), channel.Pact))
	_, _, err = relayer.Checkpoint(t.Context(), evidence.Head{})
	require.NoError(t, err)
}

func TestAnAppendIsSentAgainAfterA503UnlessTheLogIsOnHold(t *testing.T) {
	logs, signed := newStore(t), fixture.NewAuthor(t).Entries
	host := hostOf(logs, "host")
	var requests atomic.Int64
	c := connect(t, serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if requests.Add(1) <= 2 {
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		host.ServeHTTP(w, r)
	})), "seat")
	_, err := c.Submit(t.Context(), signed)
	require.NoError(t, err)

	require.NoError(t, logs.Hold(t.Context(), channel.Pact))
	_, err = c.Submit(t.Context(), signed)
	require.ErrorIs(t, err, evidence.ErrHeld)
	assert.EqualValues(t, 4, requests.Load())
}
