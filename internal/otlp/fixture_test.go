package otlp

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

type fields = map[string]any

func convert(t *testing.T, file []byte, roles string, ruleTexts ...string) (lines []record, account Account) {
	t.Helper()
	spans, err := ReadFile(file)
	require.NoError(t, err)
	var rules []Rule
	for _, text := range ruleTexts {
		rule, err := ParseRule(text)
		require.NoError(t, err)
		rules = append(rules, rule)
	}
	data, account, err := Records(spans, rules, strings.Fields(roles), []string{"sender"})
	require.NoError(t, err)
	for line := range bytes.Lines(data) {
		lines = append(lines, record{})
		require.NoError(t, json.Unmarshal(line, &lines[len(lines)-1]))
	}
	return lines, account
}
