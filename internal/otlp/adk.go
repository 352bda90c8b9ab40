package otlp

// adkMessages reads a model's request or response as Google's ADK traces it. It returns nil for the
// empty ones that the ADK puts on a tool's span.
func adkMessages(value any) (messages []message) {
	call := fieldsOf(decoded(value))
	if instruction := fieldsOf(call["config"])["system_instruction"]; instruction != nil {
		messages = append(messages, message{Role: "system", Content: instruction})
	}
	contents, _ := call["contents"].([]any)
	if call["content"] != nil {
		contents = append(contents, call["content"])
	}
	for _, content := range contents {
		messages = append(messages, adkMessage(fieldsOf(content)))
	}
	return messages
}

func adkMessage(content attributes) message {
	result := message{Role: content.text("role")}
	if result.Role == "model" {
		result.Role = "assistant"
	}
	parts, _ := content["parts"].([]any)
	var rest []any
	for _, part := range parts {
		switch fields := fieldsOf(part); {
		case fields["thought"] == true: // it is not delivered
		case fields["text"] != nil:
			rest = append(rest, fields["text"])
		case fields["function_call"] != nil:
			call := fieldsOf(fields["function_call"])
			result.ToolCalls = append(result.ToolCalls, toolCall{call.text("name"), call["args"]})
		case fields["function_response"] != nil:
			rest = append(rest, fieldsOf(fields["function_response"])["response"])
		default:
			rest = append(rest, part)
		}
	}
	result.Content = onlyOrAll(rest)
	return result
}
