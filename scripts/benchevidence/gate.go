package main

import (
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/scripts/internal/measure"
)

// gateAndAppend has one sender check each delivery and then log it, and returns the 99th percentile of
// each. Both times run from the writer's signing to its checking of the receipt.
func (s *stage) gateAndAppend(ctx context.Context, w *workflow, steps int) (gateP99, appendP99 time.Duration, err error) {
	var checks, appends []time.Duration
	for range steps {
		output, start := letter(), time.Now()
		if w.signed%w.runLength != 0 {
			answer, err := w.sender.Check(ctx, pact.Midflight, client.Draft{
				Run: w.run, Consumes: []common.Hash{w.research}, Ended: s.now(), Output: output, Meta: addressee(),
			})
			if err != nil {
				return 0, 0, err
			}
			checks = append(checks, time.Since(start))
			if answer.Action != gate.Allow || len(answer.Results) != len(s.roster.Latest().Declared) {
				return 0, 0, fmt.Errorf("the gate did not allow a clean step on every predicate: %+v", answer.Decision)
			}
		}
		start = time.Now()
		entry, err := w.next(output)
		if err == nil {
			_, err = s.client.Submit(ctx, []evidence.Entry{entry})
		}
		if err != nil {
			return 0, 0, err
		}
		appends = append(appends, time.Since(start))
	}
	return measure.Percentile(checks, 99), measure.Percentile(appends, 99), nil
}
