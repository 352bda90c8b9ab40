package sidecar_test

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/agent"
	"github.com/surety/surety/internal/agent/agenttest"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/sidecar"
)

type caller struct {
	*testing.T
	http.Handler
}

func serve(t *testing.T, a *agent.Agent, token string) caller {
	return caller{t, sidecar.New(sidecar.Config{Agent: a, Token: token, Log: slog.New(slog.DiscardHandler)})}
}

// call posts a body, or gets if there is none. Each header is "Name: value".
func (c caller) call(path, body string, headers ...string) (status int, reply map[string]any) {
	method := http.MethodPost
	if body == "" {
		method = http.MethodGet
	}
	r := httptest.NewRequestWithContext(c.Context(), method, "http://localhost:4318"+path, strings.NewReader(body))
	r.Header.Set("Content-Type", "application/json")
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		if r.Header.Set(name, value); name == "Host" {
			r.Host = value
		}
	}
	recorded := httptest.NewRecorder()
	c.ServeHTTP(recorded, r)
	require.NoError(c, json.Unmarshal(recorded.Body.Bytes(), &reply), recorded.Body.String())
	return recorded.Code, reply
}

func (c caller) expect(status int, code any, path, body string, headers ...string) map[string]any {
	c.Helper()
	got, reply := c.call(path, body, headers...)
	require.Equal(c, []any{status, code}, []any{got, reply["code"]}, "%v: %v", headers, reply["detail"])
	return reply
}

func TestOnlyLocalProgramsOrTheTokenGetIn(t *testing.T) {
	open := serve(t, nil, "")
	for _, host := range []string{"127.0.0.1:4318", "LOCALHOST", "[::1]:4318"} {
		open.expect(200, nil, "/openapi.json", "", "Host: "+host, "Sec-Fetch-Site: none")
	}
	for _, path := range []string{"/v1/steps", "/v1/traces"} {
		open.expect(403, "host", path, "{}", "Host: localhost.example:4318")
		open.expect(403, "browser", path, "{}", "Origin: http://localhost:3000")
	}
	open.expect(403, "browser", "/v1/facts", "", "Sec-Fetch-Site: cross-site")

	locked := serve(t, nil, "a-token-for-the-test")
	locked.expect(401, "token", "/v1/traces", "{}")
	locked.expect(401, "token", "/v1/brief", "", "Authorization: Bearer another")
	spec := locked.expect(200, nil, "/openapi.json", "", "Host: sidecar.example", "Authorization: Bearer a-token-for-the-test")
	assert.Contains(t, spec["paths"], "/v1/traces")
}

func TestErrorsHaveOneShape(t *testing.T) {
	t.Parallel()
	w := agenttest.New(t)
	c := serve(t, w.Agent("researcher"), "")
	c.expect(200, nil, "/v1/steps", `{"run": "r", "output": {"n": 12345678901234567890, "a": "<b>"}, "input": null}`, "Content-Type: application/x-www-form-urlencoded")
	assert.Equal(t, map[string]bool{`{"n":12345678901234567890,"a":"<b>"}`: true}, payloadsOf(w.Logged(evidence.KindWork)[0]))

	assert.Contains(t, c.expect(422, "malformed", "/v1/steps", `{"run": "r", "outptu": 1}`)["detail"], "outptu")
	c.expect(400, "malformed", "/v1/steps", `{"run": `)
	c.expect(404, "no_key", "/v1/facts?role=sender", "")
	id := c.expect(409, "no_open_run", "/v1/close", `{"run": "never"}`)["step"].(string)
	assert.Equal(t, "refused", c.expect(200, "no_open_run", "/v1/steps?id="+id, "")["state"])
	assert.Len(t, c.expect(200, nil, "/v1/spool", "")["steps"], 1)
	c.expect(200, nil, "/v1/spool/discard", fmt.Sprintf(`{"ids": [%q]}`, id))
	c.expect(404, "no_step", "/v1/spool/retry", fmt.Sprintf(`{"ids": [%q]}`, id))
	assert.Len(t, c.expect(200, nil, "/v1/entries?run=r&since=2020-01-01T00:00:00Z", "")["entries"], 1)

	w.SetAway(true)
	c.expect(503, "host_away", "/v1/check", `{"run": "r", "stage": "preflight"}`)
	assert.Equal(t, "spooled", c.expect(200, nil, "/v1/steps", `{"run": "r"}`)["state"])
}

func payloadsOf(entry evidence.Logged) map[string]bool {
	texts := map[string]bool{}
	for _, payload := range entry.Payloads {
		texts[payload.JSON] = true
	}
	return texts
}

// traces returns a request with one span, whose attributes are given as keys and values in turn.
func traces(id int, ended time.Time, attributes ...string) string {
	var pairs []string
	for i := 0; i < len(attributes); i += 2 {
		pairs = append(pairs, fmt.Sprintf(`{"key": %q, "value": {"stringValue": %q}}`, attributes[i], attributes[i+1]))
	}
	return fmt.Sprintf(`{"resourceSpans": [{"scopeSpans": [{"spans": [{"traceId": "%032x", "spanId": "%016x", "name": "s",
		"endTimeUnixNano": "%d", "attributes": [%s]}]}]}]}`, 1, id, ended.UnixNano(), strings.Join(pairs, ","))
}

func TestSpansAreLoggedOnceAndLinkedAcrossVendors(t *testing.T) {
	t.Parallel()
	const note = "Yields fell by a tenth of a point."
	w := agenttest.New(t)
	researcher, sender := w.Agent("researcher"), w.Open(agent.Config{Home: w.Home("sender"), Stagger: time.Millisecond})
	first, second := serve(t, researcher, ""), serve(t, sender, "")
	ended := time.Now().Add(-time.Minute)
	for range 2 {
		assert.Empty(t, first.expect(200, nil, "/v1/traces", traces(1, ended, "output.value", note)))
		require.NoError(t, researcher.Flush(t.Context()))
	}
	assert.Contains(t, fmt.Sprint(second.expect(200, nil, "/v1/traces", traces(7, ended, "output.value", "a draft"))), "judged as a delivery")
	assert.Empty(t, second.expect(200, nil, "/v1/traces", traces(2, time.Now(), "input.value", "Send: "+note, "surety.output", "ok", "surety.close", "true")))
	require.NoError(t, sender.Flush(t.Context()))
	work := w.Logged(evidence.KindWork)
	require.Len(t, work, 2)
	assert.Equal(t, []common.Hash{work[0].ID}, work[1].Header.Consumes)
	assert.Len(t, w.Logged(evidence.KindClose), 1)

	assert.Contains(t, fmt.Sprint(first.expect(200, nil, "/v1/traces", traces(3, ended, "output.value", "x", "surety.role", "sender"))), "rejectedSpans:1")

	w.Ban("gold")
	first.expect(200, nil, "/v1/facts", "")
	first.expect(200, nil, "/v1/traces", traces(4, ended, "output.value", "ended before the fact was read"))
	first.expect(200, nil, "/v1/traces", traces(5, time.Now(), "output.value", "after"))
	require.NoError(t, researcher.Flush(t.Context()))
	assert.Len(t, w.Logged(evidence.KindWork), 3)
	assert.Contains(t, fmt.Sprint(first.expect(200, nil, "/v1/spool", "")["steps"]), "outdated_facts")

	require.NoError(t, researcher.Close())
	first.expect(503, nil, "/v1/traces", traces(6, time.Now(), "output.value", "x"))
}
