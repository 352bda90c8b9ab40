package server_test

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/server"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/store"
)

var base = "/v1/pacts/" + fixture.Channel().Pact.Hex()

func newHost(t *testing.T) (*server.Server, *store.Store) {
	logs, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "host.db"))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, logs.Close()) })
	s := server.New("Test", func(context.Context, common.Hash) (evidence.Channel, error) { return fixture.Channel(), nil })
	s.MountHost(server.Host{Store: logs, Key: fixture.Signer("host"), Now: time.Now})
	return s, logs
}

func call(t *testing.T, s http.Handler, method, path, body string) *httptest.ResponseRecorder {
	reply := httptest.NewRecorder()
	s.ServeHTTP(reply, httptest.NewRequestWithContext(t.Context(), method, path, strings.NewReader(body)))
	return reply
}

func TestOnlyTheseRoutesArePublic(t *testing.T) {
	s, _ := newHost(t)
	var document struct{ Paths map[string]map[string]any }
	require.NoError(t, json.NewDecoder(call(t, s, http.MethodGet, "/openapi.json", "").Body).Decode(&document))

	var public []string
	for path, methods := range document.Paths {
		for method := range methods {
			method, path := strings.ToUpper(method), strings.TrimPrefix(path, "/v1/pacts/{pact}")
			if call(t, s, method, base+path, "{}").Code != http.StatusUnauthorized {
				public = append(public, method+" "+path)
			}
		}
	}
	assert.ElementsMatch(t, []string{"GET /challenge", "POST /sessions", "POST /entries", "GET /checkpoint"}, public)
}

func TestAppendRefusesBadBodies(t *testing.T) {
	s, _ := newHost(t)
	for _, test := range []struct {
		body, reply string
		status      int
	}{
		{`{"entries":`, "unexpected end", http.StatusUnprocessableEntity},
		{`{}`, `"code":"malformed"`, http.StatusUnprocessableEntity},
		{`{"entries":[{"header":{"format":2}}]}`, `"position":0`, http.StatusUnprocessableEntity},
		{`{"entries":[{}` + strings.Repeat(",{}", evidence.MaxPage) + `]}`, "may have 1000 items", http.StatusUnprocessableEntity},
		{strings.Repeat(" ", wire.MaxBatchBytes+1), "too large", http.StatusRequestEntityTooLarge},
	} {
		reply := call(t, s, http.MethodPost, base+"/entries", test.body)
		assert.Equal(t, test.status, reply.Code, test.reply)
		assert.Contains(t, reply.Body.String(), test.reply)
	}
}

func TestFaultsStayOnTheServer(t *testing.T) {
	s, logs := newHost(t)
	require.NoError(t, logs.Close())
	reply := call(t, s, http.MethodGet, base+"/checkpoint", "")
	assert.Equal(t, http.StatusServiceUnavailable, reply.Code)
	assert.NotContains(t, reply.Body.String(), "database")
}
