package jury

import (
	"cmp"
	"errors"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/yamldoc"
)

// fileFormat is the version of the jury file. A file may leave it out.
const fileFormat = 1

// credentialKey also matches "apiKey:VALUE" with no space, which YAML reads as one key.
var credentialKey = regexp.MustCompile(`(?i)^(api[-_]?key|key|token|secret|password|authorization)($|[^a-z])`)

// ParseConfig reads a jury file, in YAML or JSON, and fills in every default. name is used in errors,
// which begin "name:line:column:". It reads no API key: [NewSeat] does.
func ParseConfig(name string, data []byte) (Config, error) {
	doc, err := yamldoc.Parse(name, data)
	if err != nil {
		return Config{}, err
	}
	if format, found := doc.Root.Find("jury", "format"); found && format.Int(fileFormat) != fileFormat {
		format.Errorf("it has format %d, and this program reads jury files of format %d", format.Int(fileFormat), fileFormat)
		return Config{}, doc.Err()
	}
	root := readKeys(doc.Root, "jury")["jury"]
	keys := readKeys(root, "format", "threshold", "seats")
	config := Config{Threshold: readCount(keys["threshold"])}
	seats := keys["seats"].List()
	for _, seat := range seats {
		config.Seats = append(config.Seats, readSeat(seat))
	}
	if err := doc.Err(); err != nil {
		return Config{}, err
	}
	config, invalid := config.resolve()
	if invalid != nil {
		owner := cmp.Or(root, doc.Root)
		if invalid.seat > 0 {
			owner = seats[invalid.seat-1]
		}
		nearest, _ := owner.Find(invalid.key)
		return Config{}, yamldoc.Problems{{File: name, Position: nearest.Position(), Message: invalid.message}}
	}
	return config, nil
}

func readSeat(node *yamldoc.Node) SeatConfig {
	keys := readKeys(node, "name", "provider", "baseUrl", "model", "servedAs", "apiKeyEnv",
		"contextTokens", "maxTokens", "maxTokensField", "timeout", "temperature", "responseFormat", "caseTokens", "dayTokens")
	text := func(key string) string { return strings.TrimSpace(keys[key].Text()) }
	seat := SeatConfig{
		Name:           text("name"),
		Provider:       text("provider"),
		BaseURL:        text("baseUrl"),
		Model:          text("model"),
		ServedAs:       text("servedAs"),
		APIKeyEnv:      text("apiKeyEnv"),
		ContextTokens:  readCount(keys["contextTokens"]),
		MaxTokens:      readCount(keys["maxTokens"]),
		MaxTokensField: strings.ToLower(text("maxTokensField")),
		Timeout:        yamldoc.Value(keys["timeout"], 0, parseTimeout),
		ResponseFormat: strings.ToLower(text("responseFormat")),
		CaseTokens:     readCount(keys["caseTokens"]),
		DayTokens:      readCount(keys["dayTokens"]),
	}
	seat.Temperature = yamldoc.Value(keys["temperature"], nil, parseTemperature)
	seat.NoTemperature = keys["temperature"] != nil && seat.Temperature == nil
	return seat
}

// readKeys reads a mapping, and refuses a key that would hold a credential without showing it.
func readKeys(node *yamldoc.Node, known ...string) yamldoc.Mapping {
	entries := node.Entries()
	for _, entry := range entries {
		if credentialKey.MatchString(entry.Key.Text()) {
			entry.Key.Errorf("an API key never goes in this file: put it in an environment variable, and name that in the seat's apiKeyEnv")
			return nil
		}
	}
	if len(entries) == 0 {
		return nil
	}
	return node.Map(known...)
}

// readCount refuses a written 0, which would silently mean the default.
func readCount(node *yamldoc.Node) int {
	return yamldoc.Value(node, 0, func(text string) (int, error) {
		count, err := strconv.Atoi(text)
		if err != nil || count <= 0 {
			return 0, errors.New("expected a whole number above 0, in digits only")
		}
		return count, nil
	})
}

func parseTimeout(text string) (time.Duration, error) {
	timeout, err := units.ParseDuration(text)
	if err == nil && timeout == 0 {
		return 0, errors.New("expected a duration above 0, such as 120s")
	}
	return timeout, err
}

// parseTemperature returns nil for "none".
func parseTemperature(text string) (*float64, error) {
	if strings.EqualFold(text, "none") {
		return nil, nil
	}
	temperature, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return nil, errors.New("expected a number from 0 to 2, or none")
	}
	return &temperature, nil
}
