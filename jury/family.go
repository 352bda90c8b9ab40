package jury

import (
	"regexp"
	"strings"
)

// familyAliases maps the first word of a model's name to its family, where the two differ.
var familyAliases = map[string]string{
	"o": "gpt", "chatgpt": "gpt",
	"opus": "claude", "sonnet": "claude", "haiku": "claude",
	"codellama": "llama",
	"qwq":       "qwen",
	"codegemma": "gemma",
	"mixtral":   "mistral", "ministral": "mistral", "magistral": "mistral", "codestral": "mistral", "devstral": "mistral",
}

var knownFamilies = map[string]bool{
	"gpt": true, "claude": true, "gemini": true, "gemma": true, "llama": true, "qwen": true,
	"mistral": true, "deepseek": true, "phi": true, "grok": true, "granite": true,
}

var letters = regexp.MustCompile(`\p{L}+`)

// Family names the line of models that a model belongs to: "gpt", "claude", "llama", "qwen" and so on.
// Models of one family err together, so a panel should not let one family hold a threshold of its seats.
// For an unfamiliar model it is the first word of the name.
func Family(model string) string {
	name := strings.ToLower(baseName(model))
	words := letters.FindAllString(name, -1)
	for i, word := range words {
		// A lone "o" is a family only in front, as in "o3-mini".
		if family, ok := familyAliases[word]; ok && (word != "o" || i == 0) {
			return family
		}
		if knownFamilies[word] {
			return word
		}
	}
	if len(words) == 0 {
		return name
	}
	return words[0]
}

// baseName drops a vendor's prefix or a directory from a model's name.
func baseName(model string) string {
	model = strings.TrimSpace(model)
	return model[strings.LastIndexAny(model, `/\`)+1:]
}
