package jury

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

const (
	maxReplyBytes = 2 << 20
	maxResends    = 2                // of one request, after failures that may pass
	maxRetryWait  = 30 * time.Second // a longer Retry-After is left to the caller
)

var errReplyTooLarge = fmt.Errorf("the reply is larger than %d MiB", maxReplyBytes>>20)

// call carries one request between go-openai and the network. It adds the seat's options,
// sends the request again after failures that may pass, and keeps the last reply.
type call struct {
	seat   *Seat
	ledger Ledger
	most   Tokens // what one request can cost

	exchange   Exchange
	retryAfter time.Duration
	refusal    error // the ledger's
}

// Do implements openai.HTTPDoer.
func (c *call) Do(request *http.Request) (*http.Response, error) {
	body, err := withOptions(request.Body, c.seat.config.requestOptions())
	if err != nil {
		return nil, err
	}
	c.exchange.Request = c.seat.secret.redact(string(body))
	resendable, err := retryablehttp.NewRequestWithContext(request.Context(), request.Method, request.URL.String(), body)
	if err != nil {
		return nil, err
	}
	resendable.Header = request.Header

	client := retryablehttp.Client{
		HTTPClient: &http.Client{
			Transport: c,
			// A redirect would carry the key and the evidence to a host that nobody chose.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
		RetryMax:     maxResends,
		RetryWaitMin: c.seat.retryWait,
		RetryWaitMax: maxRetryWait,
		CheckRetry:   c.shouldResend,
		Backoff:      c.backoff,
		ErrorHandler: retryablehttp.PassthroughErrorHandler,
	}
	return client.Do(resendable)
}

// withOptions sets fields in a JSON body. go-openai would drop a temperature of 0,
// and refuses some options by the model's name alone.
func withOptions(body io.Reader, options map[string]any) ([]byte, error) {
	var fields map[string]json.RawMessage
	if err := json.NewDecoder(body).Decode(&fields); err != nil {
		return nil, err
	}
	merged := maps.Clone(options)
	for name, value := range fields {
		merged[name] = value
	}
	return json.Marshal(merged)
}

// RoundTrip implements http.RoundTripper. It puts each request in the ledger, resends included.
func (c *call) RoundTrip(request *http.Request) (*http.Response, error) {
	settle, err := c.ledger.Reserve(request.Context(), c.most.Prompt+c.most.Completion)
	if err != nil {
		c.refusal = err
		return nil, err
	}
	response, err := c.record(request)
	settle(costOf(c.exchange, err, c.most))
	return response, err
}

// record reads a reply whole, within the limit, and redacts it before anything else sees it.
func (c *call) record(request *http.Request) (*http.Response, error) {
	c.exchange.Status, c.exchange.Reply, c.retryAfter = 0, "", 0
	response, err := c.seat.transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxReplyBytes+1))
	if err != nil {
		return nil, err
	}
	if len(body) > maxReplyBytes {
		return nil, errReplyTooLarge
	}
	c.exchange.Status = response.StatusCode
	c.exchange.Reply = c.seat.secret.redact(asStored(string(body)))
	c.retryAfter = parseRetryAfter(response.Header.Get("Retry-After"), time.Now())

	buffered := *response
	buffered.Body = io.NopCloser(bytes.NewBufferString(c.exchange.Reply))
	return &buffered, nil
}

// shouldResend returns no error of its own, so that the last status and body survive.
func (c *call) shouldResend(ctx context.Context, _ *http.Response, err error) (bool, error) {
	patience := maxRetryWait
	if deadline, ok := ctx.Deadline(); ok {
		patience = min(patience, time.Until(deadline))
	}
	return ctx.Err() == nil && c.retryAfter <= patience && c.mayPass(err), nil
}

// mayPass reports whether the last send failed in a way that the next might not.
func (c *call) mayPass(sendErr error) bool {
	if sendErr != nil {
		return c.refusal == nil && !errors.Is(sendErr, errReplyTooLarge)
	}
	failure := endpointFailure(c.exchange.Status, c.exchange.Reply)
	return failure != nil && failure.cause == Unavailable
}

// backoff doubles the wait, with jitter so that seats spread out, and honours Retry-After on any status.
func (c *call) backoff(first, longest time.Duration, attempt int, _ *http.Response) time.Duration {
	wait := first << attempt
	return min(max(wait+rand.N(wait/4+1), c.retryAfter), longest)
}

// parseRetryAfter reads seconds or a date. It is 0 for anything else, and at most an hour.
func parseRetryAfter(header string, now time.Time) time.Duration {
	var wait time.Duration
	if seconds, err := strconv.ParseUint(strings.TrimSpace(header), 10, 32); err == nil || errors.Is(err, strconv.ErrRange) {
		wait = time.Duration(seconds) * time.Second
	} else if date, err := http.ParseTime(header); err == nil {
		wait = date.Sub(now)
	}
	return min(max(wait, 0), time.Hour)
}
