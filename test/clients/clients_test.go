package clients

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/agent"
	"github.com/surety/surety/internal/home"
	"github.com/surety/surety/internal/spool"
	"github.com/surety/surety/test/programs"
)

type program func(t testing.TB, script string, args ...string) *exec.Cmd

func TestSidecar(t *testing.T) {
	w := newWorld(t)
	t.Run("a kill loses and doubles nothing", w.testKills)
	t.Run("exported traces", w.testExportedTraces)
	t.Run("the manual's first step", w.testFirstStep)
	t.Run("an MCP server shares its home", w.testMCP)
	t.Run("the team example", w.testTeamExample)
	t.Run("it starts only with a key, and with a token where it needs one", func(t *testing.T) {
		w.write("short", "secret")
		for flags, want := range map[string]string{
			"--listen :0 --token-file short": "16 or more", "--listen 0.0.0.0:0": "needs --token-file", "--listen :0 --role sender": "no logging key",
		} {
			output, err := w.command("acme", "sidecar "+flags).CombinedOutput()
			require.Error(t, err)
			assert.Contains(t, string(output), want)
			assert.NotContains(t, string(output), "secret")
		}
	})

	w.write("token", senderToken+"\n")
	researcher, _ := w.sidecar("acme", "")
	sender, _ := w.sidecar("courier", "--token-file token")
	dead := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	defer dead.Close()
	settings := []string{"RESEARCHER_URL=" + researcher, "SENDER_URL=" + sender, "SENDER_TOKEN=" + senderToken, "DEAD_URL=" + dead.URL, "WEBHOOK=" + w.webhook()}
	settings = append(settings, w.delegation()...)
	for script, program := range map[string]program{
		"python/tests/test_client.py": programs.Python, "python/tests/test_opentelemetry.py": programs.Python,
		"typescript/test/client.test.ts": programs.TypeScript, "typescript/test/opentelemetry.test.ts": programs.TypeScript,
		"python/tests/test_delegation.py": programs.Python, "typescript/test/delegation.test.ts": programs.TypeScript,
	} {
		t.Run(filepath.Base(script), func(t *testing.T) {
			cmd := program(t, "clients/"+script)
			cmd.Env = append(cmd.Env, settings...)
			output, err := cmd.CombinedOutput()
			require.NoError(t, err, "%s", output)
			assert.Regexp(t, `Ran [1-9]|# pass [1-9]|ℹ pass [1-9]`, string(output), "it ran no test")
		})
	}
}

// webhook returns, as JSON, one that the binary really sent and its secret.
func (w *world) webhook() string {
	received := make(chan map[string]any, 1)
	receiver := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		headers := map[string]string{}
		for name := range request.Header {
			headers[name] = request.Header.Get(name)
		}
		received <- map[string]any{"headers": headers, "body": string(body)}
	}))
	defer receiver.Close()
	var added struct {
		Webhook struct{ ID string }
		Secret  string
	}
	w.decode("dev", "webhook add --for acme "+receiver.URL, &added)
	w.surety("dev", "webhook test "+added.Webhook.ID)
	hook := <-received
	hook["secret"] = added.Secret
	text, err := json.Marshal(hook)
	require.NoError(w, err)
	return string(text)
}

// call posts a body, or gets if there is none.
func call[Reply any](t *testing.T, url, body string) (reply Reply) {
	t.Helper()
	method := http.MethodPost
	if body == "" {
		method = http.MethodGet
	}
	request, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	require.NoError(t, err)
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	require.Equal(t, http.StatusOK, response.StatusCode, "%s", text)
	require.NoError(t, json.Unmarshal(text, &reply))
	return reply
}

func (w *world) testKills(t *testing.T) {
	url, kill := w.sidecar("acme", "")
	call[agent.Facts](t, url+"/v1/facts", "")
	w.away.Store(true)
	var ids []string
	for i := range 10 {
		status := call[agent.Status](t, url+"/v1/steps", fmt.Sprintf(`{"run": "killed", "output": %d}`, i))
		require.Equal(t, spool.Spooled, status.State)
		ids = append(ids, status.ID)
	}
	kill()

	// The second kill comes when the host has the steps, and before the sidecar hears so.
	_, kill = w.sidecar("acme", "")
	killed := make(chan struct{})
	w.beforeReply.Store(new(func() { kill(); close(killed) }))
	w.away.Store(false)
	select {
	case <-killed:
	case <-time.After(2 * time.Minute):
		require.FailNow(t, "the sidecar sent nothing")
	}

	url, kill = w.sidecar("acme", "")
	defer kill()
	ids = append(ids, call[agent.Status](t, url+"/v1/steps", `{"run": "killed", "output": 10}`).ID)
	var logged []string
	for _, entry := range call[agent.Page](t, url+"/v1/entries?run=killed", "").Entries {
		logged = append(logged, entry.Step)
	}
	assert.Equal(t, ids, logged)

	h, err := home.At(filepath.Join(w.dir, "acme"))
	require.NoError(t, err)
	receipts, err := h.Receipts(call[agent.Status](t, url+"/v1/steps?id="+ids[0], "").Pact)
	require.NoError(t, err)
	require.Len(t, receipts, len(ids))
	assert.JSONEq(t, "0", string(receipts[0].Entry.Payload("output")))
}

func (w *world) testExportedTraces(t *testing.T) {
	span := func(id int, name, key, value string) string {
		return fmt.Sprintf(`{"traceId": "%032x", "spanId": "%d", "name": %q, "endTimeUnixNano": %d, "attributes": [{"key": %q, "value": {"stringValue": %q}}]}`,
			1, id, name, time.Now().UnixNano(), key, value)
	}
	w.write("export", `{"batches": [{"instrumentationLibrarySpans": [{"spans": [`+
		span(1, "search", "output.value", `{"summary": "Write to jo@example.com"}`)+","+span(2, "GET /", "url.path", "/")+`]}]}]}`)

	output, err := w.command("acme", "evidence import Notes export").CombinedOutput()
	require.Error(t, err)
	assert.Contains(t, string(output), "1 skipped: it names no role: give --map")
	w.surety("acme", "evidence facts Notes")
	for _, want := range []int{1, 0} {
		var result struct {
			Logged  int
			Entries []struct{ ID common.Hash }
			Traces  struct{ Spans, Taken int }
		}
		w.decode("acme", "evidence import Notes export --map researcher=sea*", &result)
		assert.Equal(t, []int{want, 1, 2, 1}, []int{result.Logged, len(result.Entries), result.Traces.Spans, result.Traces.Taken})
	}
	w.write("agent.yaml", "pact: {kind: agent, name: Clean, bond: {amount: 1000 USDC}, conditions: [{id: pii, successCriteria: 'pii_detector(output) == []', severity: P1}]}")
	var simulated struct{ Claims []struct{ Predicate string } }
	w.decode("acme", "simulate agent.yaml export --save-records saved.jsonl", &simulated)
	require.Len(t, simulated.Claims, 1)
	assert.Equal(t, "pii", simulated.Claims[0].Predicate)
	assert.FileExists(t, filepath.Join(w.dir, "saved.jsonl"))
}
