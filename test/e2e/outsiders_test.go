package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/server/wire"
)

const underPact = "/v1/pacts/{pact}"

// publicRoutes are all that an outsider may call. None gives or takes an entry on its say-so.
var publicRoutes = []string{
	"GET " + underPact + "/challenge",
	"POST " + underPact + "/sessions",
	"GET " + underPact + "/checkpoint",      // a size and a root, as go on chain
	"GET " + underPact + "/votes/{hearing}", // as go on chain
	"GET /v1/trust/{id}",
	"POST /v1/certifications", // signed by the issuer
}

// request is what a route needs to get past validation, if its handler is what refuses.
type request struct{ query, body string }

func (w *world) call(method, url, token, body string, into any) int {
	request, err := http.NewRequestWithContext(w.Context(), method, url, strings.NewReader(body))
	require.NoError(w, err)
	request.Header.Set("Authorization", "Bearer "+token)
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	require.NoError(w, err)
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	require.NoError(w, err)
	if into != nil && response.StatusCode != http.StatusNotFound {
		require.Equal(w, http.StatusOK, response.StatusCode, "%s: %s", url, reply)
		require.NoError(w, json.Unmarshal(reply, into), url)
	}
	return response.StatusCode
}

func (w *world) encoded(value any) string {
	text, err := json.Marshal(value)
	require.NoError(w, err)
	return string(text)
}

// token is empty if the server does not hold the pact.
func (w *world) token(url string, bundle *pact.Bundle, sign evidence.Signer) string {
	url += "/v1/pacts/" + bundle.ID().Hex()
	var challenge wire.Challenge
	if w.call(http.MethodGet, url+"/challenge", "", "", &challenge) != http.StatusOK {
		return ""
	}
	signature, err := sign.Sign(challenge.Hash(bundle.ID()))
	require.NoError(w, err)
	var session wire.Session
	require.Equal(w, http.StatusOK, w.call(http.MethodPost, url+"/sessions", "", w.encoded(wire.SignIn{Challenge: challenge, Signature: signature}), &session))
	return session.Token
}

func TestNobodyOutsideThePactReadsOrWrites(t *testing.T) {
	w := newPoliteWorld(t, nil)
	w.anchoredReply("a", "kind")
	other := w.open(fmt.Sprintf(politeAgent, sender, summarizer), nil, sender, summarizer)
	w.agentOf(other, sender)
	m := w.mirror(counterparty, "")
	_, err := m.Step(t.Context(), nil)
	require.NoError(t, err)
	mirror := httptest.NewServer(m.Handler())
	defer mirror.Close()

	for _, url := range []string{w.net.URL, w.bundle.Jury.Seats[0].URL, mirror.URL} {
		var document struct{ Paths map[string]map[string]any }
		w.call(http.MethodGet, url+"/openapi.json", "", "", &document)
		require.Contains(t, document.Paths, underPact+"/entries")
		for name, sign := range map[string]evidence.Signer{
			"a stranger": fixture.Signer("stranger"), "another pact's party": w.net.Account(sender).Sign,
			"another pact's logging key": fixture.Signer(sender + "/log"),
		} {
			requests := w.requestsOf(sign)
			tokens := map[string]string{"no": "", "its own": w.token(url, w.bundle, sign), "the other pact's": w.token(url, other, sign)}
			for path, methods := range document.Paths {
				for method := range methods {
					route := strings.ToUpper(method) + " " + path
					if slices.Contains(publicRoutes, route) {
						continue
					}
					r := requests[strings.Replace(route, underPact, "", 1)]
					target := url + regexp.MustCompile(`\{\w+\}`).ReplaceAllString(path, w.bundle.ID().Hex()) + r.query
					for whose, token := range tokens {
						assert.Contains(t, []int{http.StatusUnauthorized, http.StatusForbidden}, w.call(strings.ToUpper(method), target, token, r.body, nil),
							"%s at %s, for %s with %s token: guard it, or give it a valid request in requestsOf", route, url, name, whose)
					}
				}
			}
		}
	}
}

func (w *world) requestsOf(sign evidence.Signer) map[string]request {
	grant, err := w.channel().Sign(evidence.Header{Kind: evidence.KindGrant, Role: "writer", Tenure: 1, Key: fixture.Address("new key")}, nil, sign)
	require.NoError(w, err)
	return map[string]request{
		"POST /entries":      {body: w.encoded(wire.Batch{Entries: []evidence.Entry{grant}})},
		"POST /check":        {body: `{"stage": "preflight"}`},
		"POST /writer/state": {body: `{"role": "writer", "tenure": 1}`},
		"POST /writer/steps": {body: `{"role": "writer", "tenure": 1, "steps": []}`},
		"GET /writer/fact":   {query: "?role=writer&tenure=1&name=a"},
	}
}
