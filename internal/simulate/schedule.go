package simulate

import (
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/records"
	"github.com/surety/surety/internal/units"
)

const week = 7 * 24 * time.Hour

// span returns when the first work started and when the last record ended. Both are zero if the
// file has no work.
func (s *Script) span() (first, last time.Time) {
	for _, r := range s.records {
		if r.Kind == evidence.KindWork && (first.IsZero() || r.Started.Before(first)) {
			first = r.Started
		}
		if r.Ended.After(last) {
			last = r.Ended
		}
	}
	if first.IsZero() {
		first = last
	}
	return first, last
}

// offset shifts the first work to just after the start of cover. It is whole weeks, so that
// predicates on the weekday or the hour see what they would have.
func (s *Script) offset(coverStart time.Time) time.Duration {
	first, _ := s.span()
	if first.IsZero() {
		return 0
	}
	gap := coverStart.Sub(first)
	offset := gap.Truncate(week)
	if offset < gap {
		offset += week
	}
	return offset
}

// termAroundRecords returns the pact's own term, or a longer one if the shifted records need it.
func (s *Script) termAroundRecords() (units.Seconds, error) {
	first, last := s.span()
	needed := (last.Sub(first) / time.Second) + 2*week/time.Second
	if needed > math.MaxUint32/2 {
		return 0, errors.New("the records span more than 68 years: check their dates")
	}
	return max(s.draft.Term.Length, units.Seconds(needed)), nil
}

// lastOfRun returns the positions of the records with which a run's work ends.
func (s *Script) lastOfRun() map[int]bool {
	lastByRun := map[int]int{}
	for i, r := range s.records {
		if r.Kind == evidence.KindWork {
			lastByRun[r.RunNumber] = i
		}
	}
	last := map[int]bool{}
	for _, i := range lastByRun {
		last[i] = true
	}
	return last
}

// checkOrder refuses a file so far out of time order that logging it line by line would let a
// run's claim window pass. Sorting it here could change which fact was in force, or who came first.
func (s *Script) checkOrder() error {
	window := s.draft.Term.ClaimWindow.Duration()
	began := map[int]time.Time{}
	var latest records.Record
	for _, r := range s.records {
		if r.Ended.After(latest.Ended) {
			latest = r
		}
		if _, ok := began[r.RunNumber]; !ok {
			began[r.RunNumber] = r.Started
		}
		if r.Kind == evidence.KindWork && latest.RunNumber != r.RunNumber && latest.Ended.Sub(began[r.RunNumber]) >= window {
			return &records.Error{Position: r.Position, Err: fmt.Errorf(
				"run %q began over a claim window (%s) before line %d, which is logged first: put the records in time order",
				r.Run, units.Words(window), latest.Position.Line)}
		}
	}
	return nil
}

// batches splits the records where a run ends, and wherever waiting longer would anchor one late.
func (s *Script) batches() [][]records.Record {
	var batches [][]records.Record
	patience, endsRun := s.draft.Evidence.AnchorWithin.Duration()/2, s.lastOfRun()
	start := 0
	for i := range s.records {
		next := i + 1
		if next == len(s.records) || endsRun[i] || s.records[next].Ended.Sub(s.records[start].Ended) > patience {
			batches, start = append(batches, s.records[start:next]), next
		}
	}
	return batches
}
