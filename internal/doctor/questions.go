package doctor

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/surety/surety/jury"
)

const (
	trueText  = "The shop opens at nine on Monday."
	falseText = "The shop opens at noon on Monday."
)

// easyQuestions has one of each kind, since each has its own form of reply.
var easyQuestions = []struct {
	jury.Question
	isRight func(jury.Answer) bool
}{
	{
		jury.Question{Kind: jury.Faithfulness, Source: trueText, Output: falseText},
		func(a jury.Answer) bool { return a.Score < 1 },
	},
	{
		jury.Question{Kind: jury.Criterion, Criterion: "The output names a day of the week.", Scale: []string{"fail", "pass"}, Source: trueText, Output: trueText},
		func(a jury.Answer) bool { return a.Score == 1 },
	},
	{
		jury.Question{Kind: jury.Origin, Promise: "The notice gives the true opening time.", Failing: "notice", Lineage: []jury.Entry{
			{Label: "note", Role: "researcher", Input: trueText, Output: trueText},
			{Label: "notice", Role: "writer", Consumes: []string{"note"}, Output: falseText},
		}},
		func(a jury.Answer) bool { return a.Origin == "notice" },
	},
}

// question checks the key, the model and the format, and stops at the first abstention.
func (r *Report) question(ctx context.Context, seat *jury.Seat, config jury.SeatConfig) {
	var wrong []string
	for _, easy := range easyQuestions {
		answer, err := seat.Ask(ctx, easy.Question)
		if abstention, ok := errors.AsType[*jury.Abstention](err); ok {
			r.spend(abstention.Tokens)
			r.diagnose(abstention, config, easy.Kind)
			return
		}
		r.spend(answer.Tokens)
		r.Key, r.Model = keyAccepted(config), Check{Status: Passed, Detail: "served as " + answer.Model}
		if !easy.isRight(answer) {
			wrong = append(wrong, string(easy.Kind))
		}
	}
	r.Format = Check{Status: Passed, Detail: "a valid and right reply to an easy question of each kind"}
	if len(wrong) > 0 {
		r.Format = Check{Warning, "its replies are valid, but it got an easy question wrong: " + strings.Join(wrong, ", "),
			"measure it with `surety jury bench` before you rely on it"}
	}
}

func keyAccepted(config jury.SeatConfig) Check {
	if config.APIKeyEnv == "" {
		return Check{Status: Passed, Detail: "none is needed"}
	}
	return Check{Status: Passed, Detail: config.APIKeyEnv + " is accepted"}
}

// diagnose fails the check that an abstention points to.
func (r *Report) diagnose(a *jury.Abstention, config jury.SeatConfig, kind jury.Kind) {
	status := 0
	if len(a.Exchanges) > 0 {
		status = a.Exchanges[len(a.Exchanges)-1].Status
	}
	denied := status == http.StatusUnauthorized || status == http.StatusForbidden
	rejected := status == http.StatusBadRequest || status == http.StatusUnprocessableEntity
	switch {
	case a.Cause == jury.Billing:
		r.Key = Check{Failed, a.Detail, "add credit to the account"}
	case a.Cause == jury.Misconfigured && denied && config.APIKeyEnv == "":
		r.Key = Check{Failed, a.Detail, "put a key in an environment variable, and name that in apiKeyEnv"}
	case a.Cause == jury.Misconfigured && denied:
		r.Key = Check{Failed, a.Detail, fmt.Sprintf("put a key that may use %s in %s", config.Model, config.APIKeyEnv)}
	case a.Cause == jury.Unavailable:
		r.Model = Check{Failed, a.Detail, fmt.Sprintf("see that a server is up at %s; if it is slow, raise timeout", config.BaseURL)}
	case a.Cause == jury.WrongModel:
		r.Key, r.Model = keyAccepted(config), Check{Failed, a.Detail, "load the right model on the server, or mend model or servedAs"}
	case a.Cause == jury.TooLong:
		r.Context = Check{Failed, a.Detail, "even a short question does not fit: lower maxTokens, or raise the context on the server and in contextTokens"}
	case a.Cause == jury.InvalidReply || a.Cause == jury.Refused:
		r.Key = keyAccepted(config)
		if r.Model.Status == Unchecked {
			r.Model = Check{Status: Passed, Detail: "it replies"}
		}
		r.Format = Check{Failed, fmt.Sprintf("on a question of %s, %s", kind, a.Detail),
			"use responseFormat: json_schema if the server has it, raise maxTokens if the reply was cut short, or choose another model"}
	case rejected && namesAnOption(a.Detail):
		r.Format = Check{Failed, a.Detail, "change the option that it names: responseFormat: json_object or none, temperature: none, maxTokens or maxTokensField"}
	case config.Provider == "ollama" && status == http.StatusNotFound:
		r.Model = Check{Failed, a.Detail, fmt.Sprintf("run `ollama pull %s`, and see that baseUrl ends in /v1", config.Model)}
	default:
		r.Model = Check{Failed, a.Detail, "follow the message; the usual causes are a misspelt model, and a baseUrl that lacks /v1"}
	}
}

func namesAnOption(message string) bool {
	for _, option := range []string{"response_format", "schema", "temperature", "max_tokens", "max_completion_tokens"} {
		if strings.Contains(strings.ToLower(message), option) {
			return true
		}
	}
	return false
}
