package client_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/ratelimit"
	"github.com/surety/surety/internal/server"
)

func TestRetryAfterIsHonoured(t *testing.T) {
	for wait, wantTries := range map[string]int32{"0": 4, "3600": 1} {
		var tries atomic.Int32
		url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			if tries.Add(1) < 4 {
				w.Header().Set("Retry-After", wait)
				w.WriteHeader(http.StatusTooManyRequests)
			}
		}))
		err := connect(t, url, "seat").Do(t.Context(), http.MethodGet, "/entries", nil, nil)
		assert.Equal(t, wantTries, tries.Load())
		assert.Equal(t, wait == "0", err == nil, err)
	}
}

func TestAFloodFromTheWritersOwnAddressStopsNoWriter(t *testing.T) {
	host := server.New("Host", channels)
	host.Guard.Limit(ratelimit.Limits{PerAddress: 1})
	host.MountHost(server.Host{Store: newStore(t), Key: fixture.Signer("host"), Now: now})
	var crowded atomic.Int32
	flooded := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for range 3 {
			junk, reply := httptest.NewRequestWithContext(r.Context(), r.Method, r.URL.Path, strings.NewReader("{}")), httptest.NewRecorder()
			junk.RemoteAddr = r.RemoteAddr
			if host.ServeHTTP(reply, junk); reply.Code == http.StatusTooManyRequests {
				crowded.Add(1)
			}
		}
		host.ServeHTTP(impatient{w}, r)
	})
	c := connect(t, serve(t, flooded), "seat")
	writer := c.Writer(channel.Writers[4], fixture.Key("sender/log"))
	require.NoError(t, writer.Grant(t.Context(), fixture.Signer("sender")))
	_, err := writer.Append(t.Context(), client.Draft{Run: "a", Ended: now()})
	require.NoError(t, err)
	_, err = c.Page(t.Context(), evidence.Query{})
	require.NoError(t, err)
	assert.Positive(t, crowded.Load())
}

// impatient spares a test the waits.
type impatient struct{ http.ResponseWriter }

func (w impatient) WriteHeader(status int) {
	w.Header().Set("Retry-After", "0")
	w.ResponseWriter.WriteHeader(status)
}

func TestOnlyRefusedAppendsCountAgainstAnAddress(t *testing.T) {
	host := server.New("Host", channels)
	host.Guard.Limit(ratelimit.Limits{PerAddress: 1})
	host.MountHost(server.Host{Store: newStore(t), Key: fixture.Signer("host"), Now: now})
	var requests atomic.Int32
	c, err := client.New(serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		host.ServeHTTP(w, r)
	})), channel, nil)
	require.NoError(t, err)
	grants := fixture.NewAuthor(t).Entries
	for _, grant := range grants {
		_, err := c.Submit(t.Context(), []evidence.Entry{grant})
		require.NoError(t, err)
	}
	assert.Len(t, grants, int(requests.Load()))
}
