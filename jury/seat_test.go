package jury

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEachPresetSendsTheOptionsThatItAccepts(t *testing.T) {
	const schema = `"response_format":"json_schema"`
	for _, c := range []struct {
		config SeatConfig
		want   string
	}{
		{SeatConfig{Provider: "openai"}, `"max_completion_tokens":8192,"temperature":0,` + schema},
		{SeatConfig{Provider: "openai", Model: "o3-mini"}, `"max_completion_tokens":8192,` + schema},
		{SeatConfig{Provider: "anthropic"}, `"max_tokens":8192,"temperature":0`},
		{SeatConfig{Provider: "gemini"}, `"max_tokens":8192,"temperature":0,` + schema},
		{SeatConfig{Provider: "openrouter"}, `"max_tokens":8192,"temperature":0,"plugins":[{"id":"context-compression","enabled":false}],` + schema},
		{SeatConfig{Provider: "ollama"}, `"max_tokens":1024,"temperature":0,` + schema},
		{SeatConfig{Provider: "llamacpp"}, `"max_tokens":1024,"temperature":0,` + schema},
		{SeatConfig{Provider: "vllm"}, `"max_tokens":2048,"temperature":0,` + schema},
		{SeatConfig{Model: "gpt-5"}, `"max_completion_tokens":2048,` + schema},
		{SeatConfig{NoTemperature: true, ResponseFormat: "json_object"}, `"max_tokens":2048,"response_format":"json_object"`},
		{SeatConfig{Model: "o1-local", Temperature: new(0.5), MaxTokensField: "max_tokens"}, `"max_tokens":2048,"temperature":0.5,` + schema},
	} {
		e := serve(t, chat{model: c.config.Model, content: halfTrue})
		_, err := e.seat(t, c.config).Ask(t.Context(), summary)
		require.NoError(t, err)
		request := e.requests()[0]
		assert.Equal(t, "Bearer "+testKey, request.authorization)
		assert.Contains(t, request.body, "Reply with one JSON object")

		var options map[string]any
		require.NoError(t, json.Unmarshal([]byte(request.body), &options))
		for _, common := range []string{"model", "messages", "stream"} {
			delete(options, common)
		}
		if format, ok := options["response_format"].(map[string]any); ok {
			options["response_format"] = format["type"]
		}
		assert.JSONEq(t, "{"+c.want+"}", toJSON(options), "%+v", c.config)
	}
}

func TestNoFailureIsAnAnswer(t *testing.T) {
	apiError := func(status int, fields string) http.Handler { return respond(status, `{"error":{`+fields+`}}`) }
	const sends = maxResends + 1
	for name, c := range map[string]struct {
		reply    http.Handler
		cause    Cause
		detail   string
		requests int
	}{
		"error in a 200":       {apiError(200, `"message":"upstream died","code":502`), Unavailable, "HTTP 502: upstream died", sends},
		"billing in a 200":     {apiError(200, `"message":"pay","code":402`), Billing, "needs credit", 1},
		"error in a choice":    {respond(200, `{"choices":[{"error":{"message":"lost"}}]}`), Unavailable, "lost", sends},
		"broken off":           {chat{content: halfTrue, finish: "error"}, Unavailable, "broke off", 1},
		"no choices":           {respond(200, `{"choices":[]}`), Unavailable, "not a chat completion", 1},
		"a web page":           {respond(200, "<html>\x1b[2J"), Unavailable, `"<html> [2J"`, 1},
		"refusal":              {chat{content: halfTrue, refusal: "I cannot."}, Refused, "I cannot.", 1},
		"refusal part":         {chat{content: []any{map[string]string{"type": "refusal"}}}, Refused, "declined", 1},
		"filtered reply":       {chat{content: halfTrue, finish: "content_filter"}, Refused, "content_filter", 1},
		"filtered question":    {apiError(400, `"message":"no","code":"content_filter"`), Refused, "filter", 1},
		"cut short":            {chat{content: halfTrue, finish: "length"}, InvalidReply, "maxTokens", 2},
		"tool call":            {chat{content: halfTrue, finish: "tool_calls"}, InvalidReply, "tool_calls", 2},
		"empty":                {chat{}, InvalidReply, "no valid reply in 2 tries", 2},
		"too large":            {respond(200, strings.Repeat(" ", maxReplyBytes+1)), InvalidReply, "larger than 2 MiB", 2},
		"array of errors":      {respond(400, `[{"error":{"code":400,"message":"bad field"}}]`), Misconfigured, "HTTP 400: bad field", 1},
		"bad key":              {apiError(401, `"message":"who?"`), Misconfigured, "apiKeyEnv", 1},
		"unknown model":        {respond(404, "not found"), Misconfigured, "HTTP 404: not found", 1},
		"status survives":      {respond(503, "warming up"), Unavailable, "HTTP 503: warming up", sends},
		"request timeout":      {respond(408, ""), Unavailable, "HTTP 408", sends},
		"overloaded":           {respond(529, ""), Unavailable, "HTTP 529", sends},
		"rate limit":           {apiError(429, `"message":"Quota exceeded; see your billing details"`), Unavailable, "HTTP 429", sends},
		"billing 429":          {apiError(429, `"message":"pay","type":"insufficient_quota"`), Billing, "needs credit", 1},
		"billing 400":          {apiError(400, `"message":"Your credit balance is too low"`), Billing, "needs credit", 1},
		"overflow as a 500":    {apiError(500, `"message":"no room","type":"exceed_context_size_error"`), TooLong, "does not fit", 1},
		"another model":        {chat{content: halfTrue, model: "judge-mini"}, WrongModel, `"judge-mini"`, 1},
		"prompt cut":           {chat{content: halfTrue, promptTokens: 100}, TooLong, "read 100 tokens", 1},
		"context full":         {chat{content: halfTrue, promptTokens: 8192}, TooLong, "filled", 1},
		"connection is closed": {http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }), Unavailable, "no reply", sends},
	} {
		t.Run(name, func(t *testing.T) {
			e := serve(t, c.reply)
			abstained := abstention(t, e.seat(t, SeatConfig{}), summary)
			assert.Equal(t, c.cause, abstained.Cause)
			assert.Equal(t, c.cause == Unavailable, abstained.Temporary())
			assert.Contains(t, abstained.Error(), c.detail)
			assert.Len(t, e.requests(), c.requests)
			require.NotEmpty(t, abstained.Exchanges)
			assert.Equal(t, e.requests()[0].body, abstained.Exchanges[0].Request)
			assert.NotEmpty(t, abstained.Exchanges[0].Problem)
		})
	}
}

func TestASeatRecoversAndTellsTheModelWhatWasWrong(t *testing.T) {
	parts := []map[string]string{{"type": "thinking", "text": "{}"}, {"type": "text", "text": halfTrue[:9]}, {"type": "text", "text": halfTrue[9:]}}
	e := serve(t, respond(500, ""), chat{content: claimsJSON(ratesClaim)}, chat{content: parts, model: "judge-2026-01-31"})
	answer, err := e.seat(t, SeatConfig{}).Ask(t.Context(), summary)
	require.NoError(t, err)
	assert.InDelta(t, 0.5, answer.Score, 0)
	assert.Equal(t, "judge-2026-01-31", answer.Model)
	assert.Equal(t, Tokens{Prompt: 1200, Completion: 100}, answer.Tokens)
	require.Len(t, answer.Exchanges, 2)
	assert.Contains(t, answer.Exchanges[0].Problem, "are in no claim")
	assert.Contains(t, e.requests()[2].body, "are in no claim")
	assert.NoError(t, Verify(summary, answer))
}

func TestServedAsNamesAFile(t *testing.T) {
	e := serve(t, chat{content: halfTrue, model: "/models/ggml-model.gguf"})
	_, err := e.seat(t, SeatConfig{Provider: "llamacpp", ServedAs: "ggml-model.gguf"}).Ask(t.Context(), summary)
	assert.NoError(t, err)
}

func TestEvidenceIsNeverCut(t *testing.T) {
	long := edited(summary, func(q *Question) { q.Source += strings.Repeat(" Silver was flat.", 1200) })
	e := serve(t, chat{content: halfTrue, promptTokens: 4096})
	ungradable := abstention(t, e.seat(t, SeatConfig{Provider: "ollama"}), edited(tone, func(q *Question) { q.Source = long.Source }))
	assert.Equal(t, TooLong, ungradable.Cause)
	assert.Contains(t, ungradable.Detail, "a grade is of the whole")
	assert.Empty(t, e.requests())

	abstained := abstention(t, e.seat(t, SeatConfig{Provider: "ollama", ContextTokens: 32768}), long)
	assert.Equal(t, TooLong, abstained.Cause)
	assert.Contains(t, abstained.Detail, "read 4096 tokens")
	assert.Equal(t, Tokens{4096, 50}, abstained.Tokens)

	halved := serve(t, chat{content: halfTrue, promptTokens: 8192/2 + 2})
	assert.Equal(t, TooLong, abstention(t, halved.seat(t, SeatConfig{Provider: "ollama", ContextTokens: 32768}), long).Cause)
}

func TestEmptyOutputIsDecidedInCode(t *testing.T) {
	e := serve(t, chat{content: halfTrue})
	for _, q := range []Question{summary, tone} {
		for _, q.Output = range []string{"", " \n\u200b", ":", "{}"} {
			answer, err := e.seat(t, SeatConfig{}).Ask(t.Context(), q)
			require.NoError(t, err)
			assert.Zero(t, answer.Score)
			require.NoError(t, Verify(q, answer))
		}
	}
	assert.Empty(t, e.requests())
}

func TestRetryAfter(t *testing.T) {
	for header, timeout := range map[string]time.Duration{"600": time.Hour, "25": 20 * time.Second} {
		e := serve(t, respond(529, "", "Retry-After", header))
		abstained := abstention(t, e.seat(t, SeatConfig{Timeout: timeout}), summary)
		assert.True(t, abstained.Temporary())
		assert.Equal(t, header, fmt.Sprint(abstained.RetryAfter.Seconds()))
		assert.Len(t, e.requests(), 1, "a wait past the cap or the deadline is left to the caller")
	}
	assert.Equal(t, 7*time.Second, (&call{retryAfter: 7 * time.Second}).backoff(time.Second, maxRetryWait, 1, nil))
	assert.InDelta(t, 2.25, (&call{}).backoff(time.Second, maxRetryWait, 1, nil).Seconds(), 0.25)

	now := time.Date(2026, 4, 1, 0, 0, 0, 0, time.UTC)
	for header, want := range map[string]time.Duration{
		"": 0, "-5": 0, "soon": 0, "99999999999999999999": time.Hour,
		"Wed, 01 Apr 2026 00:00:09 GMT": 9 * time.Second, "Tue, 31 Mar 2026 00:00:00 GMT": 0,
	} {
		assert.Equal(t, want, parseRetryAfter(header, now), header)
	}
}

func TestASilentEndpointTimesOut(t *testing.T) {
	e := serve(t, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }))
	abstained := abstention(t, e.seat(t, SeatConfig{Timeout: 10 * time.Millisecond}), summary)
	assert.True(t, abstained.Temporary())
	assert.Contains(t, abstained.Detail, "timeout of 10ms")

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := e.seat(t, SeatConfig{}).Ask(ctx, summary)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestRedirectsAreNotFollowed(t *testing.T) {
	elsewhere := serve(t, chat{content: halfTrue})
	e := serve(t, respond(307, chat{content: halfTrue}.body(), "Location", elsewhere.url))
	assert.Equal(t, Misconfigured, abstention(t, e.seat(t, SeatConfig{}), summary).Cause)
	assert.Empty(t, elsewhere.requests())
}

func TestAnEchoedKeyIsRedacted(t *testing.T) {
	const tail = "0123456789abcdef"
	echo := strings.Join([]string{
		testKey, url.QueryEscape(testKey), strings.ReplaceAll(testKey, "/", `\/`), strings.ReplaceAll(testKey, "-", `\u002D`),
	}, " ")
	for _, reply := range []http.Handler{
		respond(401, `{"error":{"message":"wrong key `+echo+`"}}`),
		respond(500, strings.Repeat("x", 280)+echo),
		respond(302, "", "Location", "http://127.0.0.1/%zz"+testKey),
		chat{content: echo},
		chat{content: halfTrue, model: echo},
		chat{content: strings.ReplaceAll(halfTrue, "Scripted.", echo)},
	} {
		seat := serve(t, reply).seat(t, SeatConfig{})
		answer, err := seat.Ask(t.Context(), summary)
		shown := fmt.Sprintf("%v %s %s %+v", err, toJSON(err), toJSON(answer), seat)
		assert.NotContains(t, shown, tail[:6])
		if err == nil {
			assert.Contains(t, answer.Claims[0].Reason, "[redacted]")
			require.NoError(t, Verify(summary, answer))
		}
	}

	e := serve(t, chat{content: halfTrue})
	abstained := abstention(t, e.seat(t, SeatConfig{}), edited(summary, func(q *Question) { q.Source += testKey }))
	assert.Contains(t, abstained.Detail, "replace the key")
	assert.Empty(t, e.requests())
}

func TestNewSeatChecksTheKey(t *testing.T) {
	config := SeatConfig{Name: "a", Model: "m", BaseURL: "http://127.0.0.1:9/v1", APIKeyEnv: "TEST_KEY"}
	for value, want := range map[string]string{" ": "TEST_KEY is not set", "abc123": "shorter than 8", testKey + "\nmore": "other than one API key"} {
		t.Setenv("TEST_KEY", value)
		_, err := NewSeat(config, Options{})
		require.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "123")
	}
}

func TestAModelIsAskedAgainOnlyWhileItMayReplyDifferently(t *testing.T) {
	empty, noClaims := chat{}, chat{content: "{}"}
	assert.Len(t, abstention(t, serve(t, empty).seat(t, SeatConfig{}), summary).Exchanges, 2)
	assert.Len(t, abstention(t, serve(t, empty, noClaims, empty).seat(t, SeatConfig{}), summary).Exchanges, maxTries)
	assert.Len(t, abstention(t, serve(t, empty).seat(t, SeatConfig{NoTemperature: true}), summary).Exchanges, maxTries)
}
