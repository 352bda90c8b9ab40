package otlp

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/surety/surety/internal/evidence"
)

// side names the attributes in which the conventions keep a span's input, or its output.
type side struct {
	own      string
	messages string   // OpenTelemetry's: a list of messages
	numbered []string // OpenLLMetry's and OpenInference's: the start of an attribute for each field of each message
	adk      string   // Google's: the whole request or response
	values   []string // of a span that is not a model's
}

var (
	inputSide = side{
		own: "surety.input", messages: "gen_ai.input.messages", numbered: []string{"gen_ai.prompt.", "llm.input_messages."},
		adk: "gcp.vertex.agent.llm_request",
		values: []string{
			"gen_ai.tool.call.arguments", "traceloop.entity.input", "input.value",
			"gen_ai.prompt", "gen_ai.tool.args", "gcp.vertex.agent.tool_call_args",
		},
	}
	outputSide = side{
		own: "surety.output", messages: "gen_ai.output.messages", numbered: []string{"gen_ai.completion.", "llm.output_messages."},
		adk: "gcp.vertex.agent.llm_response",
		values: []string{
			"gen_ai.tool.call.result", "traceloop.entity.output", "output.value",
			"gen_ai.completion", "gen_ai.output", "gcp.vertex.agent.tool_response",
		},
	}
)

// message is the one shape that a model's messages take in the log, so that a predicate does not
// depend on which library traced them.
type message struct {
	Role      string     `json:"role,omitempty"`
	Content   any        `json:"content,omitempty"`
	ToolCalls []toolCall `json:"toolCalls,omitempty"`
}

type toolCall struct {
	Name      string `json:"name"`
	Arguments any    `json:"arguments,omitempty"`
}

// read returns a list of messages, another value, or nil.
func (s side) read(a attributes) any {
	if a[s.own] != nil {
		return decoded(a[s.own])
	}
	if a[s.messages] != nil {
		return listedMessages(decoded(a[s.messages]))
	}
	for _, prefix := range s.numbered {
		if messages := numberedMessages(a, prefix); messages != nil {
			return messages
		}
	}
	if messages := adkMessages(a[s.adk]); messages != nil {
		return messages
	}
	return decoded(a.first(s.values...))
}

func inputOf(a attributes) any {
	input := inputSide.read(a)
	if messages, ok := input.([]message); ok && a["gen_ai.system_instructions"] != nil {
		return slices.Insert(messages, 0, messageOfParts("system", decoded(a["gen_ai.system_instructions"])))
	}
	return input
}

// outputOf takes a model's one reply out of its envelope, since the reply is what a pact is about.
func outputOf(a attributes) any {
	output := outputSide.read(a)
	if messages, ok := output.([]message); ok && len(messages) == 1 && messages[0].ToolCalls == nil {
		return decoded(messages[0].Content)
	}
	return output
}

// listedMessages leaves alone what is not a list of messages.
func listedMessages(value any) any {
	list, ok := value.([]any)
	if !ok {
		return value
	}
	messages := make([]message, len(list))
	for i, item := range list {
		fields := fieldsOf(item)
		content := fields.first("parts", "content")
		if content == nil || fields["tool_calls"] != nil {
			return value
		}
		messages[i] = messageOfParts(fields.text("role"), content)
	}
	return messages
}

func messageOfParts(role string, content any) message {
	parts, ok := content.([]any)
	if !ok {
		return message{Role: role, Content: content}
	}
	result := message{Role: role}
	var rest []any
	for _, part := range parts {
		switch a := fieldsOf(part); a.text("type") {
		case "text":
			rest = append(rest, a.first("content", "text"))
		case "tool_call_response":
			rest = append(rest, a.first("response", "result"))
		case "tool_call":
			result.ToolCalls = append(result.ToolCalls, toolCall{a.text("name"), decoded(a["arguments"])})
		case "reasoning": // it is not delivered
		default:
			rest = append(rest, part)
		}
	}
	result.Content = onlyOrAll(rest)
	return result
}

// fieldsOf returns no fields for what is not an object.
func fieldsOf(value any) attributes {
	fields, _ := value.(map[string]any)
	return fields
}

func onlyOrAll(list []any) any {
	switch len(list) {
	case 0:
		return nil
	case 1:
		return list[0]
	}
	return list
}

func numberedMessages(a attributes, prefix string) (messages []message) {
	for _, fields := range numbered(a, prefix) {
		next := message{Role: fields.text("role", "message.role"), Content: fields.first("content", "message.content")}
		var parts []any
		for _, part := range numbered(fields, "message.contents.") {
			parts = append(parts, part.first("message_content.text", "message_content.image.image.url"))
		}
		if next.Content == nil {
			next.Content = onlyOrAll(parts)
		}
		for _, call := range slices.Concat(numbered(fields, "tool_calls."), numbered(fields, "message.tool_calls.")) {
			next.ToolCalls = append(next.ToolCalls, toolCall{
				call.text("name", "tool_call.function.name"), decoded(call.first("arguments", "tool_call.function.arguments")),
			})
		}
		if next.Content != nil || next.ToolCalls != nil {
			messages = append(messages, next)
		}
	}
	return messages
}

// numbered gathers the attributes PREFIX.N.FIELD into a list, in the order of N.
func numbered(a attributes, prefix string) (list []attributes) {
	items := map[int]attributes{}
	for key, value := range a {
		rest, found := strings.CutPrefix(key, prefix)
		digits, field, _ := strings.Cut(rest, ".")
		if n, err := strconv.Atoi(digits); found && err == nil {
			if items[n] == nil {
				items[n] = attributes{}
			}
			items[n][field] = value
		}
	}
	for _, n := range slices.Sorted(maps.Keys(items)) {
		list = append(list, items[n])
	}
	return list
}

// decoded returns the object or list that a string holds as JSON, and any other value as it is.
func decoded(value any) any {
	text, _ := value.(string)
	trimmed := []byte(strings.TrimSpace(text))
	if len(trimmed) == 0 || trimmed[0] != '{' && trimmed[0] != '[' || evidence.CheckPayload(trimmed) != nil {
		return value
	}
	decoder := json.NewDecoder(bytes.NewReader(trimmed))
	decoder.UseNumber()
	var inner any
	if decoder.Decode(&inner) != nil {
		return value
	}
	return inner
}

// payload is nil for nil.
func payload(value any) (json.RawMessage, error) {
	if value == nil {
		return nil, nil
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return nil, fmt.Errorf("%w: %w", evidence.ErrMalformed, err)
	}
	encoded := bytes.TrimSpace(text.Bytes())
	return encoded, evidence.CheckPayload(encoded)
}
