package doctor

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/sashabaranov/go-openai"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/modeltest"
	"github.com/surety/surety/jury"
)

const testKey = "sk-test-0123456789"

var rightRules = modeltest.Rules{Unfaithful: []string{"noon"}, Origin: []string{"noon"}}

// endpoint is a scripted server. It leaves the jury's questions to modeltest, unless it has a canned reply.
type endpoint struct {
	rules  modeltest.Rules
	status int
	body   string
	// read gives the usage that it reports for a probe of so many tokens, or -1 to refuse it as too long.
	read func(tokens int) int
	// refusal replaces the usual words for that.
	refusal string
}

func (e endpoint) examine(t *testing.T, options string, limit int) Report {
	t.Helper()
	scripted, err := url.Parse(strings.TrimSuffix(modeltest.Start(t, e.rules).URL, "/v1"))
	require.NoError(t, err)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		var request openai.ChatCompletionRequest
		assert.NoError(t, json.Unmarshal(body, &request))
		switch text := request.Messages[1].Content; {
		case e.status != 0:
			w.WriteHeader(e.status)
			fmt.Fprint(w, e.body)
		case strings.Contains(text, "<<BEGIN"):
			r.Body = io.NopCloser(bytes.NewReader(body))
			httputil.NewSingleHostReverseProxy(scripted).ServeHTTP(w, r)
		case e.read(len(strings.Fields(text))+40) < 0:
			http.Error(w, cmp.Or(e.refusal, "the request exceeds the available context size"), http.StatusBadRequest)
		default:
			fmt.Fprintf(w, `{"model": "m", "choices": [{"finish_reason": "length"}], "usage": {"prompt_tokens": %d}}`, e.read(len(strings.Fields(text))+40))
		}
	}))
	t.Cleanup(server.Close)
	config, err := jury.ParseConfig("jury", fmt.Appendf(nil, "jury: {seats: [{name: a, model: m, baseUrl: %q, %s}]}", server.URL+"/v1", options))
	require.NoError(t, err)
	environment := map[string]string{"KEY": testKey}
	seat := config.Seats[0]
	return Examine(t.Context(), seat, jury.Options{Getenv: func(name string) string { return environment[name] }, RetryWait: time.Microsecond}, ProbeTokens(seat, limit))
}

func (r Report) statuses() string {
	return fmt.Sprintf("%s %s %s %s", r.Key.Status, r.Model.Status, r.Format.Status, r.Context.Status)
}

func holding(size int, beyond func(size int) int) func(int) int {
	return func(tokens int) int {
		if tokens > size {
			return beyond(size)
		}
		return tokens
	}
}

func cut(size int) int    { return size }
func halved(size int) int { return size/2 + 2 }
func refused(int) int     { return -1 }

func TestContext(t *testing.T) {
	const local, hosted = "provider: ollama, contextTokens: 32768", "provider: anthropic, apiKeyEnv: KEY"
	for name, test := range map[string]struct {
		options string
		limit   int
		read    func(int) int
		want    Status
		says    string
	}{
		"as declared":           {local, 0, holding(32768-64, refused), Passed, "of the 32768 declared"},
		"cut in silence":        {local, 0, holding(4096, cut), Failed, "OLLAMA_CONTEXT_LENGTH=32768"},
		"cut to half":           {local, 0, holding(32000, halved), Failed, "read 16002 tokens"},
		"a little short":        {local, 0, holding(32400, cut), Failed, "in silence"},
		"refused":               {"provider: llamacpp", 0, holding(2048, refused), Failed, "-c 4096"},
		"no usage":              {local, 0, func(int) int { return 0 }, Unchecked, "reports no usage"},
		"hosted":                {hosted, 0, holding(paidProbeTokens, refused), Warning, "the rest of the 200000 declared was not checked"},
		"hosted, and cut":       {hosted, 0, holding(8192, cut), Failed, "give the server a context of 200000"},
		"hosted, all asked for": {hosted, 500_000, holding(200_000, refused), Passed, "of the 200000 declared"},
	} {
		report := endpoint{rules: rightRules, read: test.read}.examine(t, test.options, test.limit)
		assert.Equal(t, "ok ok ok "+string(test.want), report.statuses(), name)
		assert.Contains(t, report.Context.Detail+report.Context.Mend, test.says, name)
		assert.Equal(t, test.want != Failed, report.Fit, name)
	}
}

func TestEachFailureIsPutDownToItsCheck(t *testing.T) {
	failing := func(status int, message string) endpoint {
		return endpoint{status: status, body: fmt.Sprintf(`{"error": {"message": %q}}`, message)}
	}
	whole := holding(4096, cut)
	for _, test := range []struct {
		endpoint
		options, want, says string
	}{
		{endpoint{}, "apiKeyEnv: UNSET", "failed unchecked unchecked unchecked", "UNSET is not set"},
		{failing(401, "bad key "+testKey), "apiKeyEnv: KEY", "failed unchecked unchecked unchecked", "may use m in KEY"},
		{failing(401, "no key"), "", "failed unchecked unchecked unchecked", "name that in apiKeyEnv"},
		{failing(429, "insufficient_quota"), "", "failed unchecked unchecked unchecked", "add credit"},
		{failing(503, "loading"), "", "unchecked failed unchecked unchecked", "see that a server is up"},
		{failing(404, "no such model"), "", "unchecked failed unchecked unchecked", "ollama pull m"},
		{failing(400, "unknown response_format"), "", "unchecked unchecked failed unchecked", "responseFormat: json_object"},
		{endpoint{status: 200, body: `{"model": "other", "choices": [{}]}`}, "", "ok failed unchecked unchecked", "servedAs"},
		{endpoint{rules: rightRules}, "maxTokens: 4000", "unchecked unchecked unchecked failed", "lower maxTokens"},
		{endpoint{rules: modeltest.Rules{Grade: "off the scale"}, read: whole}, "", "ok ok failed ok", "on a question of criterion"},
		{endpoint{rules: rightRules, read: refused, refusal: "longer than the context"}, "", "ok ok ok failed", "OLLAMA_CONTEXT_LENGTH=4096"},
		{endpoint{rules: rightRules, read: refused, refusal: "the output limit was reached"}, "", "ok ok ok unchecked", "output limit"},
		{endpoint{read: whole}, "", "ok ok warning ok", "wrong: faithfulness, origin"},
	} {
		report := test.examine(t, "provider: ollama, "+test.options, 0)
		assert.Equal(t, test.want, report.statuses(), test.says)
		assert.Equal(t, !strings.Contains(test.want, "failed"), report.Fit, test.says)
		assert.Contains(t, fmt.Sprint(report), test.says)
		assert.NotContains(t, fmt.Sprint(report), testKey)
	}
}

func TestFamilyWarning(t *testing.T) {
	seats := []jury.SeatConfig{{Model: "gpt-4.1"}, {Model: "qwen2.5:7b"}, {Model: "o3-mini"}}
	assert.Contains(t, FamilyWarning(jury.Config{Threshold: 2, Seats: seats}), "the gpt family hold 2 seats")
	assert.Empty(t, FamilyWarning(jury.Config{Threshold: 3, Seats: seats}))
	assert.Empty(t, FamilyWarning(jury.Config{Threshold: 1, Seats: seats[:1]}))
}
