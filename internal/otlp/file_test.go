package otlp

import (
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/examples"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/otlp/otlptest"
	"github.com/surety/surety/internal/records"
)

var done = map[string]string{"output.value": "done"}

func TestEverySpellingOfAnIDIsTheSameID(t *testing.T) {
	for name, spell := range map[string]func([]byte) any{
		"hex":     func(id []byte) any { return strings.ToUpper(hex.EncodeToString(id)) },
		"0x":      func(id []byte) any { return fmt.Sprintf("%#x", id) },
		"base64":  func(id []byte) any { return base64.StdEncoding.EncodeToString(id) },
		"decimal": func(id []byte) any { return new(big.Int).SetBytes(id).String() },
		"number":  func(id []byte) any { return new(big.Int).SetBytes(id) },
	} {
		traceID, _ := hex.DecodeString(otlptest.Trace)
		id, _ := hex.DecodeString(otlptest.HexID(1))
		lines, _ := convert(t, otlptest.Request(otlptest.Span(1, "s", done, fields{"traceId": spell(traceID), "spanId": spell(id)})), "agent")
		require.Len(t, lines, 1, name)
		assert.Equal(t, otlptest.IDOf(1), string(lines[0].ID), name)
	}
}

func TestEveryEnvelopeIsRead(t *testing.T) {
	one, two := string(otlptest.Request(otlptest.Span(1, "s", done, nil))), string(otlptest.Request(otlptest.Span(2, "s", done, fields{
		"kind": "SPAN_KIND_SERVER", "endTimeUnixNano": 1775455202000000001, "status": fields{"code": "STATUS_CODE_ERROR"},
	})))
	tempo := strings.NewReplacer("resourceSpans", "batches", "scopeSpans", "instrumentationLibrarySpans").Replace(one)
	for name, file := range map[string]string{
		"lines": one + "\r\n\r\n" + two, "array": "\ufeff\n[" + two + ",\n" + one + "]\n", "tempo": tempo + two,
		"wrapped": `{"trace":` + one + "}" + two, "zipped": string(otlptest.Zipped([]byte(one + two))), "resent": one + two + one,
	} {
		lines, _ := convert(t, []byte(file), "agent")
		require.Len(t, lines, 2, name)
		assert.Equal(t, time.Date(2026, 4, 6, 6, 0, 2, 1, time.UTC), lines[1].Ended, name)
		assert.Contains(t, string(lines[1].Meta), `"failed":true`, name)
	}
	lines, _ := convert(t, otlptest.ProtoRequest(t, "done"), "agent")
	assert.Len(t, lines, 1)

	for file, want := range map[string]string{
		one + "\n\n" + two[:50]:             "begins on line 3",
		"[" + one:                           "cut short",
		`{"batches": [{"scopeSpans": 1}]}`:  "cannot be a JSON number",
		string(examples.BriefingRuns):       ErrNotTraces.Error(),
		`{"run": "r", "trace": "mistyped"}`: ErrNotTraces.Error(),
		"\n\n":                              ErrNotTraces.Error(),
	} {
		_, err := ReadFile([]byte(file))
		require.ErrorContains(t, err, want)
	}
}

func TestTheConventionsGiveTheSamePayloads(t *testing.T) {
	for name, attrs := range map[string]map[string]string{
		"OpenTelemetry": {
			"gen_ai.system_instructions": `[{"type": "text", "content": "Be brief."}]`,
			"gen_ai.input.messages": `[{"role": "assistant", "parts": [{"type": "tool_call", "name": "f", "arguments": {"n": 1}}]},
				{"role": "tool", "parts": [{"type": "tool_call_response", "response": "a < b"}]}]`,
			"gen_ai.output.messages": `[{"role": "assistant", "parts": [{"type": "reasoning", "content": "Hm."},
				{"type": "text", "content": "{\"total\": 12345678901234567890}"}]}]`,
		},
		"OpenLLMetry": {
			"gen_ai.prompt.0.role": "system", "gen_ai.prompt.0.content": "Be brief.",
			"gen_ai.prompt.2.role": "assistant", "gen_ai.prompt.2.tool_calls.0.name": "f", "gen_ai.prompt.2.tool_calls.0.arguments": `{"n": 1}`,
			"gen_ai.prompt.10.role": "tool", "gen_ai.prompt.10.content": "a < b",
			"gen_ai.completion.0.content": `{"total": 12345678901234567890}`,
		},
		"OpenInference": {
			"llm.input_messages.0.message.role": "system", "llm.input_messages.0.message.contents.0.message_content.text": "Be brief.",
			"llm.input_messages.1.message.role": "assistant", "llm.input_messages.1.message.tool_calls.0.tool_call.function.name": "f",
			"llm.input_messages.1.message.tool_calls.0.tool_call.function.arguments": `{"n": 1}`,
			"llm.input_messages.2.message.role":                                      "tool", "llm.input_messages.2.message.content": "a < b",
			"llm.output_messages.0.message.content": `{"total": 12345678901234567890}`, "output.value": "the raw response",
		},
	} {
		lines, _ := convert(t, otlptest.Request(otlptest.Span(1, "chat", attrs, nil)), "agent")
		require.Len(t, lines, 1, name)
		assert.JSONEq(t, `[{"role":"system","content":"Be brief."},{"role":"assistant","toolCalls":[{"name":"f","arguments":{"n":1}}]},`+
			`{"role":"tool","content":"a < b"}]`, string(lines[0].Input), name)
		assert.Contains(t, string(lines[0].Output), `"total":12345678901234567890`, name)
	}
	for input, output := range map[string]string{
		"gen_ai.tool.call.arguments": "gen_ai.tool.call.result", "traceloop.entity.input": "traceloop.entity.output", "input.value": "output.value",
	} {
		lines, _ := convert(t, otlptest.Request(otlptest.Span(1, "tool", map[string]string{input: "[1]", output: "{not json", "surety.meta.feed": "wire"}, nil)), "agent")
		assert.Equal(t, `[1] "{not json"`, string(lines[0].Input)+" "+string(lines[0].Output))
		assert.Contains(t, string(lines[0].Meta), `"feed":"wire"`)
	}
}

func TestLineageComesFromIDsLinksOrContent(t *testing.T) {
	const note, prompt = "Yields fell by a tenth of a point.", "You are a careful assistant to the desk."
	work := func(input, output string) map[string]string {
		return map[string]string{"surety.input": input, "surety.output": output}
	}
	lines, account := convert(t, otlptest.Request(
		otlptest.Span(1, "first", map[string]string{"surety.input": prompt, "surety.output": `["` + prompt + `", "` + note + `"]`, "surety.id": "note"}, nil),
		otlptest.Span(2, "child", work(prompt, "yes"), fields{"parentSpanId": otlptest.HexID(1)}),
		otlptest.Span(3, "quotes", work("Say yes, and shorten this: "+note, "ok"), nil),
		otlptest.Span(4, "links", work("", "ok"), fields{"links": []fields{{"traceId": otlptest.Trace, "spanId": otlptest.HexID(2)}, {"traceId": otlptest.Trace, "spanId": otlptest.HexID(99)}}}),
		otlptest.Span(5, "says", map[string]string{"surety.output": "ok", "surety.consumes": "agent/note"}, nil),
		otlptest.Span(6, "says none", map[string]string{"surety.input": note, "surety.output": "ok", "surety.consumes": ""}, nil),
		otlptest.Span(7, "other run", map[string]string{"surety.input": note, "surety.output": "ok", "surety.run": "other"}, nil),
		otlptest.Span(8, "slip", map[string]string{"surety.output": "ok", "surety.consumes": "ntoe"}, nil),
		otlptest.Span(9, "end", map[string]string{"surety.close": "true"}, nil),
	), "agent")
	var got [][]string
	for _, line := range lines {
		got = append(got, line.Consumes)
	}
	assert.Equal(t, [][]string{nil, nil, {otlptest.IDOf(1)}, {otlptest.IDOf(2)}, {otlptest.IDOf(1)}, nil, nil, nil}, got)
	assert.Equal(t, evidence.KindClose, lines[7].Kind)
	require.Len(t, account.Skipped, 1)
	assert.Contains(t, account.Skipped[0].String(), `"ntoe"`)
}

func TestRulesGiveRolesAndTheAccountAddsUp(t *testing.T) {
	file := otlptest.Request(
		otlptest.Span(1, "chat", done, fields{"parentSpanId": otlptest.HexID(5)}),
		otlptest.Span(2, "send mail", done, nil),
		otlptest.Span(3, "guardrail", done, nil),
		otlptest.Span(4, "GET /", nil, nil),
		otlptest.Span(5, "invoke_agent", map[string]string{"gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": "Desk-1"}, nil),
		otlptest.Span(6, "send fax", done, fields{"spanId": "0000000000000000"}),
		otlptest.Span(7, "send late", done, fields{"endTimeUnixNano": "5"}),
	)
	lines, account := convert(t, file, "researcher sender", "researcher=desk-*", "sender=send *")
	require.Len(t, lines, 2)
	assert.Equal(t, []string{"researcher", "sender"}, []string{lines[0].Role, lines[1].Role})
	assert.Equal(t, Account{Spans: 7, Taken: 2, Skipped: []Skipped{
		{errUnmapped.Error(), 1, []string{"guardrail"}, false},
		{errNotWork.Error(), 1, []string{"GET /"}, false},
		{errNoOutput.Error(), 1, []string{"invoke_agent"}, false},
		{"its trace id or span id is not valid", 1, []string{"send fax"}, true},
		{"its times are missing or out of order", 1, []string{"send late"}, true},
	}}, account)

	lines, account = convert(t, file, "researcher sender")
	assert.Empty(t, lines)
	assert.Contains(t, fmt.Sprint(account.Skipped), "3 skipped: it names no role")

	lines, _ = convert(t, otlptest.Request(otlptest.Span(1, "draft", done, nil), otlptest.Span(2, "final", map[string]string{"surety.output": "x"}, nil)), "sender")
	require.Len(t, lines, 1, "only a chosen span is a delivery")
	assert.Equal(t, otlptest.IDOf(2), string(lines[0].ID))
}

// FuzzFile holds that whatever is read as traces becomes a records file that is valid.
func FuzzFile(f *testing.F) {
	f.Add(otlptest.ProtoRequest(f, `{"a": [1]}`))
	f.Add(otlptest.Request(
		otlptest.Span(1, "a", map[string]string{"gen_ai.output.messages": `[{"parts": [{"type": "text", "content": "x"}]}]`, "surety.id": "a"}, nil),
		otlptest.Span(2, "b", map[string]string{"gen_ai.completion.0.content": "y", "surety.consumes": "a", "surety.close": "true"}, fields{"parentSpanId": otlptest.HexID(1)}),
	))
	channel := evidence.Channel{MaxRun: time.Hour, Writers: []evidence.Writer{{Role: evidence.RoleAgent, Works: true}}}
	f.Fuzz(func(t *testing.T, file []byte) {
		spans, err := ReadFile(file)
		if err != nil {
			return
		}
		data, account, err := Records(spans, nil, []string{evidence.RoleAgent}, nil)
		require.NoError(t, err)
		accounted := account.Taken
		for _, skipped := range account.Skipped {
			accounted += skipped.Count
		}
		require.Equal(t, len(spans), accounted)
		if account.Taken > 0 {
			_, err = records.Parse("records", data, channel)
			require.NoError(t, err)
		}
	})
}
