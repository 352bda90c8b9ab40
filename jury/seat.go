package jury

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"time"

	"github.com/sashabaranov/go-openai"
)

// maxTries is how many replies a model may write before its seat abstains.
const maxTries = 3

// Options are what a seat takes from its surroundings. The zero value suits production.
type Options struct {
	// Getenv reads the variable that holds the API key. The default is os.Getenv.
	Getenv func(name string) string
	// Transport carries the requests. The default is http.DefaultTransport.
	Transport http.RoundTripper
	// RetryWait is the first pause before a failed request is sent again. The default is half a second.
	RetryWait time.Duration
}

// Seat is one model behind an OpenAI-compatible endpoint. It is safe for concurrent use, and remembers nothing.
type Seat struct {
	config    SeatConfig
	transport http.RoundTripper
	retryWait time.Duration
	secret    secret
	// client holds the key in a closure, where printing the seat cannot reach it.
	client func(openai.HTTPDoer) *openai.Client
}

// NewSeat checks the configuration, fills in its provider's defaults and reads the API key. It sends nothing.
func NewSeat(config SeatConfig, options Options) (*Seat, error) {
	config, invalid := config.resolve()
	if invalid != nil {
		return nil, fmt.Errorf("seat %q: %w", config.Name, invalid)
	}
	if options.Getenv == nil {
		options.Getenv = os.Getenv
	}
	if options.Transport == nil {
		options.Transport = http.DefaultTransport
	}
	if options.RetryWait <= 0 {
		options.RetryWait = time.Second / 2
	}
	key, err := readKey(options.Getenv, config.APIKeyEnv)
	if err != nil {
		return nil, fmt.Errorf("seat %q: %w", config.Name, err)
	}
	return &Seat{
		config:    config,
		transport: options.Transport,
		retryWait: min(options.RetryWait, maxRetryWait),
		secret:    newSecret(key),
		client: func(doer openai.HTTPDoer) *openai.Client {
			// DefaultConfig serves Anthropic too: DefaultAnthropicConfig sends no key.
			settings := openai.DefaultConfig(key)
			settings.BaseURL, settings.HTTPClient = config.BaseURL, doer
			return openai.NewClientWithConfig(settings)
		},
	}, nil
}

// Name is the seat's name in the jury file.
func (s *Seat) Name() string { return s.config.Name }

// Model is the model that the seat asks for.
func (s *Seat) Model() string { return s.config.Model }

// Ask puts a question to the model, and returns the first reply that passes every check.
// Any error is an [*Abstention], which holds the exchanges made.
//
// A model may answer differently when asked again. A caller that votes must store its first answer.
func (s *Seat) Ask(ctx context.Context, q Question) (Answer, error) {
	if err := q.validate(); err != nil {
		return Answer{}, s.abstain(ctx, problemf(InvalidQuestion, "%v", err), nil)
	}
	if answer, decided := decideInCode(q); decided {
		return answer, nil
	}
	first := newPrompt(q)
	var exchanges []Exchange
	for p := first; ; {
		if failure := s.checkSendable(p); failure != nil {
			return Answer{}, s.abstain(ctx, failure, exchanges)
		}
		var answer Answer
		exchange, failure := s.send(ctx, p)
		if failure == nil {
			answer, failure = s.judge(q, p, exchange)
		}
		exchanges = append(exchanges, exchange)
		if failure == nil {
			answer.Exchanges, answer.Tokens = exchanges, tokensUsed(exchanges)
			return answer, nil
		}
		exchanges[len(exchanges)-1].Problem = s.describe(failure)
		if failure.cause != InvalidReply {
			return Answer{}, s.abstain(ctx, failure, exchanges)
		}
		if len(exchanges) == maxTries {
			return Answer{}, s.abstain(ctx, problemf(InvalidReply, "no valid reply in %d tries; in the last, %s", maxTries, failure.detail), exchanges)
		}
		p = first.corrected(s.describe(failure))
	}
}

func (s *Seat) checkSendable(p prompt) *problem {
	if failure := s.config.checkFits(p); failure != nil {
		return failure
	}
	if s.secret.isIn(p.user) {
		return problemf(Misconfigured, "the evidence holds this seat's API key, which a report would publish: replace the key")
	}
	return nil
}

// send makes one exchange. It fails only when no usable reply came, or the endpoint reported a failure.
func (s *Seat) send(ctx context.Context, p prompt) (Exchange, *problem) {
	limited, cancel := context.WithTimeout(ctx, s.config.Timeout)
	defer cancel()
	c := &call{seat: s}
	// The decoded response is not used: it hides failures that the recorded reply shows.
	_, err := s.client(c).CreateChatCompletion(limited, openai.ChatCompletionRequest{
		Model: s.config.Model,
		Messages: []openai.ChatCompletionMessage{
			{Role: openai.ChatMessageRoleSystem, Content: p.system},
			{Role: openai.ChatMessageRoleUser, Content: p.user},
		},
		ResponseFormat: s.config.responseFormat(p),
	})
	switch {
	case c.exchange.Status != 0:
		failure := endpointFailure(c.exchange.Status, c.exchange.Reply)
		if failure != nil {
			failure.retryAfter = c.retryAfter
		}
		return c.exchange, failure
	case c.exchange.Request == "":
		return c.exchange, problemf(Misconfigured, "no request could be made: %v", err)
	case errors.Is(err, errReplyTooLarge):
		return c.exchange, problemf(InvalidReply, "%v", errReplyTooLarge)
	case ctx.Err() == nil && limited.Err() != nil:
		return c.exchange, problemf(Unavailable, "no reply within the seat's timeout of %s", s.config.Timeout)
	default:
		return c.exchange, problemf(Unavailable, "no reply from the endpoint: %v", err)
	}
}

// judge checks who replied, that it read everything, and what it said.
func (s *Seat) judge(q Question, p prompt, exchange Exchange) (Answer, *problem) {
	reply, failure := readCompletion(exchange)
	if failure != nil {
		return Answer{}, failure
	}
	if !SameModel(s.config.Model, reply.model) && !SameModel(s.config.ServedAs, reply.model) {
		return Answer{}, problemf(WrongModel, "the endpoint served the model %s, not %q: if they are the same, set the seat's servedAs",
			cite(reply.model), s.config.Model)
	}
	if failure := s.config.checkReadWhole(p, usageOf(exchange).Prompt); failure != nil {
		return Answer{}, failure
	}
	answer, err := checkReply(q, reply.content)
	if err != nil {
		return Answer{}, problemf(InvalidReply, "%v", err)
	}
	answer.Model = reply.model
	return answer, nil
}

func (s *Seat) describe(failure *problem) string {
	return excerpt(s.secret.redact(failure.detail), 600)
}

func (s *Seat) abstain(ctx context.Context, failure *problem, exchanges []Exchange) *Abstention {
	return &Abstention{
		Seat:       s.config.Name,
		Cause:      failure.cause,
		Detail:     s.describe(failure),
		RetryAfter: failure.retryAfter,
		Exchanges:  exchanges,
		Tokens:     tokensUsed(exchanges),
		contextErr: ctx.Err(),
	}
}
