package otlp

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const trace = "5b8efff798038103d269b633813fc60c"

type fields = map[string]any

// span returns the JSON of span n, which ends n seconds after a start. Its attributes are text.
func span(n int, name string, attrs map[string]string, more fields) fields {
	pairs := []fields{}
	for key, value := range attrs {
		pairs = append(pairs, fields{"key": key, "value": fields{"stringValue": value}})
	}
	s := fields{
		"traceId": trace, "spanId": hexID(n), "name": name, "attributes": pairs,
		"startTimeUnixNano": "1775455200000000000", "endTimeUnixNano": fmt.Sprintf("%d000000000", 1775455200+n),
	}
	for key, value := range more {
		s[key] = value
	}
	return s
}

func hexID(n int) string { return fmt.Sprintf("ee%014x", n) }

func idOf(n int) string { return trace + "-" + hexID(n) }

func request(spans ...fields) []byte {
	data, _ := json.Marshal(fields{"resourceSpans": []fields{{"scopeSpans": []fields{{"spans": spans}}}}})
	return data
}

func zipped(data []byte) []byte {
	var out bytes.Buffer
	writer := gzip.NewWriter(&out)
	_, _ = writer.Write(data)
	_ = writer.Close()
	return out.Bytes()
}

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
