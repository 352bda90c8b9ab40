// Package repeat runs a service's rounds of work.
package repeat

import (
	"context"
	"time"
)

// Every calls step now and after each interval, until the context ends.
func Every(ctx context.Context, interval time.Duration, step func()) {
	for ctx.Err() == nil {
		step()
		select {
		case <-ctx.Done():
		case <-time.After(interval):
		}
	}
}
