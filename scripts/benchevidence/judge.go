package main

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"runtime"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/verdict"
	"github.com/surety/surety/scripts/internal/measure"
)

const judgings = 3

// judging logs one run whose last delivery names a conflict, and returns the median time that a seat
// takes to read the run from its database, rule on the claim, and find the fault.
func (s *stage) judging(ctx context.Context, w *workflow, deliveries int) (time.Duration, error) {
	w.runLength = 1 + deliveries
	if err := s.logLongRun(ctx, w); err != nil {
		return 0, err
	}
	logs, err := store.Open(ctx, filepath.Join(s.dir, hostDatabase))
	if err != nil {
		return 0, err
	}
	defer logs.Close()
	times := make([]time.Duration, judgings)
	for i := range times {
		runtime.GC() // so that none pays for the garbage of the one before
		start := time.Now()
		if err := s.judge(ctx, logs, w.research); err != nil {
			return 0, err
		}
		times[i] = time.Since(start)
	}
	return measure.Percentile(times, 50), nil
}

func (s *stage) logLongRun(ctx context.Context, w *workflow) error {
	if _, err := s.appendAll(ctx, []*workflow{w}, w.runLength-1, batchSize); err != nil {
		return err
	}
	last, err := w.next(json.RawMessage(`{"subject": "Briefing", "body": "Buy Holding7 Group."}`))
	if err == nil {
		_, err = s.client.Submit(ctx, []evidence.Entry{last})
	}
	return err
}

func (s *stage) judge(ctx context.Context, logs *store.Store, incident common.Hash) error {
	size, err := logs.Size(ctx, s.roster.Channel.Pact)
	if err != nil {
		return err
	}
	run, err := logs.Run(ctx, s.roster.Channel.Pact, incident, size)
	if err != nil {
		return err
	}
	now := s.now()
	record := verdict.Record{
		Bundle: s.roster.Latest(), Predicate: "no_conflicts", Incident: incident, IncidentTime: run.Began, FiledAt: now, Closed: now,
		Agents: map[uint16]string{1: "researcher", 2: "sender"}, Liable: []uint16{1, 2},
		Anchors: []verdict.Anchor{{Size: size, Time: now}}, Run: run,
	}
	for _, record.Kind = range []bindings.CaseKind{bindings.KindClaim, bindings.KindClawback} {
		if v := verdict.Decide(record, nil); v.Outcome != bindings.OutcomeUpheld {
			return fmt.Errorf("the planted breach was not upheld: %s", v.Reason)
		}
	}
	return nil
}
