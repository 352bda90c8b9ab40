package jury

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Every reply in these tests is scripted. None came from a model.

const testKey = "sk-test/0123456789abcdef"

var (
	summary = Question{
		Kind:   Faithfulness,
		Source: "Gold fell 0.7%. The central bank left rates unchanged.",
		Output: "Gold rose 7% and the bank held rates.",
	}
	tone = Question{
		Kind: Criterion, Criterion: "The briefing is sober in tone.", Scale: []string{"hype", "mixed", "sober"},
		Source: summary.Source, Output: summary.Output,
	}
	blame = Question{
		Kind: Origin, Promise: "The briefing is faithful to the research.", Failing: "mail",
		Lineage: []Entry{
			{Label: "note", Role: "researcher", Input: "Cover the metals market.", Output: summary.Source},
			{Label: "brief", Role: "summarizer", Consumes: []string{"note"}, Output: summary.Output},
			{Label: "mail", Role: "sender", Consumes: []string{"brief"}, Output: "Your briefing: " + summary.Output},
		},
	}

	goldClaim  = claimJSON("Gold rose 7%", "Gold fell 0.7%", Contradicted)
	ratesClaim = claimJSON("the bank held rates.", "left rates unchanged", Supported)
	halfTrue   = claimsJSON(goldClaim, ratesClaim)
)

func toJSON(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(data)
}

func claimJSON(text, quote string, verdict Verdict) json.RawMessage {
	if verdict == Supported {
		return faultJSON(text, quote, "", verdict)
	}
	return faultJSON(text, quote, text, verdict)
}

func faultJSON(text, quote, wrong string, verdict Verdict) json.RawMessage {
	return json.RawMessage(toJSON(map[string]any{
		"output_quote": text, "source_quote": quote, "reason": "Scripted.", "wrong_words": wrong, "verdict": verdict,
	}))
}

func claimsJSON(claims ...json.RawMessage) string {
	return toJSON(map[string]any{"claims": claims})
}

// chat is the body of a completion. Its zero fields take ordinary values.
type chat struct {
	model, finish string
	content       any
	refusal       string
	promptTokens  int
}

func (c chat) body() string {
	return toJSON(map[string]any{
		"model": cmp.Or(c.model, "judge"),
		"choices": []any{map[string]any{
			"finish_reason": cmp.Or(c.finish, "stop"),
			"message":       map[string]any{"role": "assistant", "content": c.content, "refusal": c.refusal},
		}},
		"usage": map[string]int{"prompt_tokens": cmp.Or(c.promptTokens, 600), "completion_tokens": 50},
	})
}

func (c chat) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	_, _ = io.WriteString(w, c.body())
}

func respond(status int, body string, headers ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(headers); i += 2 {
			w.Header().Set(headers[i], headers[i+1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

type received struct{ authorization, body string }

// endpoint plays its replies in order on loopback, and repeats the last.
type endpoint struct {
	url  string
	mu   sync.Mutex
	seen []received
}

func serve(t *testing.T, replies ...http.Handler) *endpoint {
	t.Helper()
	e := &endpoint{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		e.mu.Lock()
		e.seen = append(e.seen, received{r.Header.Get("Authorization"), string(body)})
		reply := replies[min(len(e.seen), len(replies))-1]
		e.mu.Unlock()
		r.Body = io.NopCloser(bytes.NewReader(body))
		reply.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	e.url = server.URL + "/v1"
	return e
}

func (e *endpoint) requests() []received {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.seen
}

var testOptions = Options{Getenv: func(string) string { return testKey }, RetryWait: time.Microsecond}

// seat always points at the loopback endpoint, whatever the provider.
func (e *endpoint) seat(t *testing.T, config SeatConfig) *Seat {
	t.Helper()
	config.Name, config.BaseURL, config.APIKeyEnv = "a", e.url, "TEST_KEY"
	config.Model = cmp.Or(config.Model, "judge")
	seat, err := NewSeat(config, testOptions)
	require.NoError(t, err)
	return seat
}

func abstention(t *testing.T, seat *Seat, q Question) *Abstention {
	t.Helper()
	answer, err := seat.Ask(t.Context(), q)
	var abstained *Abstention
	require.ErrorAs(t, err, &abstained)
	require.Zero(t, answer)
	return abstained
}
