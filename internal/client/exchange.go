package client

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/hashicorp/go-retryablehttp"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/textfile"
)

const (
	exchangeTimeout = 90 * time.Second // for all tries of one request
	maxReplyBytes   = 2 * wire.MaxBatchBytes
	maxProblemBytes = 8 << 10
)

// ErrBadReply reports an answer that no honest server gives.
var ErrBadReply = errors.New("bad reply from the server")

// transport sends the same bytes again after a lost reply or a server's fault. It follows no
// redirect, so evidence and tokens go only where the pact says.
var transport = &retryablehttp.Client{
	HTTPClient:   &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }},
	RetryMax:     2,
	RetryWaitMin: 20 * time.Millisecond,
	RetryWaitMax: time.Second,
	CheckRetry:   isWorthRetrying,
	Backoff:      retryablehttp.DefaultBackoff,
	ErrorHandler: retryablehttp.PassthroughErrorHandler,
}

// isWorthRetrying spares a log on hold, which stays so until a person has recovered it. It leaves a
// rate limit to patiently.
func isWorthRetrying(ctx context.Context, response *http.Response, err error) (bool, error) {
	if err == nil && response.StatusCode == http.StatusTooManyRequests {
		return false, nil
	}
	if err == nil && response.StatusCode == http.StatusServiceUnavailable {
		body, _ := io.ReadAll(io.LimitReader(response.Body, maxProblemBytes))
		response.Body.Close()
		response.Body = io.NopCloser(bytes.NewReader(body))
		if problem := new(wire.Problem); json.Unmarshal(body, problem) == nil && errors.Is(problem, evidence.ErrHeld) {
			return false, nil
		}
	}
	return retryablehttp.DefaultRetryPolicy(ctx, response, err)
}

func exchange(ctx context.Context, method, url, token string, in, out any) error {
	ctx, cancel := context.WithTimeout(ctx, exchangeTimeout)
	defer cancel()
	request, err := newRequest(ctx, method, url, token, in)
	if err != nil {
		return err
	}
	response, err := transport.Do(request)
	if response != nil {
		defer response.Body.Close()
	}
	if err != nil {
		return err
	}
	if response.StatusCode >= http.StatusMultipleChoices {
		return readProblem(response)
	}
	if out == nil {
		return nil
	}
	reply, err := io.ReadAll(io.LimitReader(response.Body, maxReplyBytes+1))
	if err != nil {
		return fmt.Errorf("reading the reply to %s %s: %w", method, url, err)
	}
	if len(reply) > maxReplyBytes {
		return fmt.Errorf("%w: %s %s gave over %d bytes", ErrBadReply, method, url, maxReplyBytes)
	}
	if err := json.Unmarshal(reply, out); err != nil {
		return fmt.Errorf("%w: %s %s: %.200s", ErrBadReply, method, url, textfile.Printable(err.Error()))
	}
	return nil
}

func newRequest(ctx context.Context, method, url, token string, in any) (*retryablehttp.Request, error) {
	var body bytes.Buffer
	if in != nil {
		encoder := json.NewEncoder(&body)
		encoder.SetEscapeHTML(false) // it can make a payload six times as long
		if err := encoder.Encode(in); err != nil {
			return nil, fmt.Errorf("encoding the request: %w", err)
		}
	}
	if body.Len() > wire.MaxBatchBytes {
		return nil, fmt.Errorf("%w: the request has %d bytes, and the limit is %d", evidence.ErrTooLarge, body.Len(), wire.MaxBatchBytes)
	}
	request, err := retryablehttp.NewRequestWithContext(ctx, method, url, body.Bytes())
	if err != nil {
		return nil, err
	}
	if in != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	return request, nil
}

func readProblem(response *http.Response) error {
	var body struct {
		wire.Problem
		Errors []struct{ Location, Message string } // from huma's validation
	}
	if err := json.NewDecoder(io.LimitReader(response.Body, maxProblemBytes)).Decode(&body); err != nil || body.Detail == "" {
		body.Detail = fmt.Sprintf("%s answered %s", response.Request.URL, response.Status)
	}
	for _, cause := range body.Errors {
		body.Detail += fmt.Sprintf("; %s: %s", cause.Location, cause.Message)
	}
	body.Status, body.Detail, body.RetryAfter = response.StatusCode, textfile.Printable(body.Detail), retryAfter(response)
	return &body.Problem
}
