package jury

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFamily(t *testing.T) {
	for model, want := range map[string]string{
		"gpt-4.1": "gpt", "o3-mini": "gpt", "openai/gpt-oss-20b": "gpt", "claude-sonnet-4-5": "claude",
		"us.anthropic.claude-3-haiku": "claude", "Meta-Llama-3.1-8B-Instruct": "llama", "llama3.1:8b": "llama",
		"/models/Qwen2.5-7B-Q4_K_M.gguf": "qwen", "qwq:32b": "qwen", "mixtral:8x7b": "mistral",
		"models/gemini-2.5-flash": "gemini", "MiniCPM-o-2.6": "minicpm", "42": "42",
	} {
		assert.Equal(t, want, Family(model), model)
	}
}

func TestSameModel(t *testing.T) {
	for _, c := range []struct {
		asked, served string
		same          bool
	}{
		{"gpt-4o", "gpt-4o-2024-08-06", true},
		{"claude-3-5-haiku-latest", "claude-3-5-haiku-20241022", true},
		{"llama3.1", "llama3.1:latest", true},
		{"gemini-2.0-flash", "models/gemini-2.0-flash-001", true},
		{"meta-llama/llama-3.3-70b-instruct:free", "meta-llama/llama-3.3-70b-instruct", true},
		{"qwen2.5:7b", "/srv/models/Qwen2.5-7B-Instruct-Q4_K_M.gguf", true},
		{"mistral-7b", `C:\models\mistral-7b.Q8_0-00001-of-00002.gguf`, true},
		{"gpt-4o", "gpt-4o-mini", false},
		{"gpt-4", "gpt-4.1", false},
		{"gpt-4", "gpt-4o", false},
		{"gpt-3.5-turbo", "gpt-3.5-turbo-instruct", false},
		{"claude-sonnet-4", "claude-sonnet-4-5-20250929", false},
		{"gpt-4o-2024-08-06", "gpt-4o-2024-05-13", false},
		{"qwen2.5", "qwen2.5-0.5b.gguf", false},
		{"llama-q8_0", "llama-q2_k.gguf", false},
		{"acme/judge", "other/judge", false},
		{"gpt-4o", "", false},
		{"", "", false},
	} {
		assert.Equal(t, c.same, SameModel(c.asked, c.served), "%s, served as %s", c.asked, c.served)
	}
}
