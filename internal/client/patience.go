package client

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"strconv"
	"time"

	"github.com/surety/surety/internal/server/wire"
)

// A request that meets a rate limit is given up after so many tries, or at once if it is told to wait longer.
const (
	patientTries = 6
	longestWait  = 30 * time.Second
)

// patiently repeats a request that was refused with status 429, after the wait that it was told.
func patiently(ctx context.Context, request func() error) error {
	for try := 1; ; try++ {
		err := request()
		problem, refused := errors.AsType[*wire.Problem](err)
		if !refused || problem.Status != http.StatusTooManyRequests || try == patientTries || problem.RetryAfter > longestWait {
			return err
		}
		// Those who were refused together must not all come back together.
		jitter := rand.N(problem.RetryAfter/4 + 1) //nolint:gosec // it is no secret
		select {
		case <-ctx.Done():
			return errors.Join(err, ctx.Err())
		case <-time.After(problem.RetryAfter + jitter):
		}
	}
}

// retryAfter is a second where the response does not say.
func retryAfter(response *http.Response) time.Duration {
	header := response.Header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(header, 10, 31); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if date, err := http.ParseTime(header); err == nil {
		return max(0, time.Until(date))
	}
	return time.Second
}
