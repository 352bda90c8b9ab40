package juror

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/verdict"
)

const waitsForModel = "waits for its model"

// deliberation is a hearing that is with the model. It goes on between steps, so that however slow
// the model is, it delays no case that code can decide.
type deliberation struct {
	c     chain.Case
	blank casefile.Report
	stop  context.CancelFunc

	done     chan struct{}
	decision Decision
	err      error
}

func (s *Seat) deliberate(ctx context.Context, c chain.Case, blank casefile.Report, record verdict.Record) {
	ctx, stop := context.WithCancel(ctx)
	d := &deliberation{c: c, blank: blank, stop: stop, done: make(chan struct{})}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.deliberations = append(s.deliberations, d)
	s.deliberating.Go(func() {
		defer close(d.done)
		defer stop()
		d.decision, d.err = s.judge.Decide(ctx, record, c.ID)
	})
}

// deliberationsIn returns a pact's, oldest first.
func (s *Seat) deliberationsIn(id common.Hash) []*deliberation {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.deliberations), func(d *deliberation) bool { return d.c.Pact != id })
}

func (s *Seat) drop(d *deliberation) {
	d.stop()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.deliberations = slices.DeleteFunc(s.deliberations, func(other *deliberation) bool { return other == d })
}

// resume returns the deliberations of a pact's open hearings, and stops the rest, which would only cost tokens.
func (s *Seat) resume(id common.Hash, open []chain.Case) map[bindings.Hearing]*deliberation {
	going := map[bindings.Hearing]*deliberation{}
	for _, d := range s.deliberationsIn(id) {
		if slices.ContainsFunc(open, func(c chain.Case) bool { return c.Hearing() == d.c.Hearing() }) {
			going[d.c.Hearing()] = d
		} else {
			s.drop(d)
		}
	}
	return going
}

// collect votes or abstains if the model has finished.
func (s *Seat) collect(ctx context.Context, d *deliberation) (Progress, error) {
	select {
	case <-d.done:
	default:
		return Progress{Case: d.c, Reason: waitsForModel}, nil
	}
	if s.drop(d); d.err != nil {
		return Progress{}, d.err
	}
	return s.conclude(ctx, d.c, d.blank, d.decision)
}

// Finish waits for the model in each hearing that Step left with it, and then votes or abstains. It is
// for a caller that moves the chain's clock. Any other just calls Step again.
func (s *Seat) Finish(ctx context.Context, id common.Hash) (progress []Progress, failures error) {
	for _, d := range s.deliberationsIn(id) {
		select {
		case <-d.done:
		case <-ctx.Done():
			return progress, errors.Join(failures, ctx.Err())
		}
		if heard, err := s.collect(ctx, d); err == nil {
			progress = append(progress, heard)
		} else {
			failures = errors.Join(failures, fmt.Errorf("case %s: %w", chain.Short(d.c.ID), err))
		}
	}
	return progress, failures
}

// Close stops asking the model. Call it after the last Step, and before closing the store.
func (s *Seat) Close() {
	s.mu.Lock()
	for _, d := range s.deliberations {
		d.stop()
	}
	s.mu.Unlock()
	s.deliberating.Wait()
}
