package main

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evaluation"
)

func TestPactScore(t *testing.T) {
	w := newWorld(t)
	w.dev("--demo")
	id := decoded[[]struct{ Pact common.Hash }](w, "case list")[0].Pact.Hex()

	shown := w.ok("pact score --account harbor-wealth --verify", id).stdout
	assert.Regexp(t, `no_conflicts +P1 +9 +per_call +\d`, shown)
	assert.Contains(t, shown, "The host's figures agree, and its samples agree.")
	report := decoded[scoreReport](w, "pact score --account acme", id)
	assert.Nil(t, report.Check)
	assert.Len(t, report.Days, evaluation.WindowDays)
	require.NotEmpty(t, report.Failures)
	assert.Contains(t, shown, report.Failures[0].Run)
	w.fails("is not one of its parties", "pact score --account relayer", id)

	hostURL, err := url.Parse(w.network.RPCURL)
	require.NoError(t, err)
	proxy := httputil.NewSingleHostReverseProxy(hostURL)
	proxy.ModifyResponse = func(reply *http.Response) error {
		if !strings.HasSuffix(reply.Request.URL.Path, "/score") {
			return nil
		}
		body, err := io.ReadAll(reply.Body)
		reply.Body = io.NopCloser(bytes.NewReader(bytes.Replace(body, []byte(`"fail":1`), []byte(`"fail":0`), 1)))
		return err
	}
	flatterer := httptest.NewServer(proxy)
	defer flatterer.Close()
	flattered := w.fails("does not follow from its log", "pact score --account acme --verify --host", flatterer.URL, id)
	assert.Contains(t, flattered.stdout, "figures DO NOT agree")
}
