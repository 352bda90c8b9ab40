package verdict

import (
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/jury"
)

// Record is all that a seat may read about a case, already verified.
type Record struct {
	Bundle *pact.Bundle // the version of the terms that the incident's time selects
	Cover  pact.Cover   // of that version

	Kind         bindings.CaseKind
	Predicate    string
	Incident     common.Hash
	IncidentTime time.Time
	FiledAt      time.Time
	Closed       time.Time // when the answer window did

	// Agents names the bond behind each tenure, and Liable lists the tenures that the case can reach.
	Agents map[uint16]string
	Liable []uint16

	// Anchors are those from before Closed, oldest first. The last one fixes the log.
	Anchors []Anchor
	// Missing reports that the anchored log could not be had. Run is then nil.
	Missing bool
	// Run is the incident's, or nil if there is none. A step at or beyond the last anchor's size is
	// one that the host receipted and never anchored.
	Run *evidence.Run
	// Omitted are those of the unanchored steps that the host left out for good, or had ample time
	// to anchor after a party showed them.
	Omitted []*evidence.Step
	// Tally takes the place of Run in a case on a percentile: see NewTally.
	Tally *Tally
	Trust Trust

	Statements []jury.Statement
}

// Anchor is a size that the log had reached on chain at some time.
type Anchor struct {
	Size int64
	Time time.Time
}

// anchoredAt returns when the chain first held the step.
func (r Record) anchoredAt(step *evidence.Step) (time.Time, bool) {
	i, _ := slices.BinarySearchFunc(r.Anchors, step.Index, func(a Anchor, index int64) int {
		if a.Size > index {
			return 1
		}
		return -1
	})
	if i == len(r.Anchors) {
		return time.Time{}, false
	}
	return r.Anchors[i].Time, true
}

func (r Record) anchoredBefore(step *evidence.Step, t time.Time) bool {
	at, anchored := r.anchoredAt(step)
	return anchored && at.Before(t)
}

// anchorDeadline returns the last moment at which the step is anchored on time.
func (r Record) anchorDeadline(step *evidence.Step) time.Time {
	return step.Ended.Add(r.Bundle.Evidence.AnchorWithin.Duration())
}

// runWithout returns the run less the steps that a test bars, and all that descend from them.
func (r Record) runWithout(bars func(*evidence.Step) bool) *evidence.Run {
	barred := map[*evidence.Step]bool{}
	isBarred := func(step *evidence.Step) bool { return barred[step] }
	for _, step := range evidence.LineageOf(r.Run.Steps) {
		barred[step] = bars(step) || slices.ContainsFunc(step.Consumes, isBarred)
	}
	run := *r.Run
	run.Steps = slices.DeleteFunc(slices.Clone(run.Steps), isBarred)
	return &run
}

// deliveredWork returns the run's deliveries and their ancestors, once each, in log order.
func (r Record) deliveredWork() []*evidence.Step {
	return evidence.LineageOf(r.Bundle.Deliveries(r.Run))
}
