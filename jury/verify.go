package jury

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/sashabaranov/go-openai"
)

// Verify checks a stored answer with no network: each request asked q, the last reply passes every check,
// and the answer says what that reply says. Of a split answer it checks that for each part, and that the parts
// cover the evidence and add up to the answer. It cannot show that a model wrote a reply; the seat vouches for that.
// Use [SameModel] to compare the answer's Model with the one agreed.
func Verify(q Question, answer Answer) error {
	if answer.Format != answerFormat {
		return fmt.Errorf("the answer has format %d, and this program reads format %d", answer.Format, answerFormat)
	}
	if answer.PromptVersion != PromptVersion {
		return fmt.Errorf("the answer has prompt version %q, and this program knows version %q", answer.PromptVersion, PromptVersion)
	}
	if err := q.Validate(); err != nil {
		return err
	}
	if answer.Kind != q.Kind || answer.QuestionKey != q.Key() {
		return errors.New("the answer is to another question")
	}
	want, decided := decideInCode(q)
	var err error
	switch {
	case decided:
	case answer.Split != nil:
		want, err = replayParts(q, *answer.Split)
	default:
		unread := omission{answer.Unread, answer.UnreadNotes}.within(q)
		want, err = replay(q.without(unread), answer.Exchanges)
		want.Unread, want.UnreadNotes = unread.statements, unread.notes
		if len(q.Statements) > 0 {
			want.Abandoned = answer.Abandoned
		}
		want.Tokens = tokensUsed(slices.Concat(want.Abandoned, want.Exchanges))
	}
	if err != nil {
		return err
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
		{"abandoned exchanges", len(answer.Abandoned) == len(want.Abandoned)},
		{"unread statements", slices.Equal(answer.Unread, want.Unread)},
		{"unread notes", slices.Equal(answer.UnreadNotes, want.UnreadNotes)},
		{"parts", (answer.Split == nil) == (want.Split == nil)},
	} {
		if !part.same {
			return fmt.Errorf("the answer and its stored reply differ in the %s", part.name)
		}
	}
	return nil
}

// replayParts derives the parts afresh, and answers each with the stored one that stands in its place.
func replayParts(q Question, split Split) (Answer, error) {
	if q.note != "" || split.PromptTokens > maxContextTokens || split.ReplyTokens <= 0 || split.ReplyTokens > maxContextTokens {
		return Answer{}, errors.New("no seat splits a question in that way")
	}
	used := 0
	want, err := split.answer(q, func(part Question) (Answer, error) {
		if used++; used > len(split.Parts) {
			return Answer{}, fmt.Errorf("the %d parts do not cover the evidence", len(split.Parts))
		}
		stored := split.Parts[used-1].Answer
		if err := Verify(part, stored); err != nil {
			return Answer{}, fmt.Errorf("part %d: %w", used, err)
		}
		return stored, nil
	})
	if err != nil {
		return Answer{}, err
	}
	samePlace := func(a, b Part) bool {
		return a.Output == b.Output && a.Entry == b.Entry && slices.Equal(a.Source, b.Source)
	}
	if !slices.EqualFunc(split.Parts, want.Split.Parts, samePlace) {
		return Answer{}, errors.New("the answer lists other parts than the question has")
	}
	return want, nil
}

// replay derives the answer that stored exchanges give.
func replay(q Question, exchanges []Exchange) (Answer, error) {
	if len(exchanges) == 0 || len(exchanges) > maxTries {
		return Answer{}, fmt.Errorf("the answer holds %d exchanges, and must hold from 1 to %d", len(exchanges), maxTries)
	}
	first, last := promptFor(q), len(exchanges)-1
	p := first
	for i, exchange := range exchanges[:last] {
		if err := checkRequest(exchange.Request, p); err != nil {
			return Answer{}, err
		}
		// A seat's first valid reply is final: it may not try again for one that it likes better.
		// Nor may it tell the model anything but what was wrong.
		switch _, failure := answerIn(q, exchange); {
		case failure == nil:
			return Answer{}, fmt.Errorf("reply %d was valid, and yet the model was asked again", i+1)
		case failure.cause != InvalidReply || exchange.Problem != excerpt(failure.detail, maxDetail):
			return Answer{}, fmt.Errorf("reply %d does not have the problem that the model was told of", i+1)
		}
		p = first.corrected(exchange.Problem)
	}
	if err := checkRequest(exchanges[last].Request, p); err != nil {
		return Answer{}, err
	}
	if read := usageOf(exchanges[last]).Prompt; read != 0 && read < p.fewestTokens() {
		return Answer{}, fmt.Errorf("the model read only %d tokens of the question", read)
	}
	answer, failure := answerIn(q, exchanges[last])
	if failure != nil {
		return Answer{}, fmt.Errorf("the stored reply is not valid: %s", failure.detail)
	}
	answer.Exchanges = exchanges
	return answer, nil
}

// checkRequest compares the messages, and the reply's format, since a schema could leave a model only one verdict.
func checkRequest(body string, p prompt) error {
	var request struct {
		Messages []openai.ChatCompletionMessage
		Format   json.RawMessage `json:"response_format"`
	}
	if json.Unmarshal([]byte(body), &request) != nil || len(request.Messages) != 2 ||
		request.Messages[0].Content != p.system || request.Messages[1].Content != p.user {
		return errors.New("the stored request does not ask this question")
	}
	for _, config := range []SeatConfig{{ResponseFormat: formatSchema}, {ResponseFormat: formatObject}} {
		if want, err := json.Marshal(config.responseFormat(p)); request.Format == nil || err == nil && bytes.Equal(request.Format, want) {
			return nil
		}
	}
	return errors.New("the stored request sets the reply's format as no seat does")
}

func answerIn(q Question, exchange Exchange) (Answer, *problem) {
	if exchange.Status == 0 { // of all the replies that are not kept, only this kind is corrected
		return Answer{}, problemf(InvalidReply, "%v", errReplyTooLarge)
	}
	reply, failure := readCompletion(exchange)
	if failure != nil {
		return Answer{}, failure
	}
	answer, err := checkReply(q, reply.content)
	if err != nil {
		return Answer{}, problemf(InvalidReply, "%v", err)
	}
	answer.Model = reply.model
	return answer, nil
}
