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

// Budget is how many tokens the jury file lets the seat spend.
func (s *Seat) Budget() Budget { return Budget{Case: s.config.CaseTokens, Day: s.config.DayTokens} }

func (s *Seat) checkSendable(p prompt) *problem {
	if failure := s.config.checkFits(p); failure != nil {
		return failure
	}
	if s.secret.isIn(p.user) {
		return problemf(Misconfigured, "the evidence holds this seat's API key, which a report would publish: replace the key")
	}
	return nil
}

// send makes one exchange. There is a problem only when no usable reply came, or the endpoint reported
// a failure. The error is the ledger's refusal.
func (s *Seat) send(ctx context.Context, p prompt, ledger Ledger) (Exchange, *problem, error) {
	limited, cancel := context.WithTimeout(ctx, s.config.Timeout)
	defer cancel()
	c := &call{seat: s, ledger: ledger, most: Tokens{Prompt: p.estimateTokens(), Completion: s.config.MaxTokens}}
	// The decoded response is not used: it hides failures that the recorded reply shows.
	_, err := s.client(c).CreateChatCompletion(limited, openai.ChatCompletionRequest{
		Model: s.config.Model,
		Messages: []openai.ChatCompletionMessage{
			{Role: openai.ChatMessageRoleSystem, Content: p.system},
			{Role: openai.ChatMessageRoleUser, Content: p.user},
		},
		ResponseFormat: s.config.responseFormat(p),
	})
	var failure *problem
	switch {
	case c.exchange.Status != 0:
		if failure = endpointFailure(c.exchange.Status, c.exchange.Reply); failure != nil {
			failure.retryAfter = c.retryAfter
		}
	case c.exchange.Request == "":
		failure = problemf(Misconfigured, "no request could be made: %v", err)
	case errors.Is(err, errReplyTooLarge):
		failure = problemf(InvalidReply, "%v", errReplyTooLarge)
	case ctx.Err() == nil && limited.Err() != nil:
		failure = problemf(Unavailable, "no reply within the seat's timeout of %s", s.config.Timeout)
		failure.timedOut = true
	default:
		failure = problemf(Unavailable, "no reply from the endpoint: %v", err)
	}
	return c.exchange, failure, c.refusal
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

// maxDetail is how many characters of a problem are kept, and told to the model.
const maxDetail = 600

func (s *Seat) describe(failure *problem) string {
	return excerpt(s.secret.redact(failure.detail), maxDetail)
}

func (s *Seat) abstain(ctx context.Context, failure *problem, exchanges []Exchange) *Abstention {
	return &Abstention{
		Seat:       s.config.Name,
		Cause:      failure.cause,
		Detail:     s.describe(failure),
		TimedOut:   failure.timedOut,
		RetryAfter: failure.retryAfter,
		Exchanges:  exchanges,
		Tokens:     tokensUsed(exchanges),
		contextErr: ctx.Err(),
	}
}
