package jury

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"
)

const (
	maxSeats         = 9
	minContextTokens = 1024
	maxContextTokens = 100_000_000

	defaultCaseTokens = 2_000_000
	defaultDayTokens  = 10_000_000
)

// Config is a jury file.
type Config struct {
	// Threshold is how many seats must agree: more than half of them. 0 means a bare majority.
	Threshold int
	Seats     []SeatConfig
}

// SeatConfig describes one seat. A zero field takes its provider's default. It never holds a key.
type SeatConfig struct {
	Name string
	// Provider is openai, anthropic, gemini, openrouter, ollama, llamacpp or vllm. Without one, BaseURL is needed.
	Provider string
	BaseURL  string
	Model    string
	// ServedAs is another name under which the endpoint may report Model.
	ServedAs string
	// APIKeyEnv names the environment variable that holds the key.
	APIKeyEnv string

	// ContextTokens is the context that the server really gives the model, for question and reply together.
	ContextTokens int
	// MaxTokens limits a reply, and MaxTokensField says how: "max_tokens" or "max_completion_tokens".
	MaxTokens      int
	MaxTokensField string
	// Timeout limits each try.
	Timeout time.Duration
	// Temperature is 0 by default. NoTemperature sends none, for models that refuse it.
	Temperature   *float64
	NoTemperature bool
	// ResponseFormat is "json_schema", "json_object" or "none". The prompt states the format in any case.
	ResponseFormat string

	// CaseTokens and DayTokens are the seat's [Budget].
	CaseTokens int
	DayTokens  int
}

// settingError is a fault in a configuration, with enough to find it in a file.
type settingError struct {
	seat    int // counted from 1, or 0 for the jury as a whole
	key     string
	message string
}

func (e *settingError) Error() string {
	if e.seat > 0 {
		return fmt.Sprintf("seat %d: %s", e.seat, e.message)
	}
	return e.message
}

func badSetting(key, format string, args ...any) *settingError {
	return &settingError{key: key, message: fmt.Sprintf(format, args...)}
}

// resolve checks the jury and fills in its defaults.
func (c Config) resolve() (Config, *settingError) {
	count := len(c.Seats)
	if count == 0 || count > maxSeats {
		return c, badSetting("seats", "a jury has from 1 to %d seats, not %d", maxSeats, count)
	}
	majority := count/2 + 1
	c.Threshold = cmp.Or(c.Threshold, majority)
	if c.Threshold < majority || c.Threshold > count {
		return c, badSetting("threshold", "the threshold must be above half of the %d seats: from %d to %d", count, majority, count)
	}
	seats := make([]SeatConfig, 0, count)
	for i, seat := range c.Seats {
		seat, invalid := seat.resolve()
		if invalid == nil && slices.ContainsFunc(seats, func(other SeatConfig) bool { return other.Name == seat.Name }) {
			invalid = badSetting("name", "another seat is named %q", seat.Name)
		}
		if invalid != nil {
			invalid.seat = i + 1
			return c, invalid
		}
		seats = append(seats, seat)
	}
	c.Seats = seats
	return c, nil
}

var (
	seatName = regexp.MustCompile(`^[\pL\pN][\pL\pN ._-]{0,63}$`)
	// Capitals only: a key that is pasted here by mistake almost always has small letters or a dash.
	variableName = regexp.MustCompile(`^[A-Z_][A-Z0-9_]{0,127}$`)
)

// resolve checks the seat and fills in its defaults. No message shows a value that could be a key.
func (c SeatConfig) resolve() (SeatConfig, *settingError) {
	c.Provider = strings.ToLower(c.Provider)
	c.BaseURL = strings.TrimRight(c.BaseURL, "/")
	p, known := presets[c.Provider]
	if c.Provider == "" {
		p = noPreset
	} else if !known {
		return c, badSetting("provider", "unknown provider: use one of %s, or leave it out and set baseUrl",
			strings.Join(slices.Sorted(maps.Keys(presets)), ", "))
	}
	c = c.withDefaults(p)
	switch {
	case !seatName.MatchString(c.Name):
		return c, badSetting("name", "a seat needs a name of up to 64 letters, digits, spaces, dots, dashes and underscores")
	case c.Model == "" || c.Model != excerpt(c.Model, 512):
		return c, badSetting("model", "a seat needs a model, on one line")
	case c.BaseURL == "":
		return c, badSetting("baseUrl", "a seat needs a provider or a baseUrl")
	case c.APIKeyEnv != "" && !variableName.MatchString(c.APIKeyEnv):
		return c, badSetting("apiKeyEnv", "apiKeyEnv must be the name of an environment variable in capitals, such as OPENAI_API_KEY, and never the key itself")
	case c.ContextTokens < minContextTokens || c.ContextTokens > maxContextTokens:
		return c, badSetting("contextTokens", "contextTokens must be from %d to %d", minContextTokens, maxContextTokens)
	case c.MaxTokens < 0 || c.MaxTokens >= c.ContextTokens:
		return c, badSetting("maxTokens", "maxTokens must be above 0 and below contextTokens (%d)", c.ContextTokens)
	case c.MaxTokensField != fieldMaxTokens && c.MaxTokensField != fieldMaxCompletionTokens:
		return c, badSetting("maxTokensField", "maxTokensField must be %s or %s", fieldMaxTokens, fieldMaxCompletionTokens)
	case c.CaseTokens <= c.MaxTokens:
		return c, badSetting("caseTokens", "caseTokens must be above maxTokens (%d), or it pays for no request", c.MaxTokens)
	case c.DayTokens <= c.MaxTokens:
		return c, badSetting("dayTokens", "dayTokens must be above maxTokens (%d), or it pays for no request", c.MaxTokens)
	case c.Timeout < 0:
		return c, badSetting("timeout", "timeout must be above 0")
	case c.Temperature != nil && (c.NoTemperature || !(*c.Temperature >= 0 && *c.Temperature <= 2)):
		return c, badSetting("temperature", "temperature must be a number from 0 to 2, or none")
	case !slices.Contains([]string{formatSchema, formatObject, formatNone}, c.ResponseFormat):
		return c, badSetting("responseFormat", "responseFormat must be %s, %s or %s", formatSchema, formatObject, formatNone)
	}
	return c, checkBaseURL(c.BaseURL)
}

func checkBaseURL(text string) *settingError {
	address, err := url.Parse(text)
	switch {
	case strings.ContainsAny(text, "@?#"):
		return badSetting("baseUrl", "baseUrl must hold no credentials, query or fragment: put a key in an environment variable, and name that in apiKeyEnv")
	case err != nil || (address.Scheme != "http" && address.Scheme != "https") || address.Hostname() == "":
		return badSetting("baseUrl", "baseUrl must be an http or https address, such as http://127.0.0.1:8080/v1")
	case strings.HasSuffix(address.Path, "/chat/completions"):
		return badSetting("baseUrl", "baseUrl must end before /chat/completions")
	}
	return nil
}
