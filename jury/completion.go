package jury

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strings"

	"github.com/sashabaranov/go-openai"
)

// completion is a reply in which the model finished speaking.
type completion struct {
	model   string
	content string
}

// readCompletion reads a reply as it is stored, so that Ask and Verify cannot disagree about it.
// go-openai alone reports no error for a refusal, a cut-off, or an error inside a 200.
func readCompletion(exchange Exchange) (completion, *problem) {
	if failure := endpointFailure(exchange.Status, exchange.Reply); failure != nil {
		return completion{}, failure
	}
	var response openai.ChatCompletionResponse
	if err := json.Unmarshal([]byte(exchange.Reply), &response); err != nil || len(response.Choices) != 1 {
		return completion{}, problemf(Unavailable, "the endpoint's reply is not a chat completion with one choice: %s", cite(exchange.Reply))
	}
	choice := response.Choices[0]
	var content strings.Builder
	content.WriteString(choice.Message.Content)
	refused := choice.Message.Refusal != ""
	for _, part := range choice.Message.MultiContent {
		if part.Type == openai.ChatMessagePartTypeText {
			content.WriteString(part.Text)
		}
		refused = refused || part.Type == "refusal"
	}
	switch finish := choice.FinishReason; {
	case refused || strings.HasPrefix(string(finish), "content_filter") || finish == "refusal":
		return completion{}, problemf(Refused, "the model declined to answer: %s", cite(cmp.Or(choice.Message.Refusal, string(finish))))
	case finish == "error":
		return completion{}, problemf(Unavailable, "the endpoint broke off its reply with an error")
	case finish == openai.FinishReasonLength:
		return completion{}, &problem{cause: InvalidReply, detail: "the reply was cut short at the seat's maxTokens: keep the reasons brief", cutShort: true}
	case finish != openai.FinishReasonStop && finish != "end_turn" && finish != "eos" && finish != "":
		return completion{}, problemf(InvalidReply, "the reply ended for the reason %s before it was finished", cite(string(finish)))
	}
	return completion{model: response.Model, content: content.String()}, nil
}

func usageOf(exchange Exchange) Tokens {
	var reply struct{ Usage openai.Usage }
	if json.Unmarshal([]byte(exchange.Reply), &reply) != nil {
		return Tokens{}
	}
	plausible := func(tokens int) int { return min(max(tokens, 0), maxContextTokens) }
	used := Tokens{Prompt: plausible(reply.Usage.PromptTokens), Completion: plausible(reply.Usage.CompletionTokens)}
	if used.Prompt > 0 { // Gemini counts a model's thinking in the total alone
		used.Completion = max(used.Completion, plausible(reply.Usage.TotalTokens)-used.Prompt)
	}
	return used
}

// Providers agree on no status for these failures, so they are known by their words. "quota" and "billing"
// alone are not signs: ordinary rate limits use those words too.
var (
	billingSigns = []string{
		"insufficient_quota", "billing_hard_limit", "billing_not_active", "billing_error",
		"credit balance", "insufficient credits", "api usage limits",
	}
	overflowSigns = []string{
		"exceed_context_size_error", "context_length_exceeded", "maximum context length",
		"prompt is too long", "exceeds the available context size", "exceeds the maximum number of tokens",
		"maximum model length", "context length is only", "longer than the context length",
	}
	filterSigns = []string{"content_filter", "content_policy_violation", "requires moderation", "invalid_prompt"}
)

// endpointFailure classifies an error status, or an error inside a 200. It is nil for any other reply.
func endpointFailure(status int, body string) *problem {
	reported := reportedError(body)
	if status == http.StatusOK && reported == nil {
		return nil
	}
	message := body
	var apiError openai.APIError
	if json.Unmarshal(reported, &apiError) == nil {
		message = apiError.Message
	}
	if status == http.StatusOK {
		body = string(reported)
		if code, numeric := apiError.Code.(int); numeric && code >= http.StatusBadRequest {
			status = code
		}
	}
	says := func(signs []string) bool {
		lower := strings.ToLower(body)
		for _, sign := range signs {
			if strings.Contains(lower, sign) {
				return true
			}
		}
		return false
	}

	cause, summary := Misconfigured, "the endpoint rejected the request; check the seat's baseUrl, model and options"
	switch {
	case status == http.StatusPaymentRequired || says(billingSigns):
		cause, summary = Billing, "the account needs credit"
	case status == http.StatusRequestEntityTooLarge || says(overflowSigns):
		cause, summary = TooLong, "the question does not fit the model's context"
	case says(filterSigns):
		cause, summary = Refused, "the endpoint's filter declined the question"
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		summary = "the endpoint denied access; check the key that apiKeyEnv names"
	case status >= http.StatusMultipleChoices && status < http.StatusBadRequest:
		summary = "the endpoint redirects, which a seat never follows; set baseUrl to the final address"
	case isTransient(status):
		cause, summary = Unavailable, "the endpoint is busy or failing"
	}
	failure := problemf(cause, "%s (HTTP %d: %s)", summary, status, excerpt(message, 300))
	failure.timedOut = cause == Unavailable && (status == http.StatusRequestTimeout || status == http.StatusGatewayTimeout)
	return failure
}

// isTransient is true of the statuses of a failure that may pass. That includes 200, with an unexplained error inside.
func isTransient(status int) bool {
	switch status {
	case http.StatusOK, http.StatusRequestTimeout, http.StatusConflict, http.StatusTooManyRequests:
		return true
	default:
		return status >= http.StatusInternalServerError && status != http.StatusNotImplemented
	}
}

// reportedError finds an error at the top of a body, in the first item of an array, or in a choice.
func reportedError(body string) json.RawMessage {
	type holder struct{ Error *json.RawMessage }
	var holders []holder
	if json.Unmarshal([]byte(body), &holders) != nil {
		var object struct {
			holder
			Choices []holder
		}
		if json.Unmarshal([]byte(body), &object) != nil {
			return nil
		}
		holders = append([]holder{object.holder}, object.Choices...)
	}
	for _, h := range holders {
		if h.Error != nil {
			return *h.Error
		}
	}
	return nil
}
