package jury

import (
	"fmt"
	"regexp"
	"strings"
)

// A shorter key could not be redacted without damaging ordinary words in the evidence.
const minKeyLength, maxKeyLength = 8, 4096

// secret finds an API key in text. The zero value finds nothing.
type secret struct {
	spellings *regexp.Regexp
}

// readKey reads the key in an environment variable. Its errors never show the value.
func readKey(getenv func(string) string, variable string) (string, error) {
	if variable == "" {
		return "", nil
	}
	key := strings.TrimSpace(getenv(variable))
	switch {
	case key == "":
		return "", fmt.Errorf("the environment variable %s is not set: put the API key in it", variable)
	case len(key) > maxKeyLength || strings.ContainsFunc(key, func(r rune) bool { return r <= ' ' || r > '~' }):
		return "", fmt.Errorf("the environment variable %s holds something other than one API key", variable)
	case len(key) < minKeyLength:
		return "", fmt.Errorf("the API key in %s is shorter than %d characters: use a longer one, or leave out apiKeyEnv if the server needs none",
			variable, minKeyLength)
	}
	return key, nil
}

// newSecret matches the key however an echo escapes its characters, for JSON or for a URL.
func newSecret(key string) secret {
	if key == "" {
		return secret{}
	}
	var pattern strings.Builder
	for i, r := range key {
		escapes := `\\*`
		if i == 0 {
			escapes = "" // backslashes before the key belong to the text around it
		}
		fmt.Fprintf(&pattern, `(?:%s%s|(?i:\\+u00%02x|%%%02[3]x))`, escapes, regexp.QuoteMeta(string(r)), r)
	}
	return secret{regexp.MustCompile(pattern.String())}
}

func (s secret) isIn(text string) bool {
	return s.spellings != nil && s.spellings.MatchString(text)
}

func (s secret) redact(text string) string {
	if s.spellings == nil {
		return text
	}
	return s.spellings.ReplaceAllLiteralString(text, "[redacted]")
}
