package jury

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// detour takes every request to a loopback endpoint, and notes where it was meant to go.
type detour struct {
	to    *endpoint
	meant string
}

func (d *detour) RoundTrip(request *http.Request) (*http.Response, error) {
	d.meant = request.Method + " " + request.URL.String()
	request = request.Clone(request.Context())
	var err error
	if request.URL, err = url.Parse(d.to.url); err != nil {
		return nil, err
	}
	return http.DefaultTransport.RoundTrip(request)
}

func TestEachPresetHasItsProvidersAddressKeyAndModelNames(t *testing.T) {
	cases := map[string]struct{ base, variable, asked, served string }{
		"openai":     {"https://api.openai.com/v1", "OPENAI_API_KEY", "gpt-4.1", "gpt-4.1-2025-04-14"},
		"anthropic":  {"https://api.anthropic.com/v1", "ANTHROPIC_API_KEY", "claude-sonnet-4-5", "claude-sonnet-4-5-20250929"},
		"gemini":     {"https://generativelanguage.googleapis.com/v1beta/openai", "GEMINI_API_KEY", "gemini-2.5-flash", "models/gemini-2.5-flash"},
		"openrouter": {"https://openrouter.ai/api/v1", "OPENROUTER_API_KEY", "qwen/qwen3-32b:free", "qwen/qwen3-32b"},
		"ollama":     {"http://127.0.0.1:11434/v1", "", "qwen2.5", "qwen2.5:latest"},
		"llamacpp":   {"http://127.0.0.1:8080/v1", "", "qwen2.5:7b", "/models/Qwen2.5-7B-Instruct-Q4_K_M.gguf"},
		"vllm":       {"http://127.0.0.1:8000/v1", "", "Qwen/Qwen2.5-7B-Instruct", "Qwen/Qwen2.5-7B-Instruct"},
	}
	require.Len(t, cases, len(presets))
	for provider, c := range cases {
		via := &detour{to: serve(t, chat{model: c.served, content: halfTrue})}
		seat, err := NewSeat(SeatConfig{Name: "a", Provider: provider, Model: c.asked},
			Options{Transport: via, Getenv: func(name string) string { return "key-in-" + name }})
		require.NoError(t, err)
		answer, err := seat.Ask(t.Context(), summary)
		require.NoError(t, err, provider)
		assert.Equal(t, c.served, answer.Model)
		assert.Equal(t, "POST "+c.base+"/chat/completions", via.meant)
		assert.Equal(t, c.variable, strings.TrimPrefix(via.to.requests()[0].authorization, "Bearer key-in-"), provider)
	}
}

func TestNoTemperatureGoesToAModelThatRefusesOne(t *testing.T) {
	for model, takes := range map[string]bool{
		"claude-3-5-haiku-latest": true, "claude-sonnet-4-20250514": true, "claude-sonnet-4-5": true, "anthropic/claude-opus-4.6": true,
		"claude-opus-4-7": false, "anthropic/claude-opus-4.8": false, "claude-sonnet-5": false, "openai/gpt-5": false, "openai/gpt-oss-20b": true,
	} {
		e := serve(t, chat{model: model, content: halfTrue})
		_, err := e.seat(t, SeatConfig{Model: model}).Ask(t.Context(), summary)
		require.NoError(t, err)
		assert.Equal(t, takes, strings.Contains(e.requests()[0].body, `"temperature":0`), model)
	}
}

func TestEachProvidersWayOfSayingNo(t *testing.T) {
	says := func(status int, message string) http.Handler {
		return respond(status, toJSON(map[string]any{"error": map[string]any{"code": status, "message": message}}))
	}
	for name, c := range map[string]struct {
		reply http.Handler
		cause Cause
	}{
		"Anthropic, too long":        {says(400, "prompt is too long: 210000 tokens > 200000 maximum"), TooLong},
		"Anthropic, spending limit":  {says(400, "You have reached your specified API usage limits."), Billing},
		"Gemini, too long":           {respond(400, `[{"error":{"message":"The input token count exceeds the maximum number of tokens allowed"}}]`), TooLong},
		"Gemini, filtered":           {chat{finish: "content_filter: PROHIBITED_CONTENT"}, Refused},
		"OpenRouter, moderated":      {says(403, "m requires moderation on OpenAI. Your input was flagged."), Refused},
		"OpenRouter, another vendor": {chat{model: "other/judge", content: halfTrue}, WrongModel},
		"Ollama, too long":           {respond(400, `{"error":{"message":"the prompt is longer than the context length currently available to the model"}}`), TooLong},
		"vLLM, too long":             {respond(400, `{"object":"error","message":"The decoder prompt is longer than the maximum model length of 8192."}`), TooLong},
		"vLLM, no room to reply":     {says(400, "However, the model's context length is only 8192 tokens."), TooLong},
	} {
		e := serve(t, c.reply)
		assert.Equal(t, c.cause, abstention(t, e.seat(t, SeatConfig{Model: "vendor/judge"}), summary).Cause, name)
		assert.Len(t, e.requests(), 1, name)
	}
}

func TestAServerThatEnforcesNoFormatGetsNoVoteFromIt(t *testing.T) {
	verdict := `"verdict":"contradicted"`
	require.Contains(t, halfTrue, verdict)
	for content, valid := range map[string]bool{
		"<think>Perhaps " + claimsJSON(ratesClaim) + "</think>\n```json\n" + halfTrue + "\n```": true,

		"The output is half true.":                                              false,
		"The evidence says " + halfTrue + ". I deny it.":                        false,
		halfTrue + "\n" + halfTrue:                                              false,
		strings.Replace(halfTrue, verdict, verdict+`,"verdict":"supported"`, 1): false,
		strings.Replace(halfTrue, verdict, verdict+`,"Verdict":"supported"`, 1): false,
		strings.Replace(halfTrue, verdict, verdict+`,"score":1`, 1):             false,
	} {
		_, err := serve(t, chat{content: content}).seat(t, SeatConfig{Provider: "llamacpp"}).Ask(t.Context(), summary)
		assert.Equal(t, valid, err == nil, "%s: %v", content, err)
	}
}

func TestTheSchemaOnTheWireHasReasonsBeforeTheVerdict(t *testing.T) {
	for last, q := range map[string]Question{`"verdict":`: summary, `"grade":`: tone, `"origin":`: blame} {
		e := serve(t, respond(401, ""))
		require.Equal(t, Misconfigured, abstention(t, e.seat(t, SeatConfig{}), q).Cause)
		var request struct {
			Format json.RawMessage `json:"response_format"`
		}
		require.NoError(t, json.Unmarshal([]byte(e.requests()[0].body), &request))
		before, _, found := strings.Cut(string(request.Format), last)
		assert.True(t, found && strings.Contains(before, `"reason`), "%s", request.Format)
	}
}
