package jury

import (
	"cmp"
	"regexp"
	"strings"
	"time"

	"github.com/sashabaranov/go-openai"
)

const (
	fieldMaxTokens           = "max_tokens"
	fieldMaxCompletionTokens = "max_completion_tokens"

	formatSchema = "json_schema"
	formatObject = "json_object"
	formatNone   = "none"
)

// preset is a provider's address, and the options that it accepts.
type preset struct {
	baseURL        string
	apiKeyEnv      string
	contextTokens  int
	timeout        time.Duration
	maxTokensField string
	responseFormat string
}

const hostedTimeout, localTimeout = 2 * time.Minute, 5 * time.Minute

var presets = map[string]preset{
	"openai":     {"https://api.openai.com/v1", "OPENAI_API_KEY", 128_000, hostedTimeout, fieldMaxCompletionTokens, formatSchema},
	"anthropic":  {"https://api.anthropic.com/v1", "ANTHROPIC_API_KEY", 200_000, hostedTimeout, fieldMaxTokens, formatNone},
	"gemini":     {"https://generativelanguage.googleapis.com/v1beta/openai", "GEMINI_API_KEY", 128_000, hostedTimeout, fieldMaxTokens, formatSchema},
	"openrouter": {"https://openrouter.ai/api/v1", "OPENROUTER_API_KEY", 32_768, hostedTimeout, fieldMaxTokens, formatSchema},
	"ollama":     {"http://127.0.0.1:11434/v1", "", 4096, localTimeout, fieldMaxTokens, formatSchema},
	"llamacpp":   {"http://127.0.0.1:8080/v1", "", 4096, localTimeout, fieldMaxTokens, formatSchema},
	"vllm":       {"http://127.0.0.1:8000/v1", "", 8192, localTimeout, fieldMaxTokens, formatSchema},
}

// noPreset serves a seat that names only a baseUrl.
var noPreset = preset{"", "", 8192, hostedTimeout, fieldMaxTokens, formatSchema}

// openAIReasoning matches the models that refuse both a temperature and max_tokens, wherever they are served.
var openAIReasoning = regexp.MustCompile(`^(o\d|gpt-[5-9])`)

// earlyClaude matches the Claude models, up to 4.6, that are known to take a temperature.
var earlyClaude = regexp.MustCompile(`^claude-(3|[a-z]+-4($|-\d{8}|[-.][0-6]\b))`)

func refusesTemperature(model string) bool {
	model = baseName(model)
	return openAIReasoning.MatchString(model) || strings.HasPrefix(model, "claude-") && !earlyClaude.MatchString(model)
}

// withDefaults fills in what the seat leaves to its provider.
func (c SeatConfig) withDefaults(p preset) SeatConfig {
	c.BaseURL = cmp.Or(c.BaseURL, p.baseURL)
	// A provider's key goes to another address only when the seat names its variable.
	if c.BaseURL == p.baseURL {
		c.APIKeyEnv = cmp.Or(c.APIKeyEnv, p.apiKeyEnv)
	}
	if openAIReasoning.MatchString(c.Model) {
		p.maxTokensField = fieldMaxCompletionTokens
	}
	if c.Temperature == nil && !c.NoTemperature {
		if c.NoTemperature = refusesTemperature(c.Model); !c.NoTemperature {
			c.Temperature = new(float64)
		}
	}
	c.ContextTokens = cmp.Or(c.ContextTokens, p.contextTokens)
	c.MaxTokens = cmp.Or(c.MaxTokens, min(c.ContextTokens/4, 8192))
	c.CaseTokens = cmp.Or(c.CaseTokens, defaultCaseTokens)
	c.DayTokens = cmp.Or(c.DayTokens, defaultDayTokens)
	c.Timeout = cmp.Or(c.Timeout, p.timeout)
	c.MaxTokensField = cmp.Or(c.MaxTokensField, p.maxTokensField)
	c.ResponseFormat = cmp.Or(c.ResponseFormat, p.responseFormat)
	return c
}

// requestOptions are the fields that the seat adds to each request. There is no seed, which some models refuse.
func (c SeatConfig) requestOptions() map[string]any {
	options := map[string]any{c.MaxTokensField: c.MaxTokens}
	if c.Temperature != nil {
		options["temperature"] = *c.Temperature
	}
	if c.Provider == "openrouter" {
		// OpenRouter may otherwise drop the middle of a long prompt.
		options["plugins"] = []map[string]any{{"id": "context-compression", "enabled": false}}
	}
	return options
}

func (c SeatConfig) responseFormat(p prompt) *openai.ChatCompletionResponseFormat {
	switch c.ResponseFormat {
	case formatSchema:
		return &openai.ChatCompletionResponseFormat{
			Type:       openai.ChatCompletionResponseFormatTypeJSONSchema,
			JSONSchema: &openai.ChatCompletionResponseFormatJSONSchema{Name: string(p.kind), Schema: p.schema, Strict: true},
		}
	case formatObject:
		return &openai.ChatCompletionResponseFormat{Type: openai.ChatCompletionResponseFormatTypeJSONObject}
	default:
		return nil
	}
}
