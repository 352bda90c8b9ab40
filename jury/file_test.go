package jury

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const juryFile = `jury:
  seats:
    - {name: a, provider: OpenAI, model: gpt-4.1}
    - {name: b, provider: ollama, model: "qwen2.5:7b", contextTokens: 32768, temperature: 0.2}
    - {name: c, baseUrl: "http://127.0.0.1:8080/v1/", model: m, timeout: 90s, temperature: none, maxTokens: 500, caseTokens: 9000, dayTokens: 8000}
`

func TestParseConfigFillsInDefaults(t *testing.T) {
	want := Config{Threshold: 2, Seats: []SeatConfig{
		{
			Name: "a", Provider: "openai", BaseURL: "https://api.openai.com/v1", Model: "gpt-4.1", APIKeyEnv: "OPENAI_API_KEY",
			ContextTokens: 128_000, MaxTokens: 8192, MaxTokensField: "max_completion_tokens",
			Timeout: 2 * time.Minute, Temperature: new(0.0), ResponseFormat: "json_schema",
			CaseTokens: 2_000_000, DayTokens: 10_000_000,
		},
		{
			Name: "b", Provider: "ollama", BaseURL: "http://127.0.0.1:11434/v1", Model: "qwen2.5:7b",
			ContextTokens: 32768, MaxTokens: 8192, MaxTokensField: "max_tokens",
			Timeout: 5 * time.Minute, Temperature: new(0.2), ResponseFormat: "json_schema",
			CaseTokens: 2_000_000, DayTokens: 10_000_000,
		},
		{
			Name: "c", BaseURL: "http://127.0.0.1:8080/v1", Model: "m",
			ContextTokens: 8192, MaxTokens: 500, MaxTokensField: "max_tokens",
			Timeout: 90 * time.Second, NoTemperature: true, ResponseFormat: "json_schema",
			CaseTokens: 9000, DayTokens: 8000,
		},
	}}
	for _, file := range []string{juryFile, "\ufeff" + strings.ReplaceAll(juryFile, "\n", "\r\n\r\n")} {
		config, err := ParseConfig("jury.yaml", []byte(file))
		require.NoError(t, err)
		assert.Equal(t, want, config)
	}
}

func TestParseConfigNamesThePlaceAndNeverTheKey(t *testing.T) {
	seat := func(lines ...string) string {
		return "jury:\n  seats:\n    - name: a\n      model: m\n      " + strings.Join(lines, "\n      ") + "\n"
	}
	const local, one = "provider: ollama", "    - {name: a, provider: ollama, model: m}\n"
	for _, c := range []struct{ file, want string }{
		{seat(local, "apiKey: "+testKey), "6:7: an API key never goes in this file"},
		{seat(local, "api_key: "+testKey), "6:7: an API key never"},
		{"jury:\n  seats: [{name: a, apiKey:" + testKey + "}]", "2:21: an API key never"},
		{"jury:\n  token: " + testKey, "2:3: an API key never"},
		{seat(local, "apiKeyEnv: "+testKey), "6:18: apiKeyEnv must be the name"},
		{seat("baseUrl: http://me:" + testKey + "@127.0.0.1/v1"), "5:16: baseUrl must hold no credentials"},
		{seat("baseUrl: http://127.0.0.1/v1?key=" + testKey), "5:16: baseUrl must hold no credentials"},
		{seat("baseUrl: http://me:" + testKey + "%zz"), "5:16: baseUrl must be an http"},
		{seat("baseUrl: localhost:8080"), "5:16: baseUrl must be an http"},
		{seat("baseUrl: http://127.0.0.1/v1/chat/completions"), "5:16: baseUrl must end before"},
		{seat("timeout: 5s"), "3:7: a seat needs a provider or a baseUrl"},
		{seat("provider: olama"), "5:17: unknown provider: use one of anthropic,"},
		{seat(local, "contextToken: 9000"), `6:7: unknown key "contextToken": did you mean "contextTokens"?`},
		{seat(local, "contextTokens: 32k"), "6:22: contextTokens: expected a whole number"},
		{seat(local, "contextTokens: 100"), "6:22: contextTokens must be from"},
		{seat(local, "maxTokens: 4096"), "6:18: maxTokens must be above 0 and below contextTokens (4096)"},
		{seat(local, "caseTokens: 1024"), "6:19: caseTokens must be above maxTokens (1024)"},
		{seat(local, "dayTokens: 5"), "6:18: dayTokens must be above maxTokens (1024)"},
		{seat(local, "maxTokensField: length"), "6:23: maxTokensField must be"},
		{seat(local, "responseFormat: xml"), "6:23: responseFormat must be"},
		{seat(local, "timeout: 0s"), "6:16: timeout: expected a duration above 0"},
		{seat(local, "temperature: NaN"), "6:20: temperature must be"},
		{seat(local, "temperature: cold"), "6:20: temperature: expected a number"},
		{"jury:\n  seats:\n    - {name: a, provider: ollama}", "3:7: a seat needs a model"},
		{"jury:\n  seats:\n    - {model: m, provider: ollama}", "3:7: a seat needs a name"},
		{"jury:\n  seats:\n" + one + one, `4:14: another seat is named "a"`},
		{"jury:\n  seats:\n" + strings.Repeat(one, 10), "3:5: a jury has from 1 to 9 seats, not 10"},
		{"jury:\n  threshold: 1\n  seats:\n" + one + one, "2:14: the threshold must be above half"},
		{"jury:\n  threshold: 2\n  seats:\n" + one, "2:14: the threshold must be above half"},
		{"jury:\n  threshold: 0\n  seats:\n" + one, "2:14: threshold: expected a whole number above 0"},
		{"jury:\n  format: 2\n  novelty: 1", "2:11: format: it has format 2, and this program reads jury files of format 1"},
		{"jury:\n", "1:1: a jury has from 1 to 9 seats, not 0"},
		{"seats: []", `1:1: unknown key "seats"`},
	} {
		_, err := ParseConfig("jury.yaml", []byte(c.file))
		require.ErrorContains(t, err, "jury.yaml:"+c.want, c.file)
		assert.NotContains(t, err.Error(), testKey)
	}
}

func TestAProvidersKeyStaysWithItsAddress(t *testing.T) {
	config, err := ParseConfig("j", []byte(`{"jury": {"seats": [{"name": "a", "provider": "openai", "model": "m", "baseUrl": "http://127.0.0.1:9/v1"}]}}`))
	require.NoError(t, err)
	assert.Empty(t, config.Seats[0].APIKeyEnv)
}

func TestExampleFilesSeatThreeFamilies(t *testing.T) {
	for _, name := range []string{"jury.hosted.yaml", "jury.ollama.yaml"} {
		data, err := os.ReadFile(filepath.Join("..", "examples", name))
		require.NoError(t, err)
		config, err := ParseConfig(name, data)
		require.NoError(t, err)
		families := map[string]bool{}
		for _, seat := range config.Seats {
			families[Family(seat.Model)] = true
		}
		assert.Len(t, families, 3, name)
	}
}

func FuzzParseConfig(f *testing.F) {
	for _, seed := range []string{juryFile, "jury: [a]", "jury: {seats: x}", "jury: {seats: [~]}", "~"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		config, err := ParseConfig("j", data)
		if err != nil {
			assert.Regexp(t, `^j:\d+:\d+: `, err.Error())
			return
		}
		again, invalid := config.resolve()
		require.Nil(t, invalid)
		assert.Equal(t, config, again)
		assert.Greater(t, 2*config.Threshold, len(config.Seats))
	})
}
