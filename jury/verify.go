package jury

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/sashabaranov/go-openai"
)

// Verify checks a stored answer with no network: the last request asked q, its reply passes every check,
// and the answer says what that reply says. It cannot show that a model wrote the reply; the seat vouches for that.
// Use [SameModel] to compare the answer's Model with the one agreed.
func Verify(q Question, answer Answer) error {
	if answer.Format != answerFormat {
		return fmt.Errorf("the answer has format %d, and this program reads format %d", answer.Format, answerFormat)
	}
	if answer.PromptVersion != PromptVersion {
		return fmt.Errorf("the answer has prompt version %q, and this program knows version %q", answer.PromptVersion, PromptVersion)
	}
	if err := q.validate(); err != nil {
		return err
	}
	if answer.Kind != q.Kind || answer.QuestionKey != q.Key() {
		return errors.New("the answer is to another question")
	}
	want, decided := decideInCode(q)
	if !decided {
		var err error
		if want, err = replay(q, answer.Exchanges); err != nil {
			return err
		}
	}
	for _, part := range []struct {
		name string
		same bool
	}{
		{"score", answer.Score == want.Score},
		{"claims", slices.Equal(answer.Claims, want.Claims)},
		{"grade", answer.Grade == want.Grade},
		{"origin", answer.Origin == want.Origin},
		{"quotations", slices.Equal(answer.Quotations, want.Quotations)},
		{"reasons", answer.Reasons == want.Reasons},
		{"model", answer.Model == want.Model},
		{"tokens", answer.Tokens == want.Tokens},
		{"exchanges", len(answer.Exchanges) == len(want.Exchanges)},
	} {
		if !part.same {
			return fmt.Errorf("the answer and its stored reply differ in the %s", part.name)
		}
	}
	return nil
}

// replay derives the answer that stored exchanges give.
func replay(q Question, exchanges []Exchange) (Answer, error) {
	if len(exchanges) == 0 || len(exchanges) > maxTries {
		return Answer{}, fmt.Errorf("the answer holds %d exchanges, and must hold from 1 to %d", len(exchanges), maxTries)
	}
	last := len(exchanges) - 1
	p := newPrompt(q)
	if last > 0 {
		p = p.corrected(exchanges[last-1].Problem)
	}
	if !asks(exchanges[last].Request, p) {
		return Answer{}, errors.New("the stored request does not ask this question")
	}
	if read := usageOf(exchanges[last]).Prompt; read != 0 && read < p.fewestTokens() {
		return Answer{}, fmt.Errorf("the model read only %d tokens of the question", read)
	}
	// A seat's first valid reply is final: it may not try again for one that it likes better.
	for i, exchange := range exchanges[:last] {
		if _, err := answerIn(q, exchange); err == nil {
			return Answer{}, fmt.Errorf("reply %d was valid, and yet the model was asked again", i+1)
		}
	}
	answer, err := answerIn(q, exchanges[last])
	if err != nil {
		return Answer{}, fmt.Errorf("the stored reply is not valid: %w", err)
	}
	answer.Exchanges, answer.Tokens = exchanges, tokensUsed(exchanges)
	return answer, nil
}

func asks(body string, p prompt) bool {
	var request struct {
		Messages []openai.ChatCompletionMessage
	}
	return json.Unmarshal([]byte(body), &request) == nil && len(request.Messages) == 2 &&
		request.Messages[0].Content == p.system && request.Messages[1].Content == p.user
}

func answerIn(q Question, exchange Exchange) (Answer, error) {
	reply, failure := readCompletion(exchange)
	if failure != nil {
		return Answer{}, errors.New(failure.detail)
	}
	answer, err := checkReply(q, reply.content)
	answer.Model = reply.model
	return answer, err
}
