package verdict

import (
	"cmp"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/predicate"
)

// maxOverLimit bounds the time that a period can take: once this many of its subjects have hit the cost
// limit, the rest are undecided without being tried.
const maxOverLimit = 64

// Tally is what a case needs of a period. It takes the runs one at a time, and keeps none of them.
type Tally struct {
	Period     pact.Period
	Runs       int
	Incomplete bool // some subject could not be judged

	hearing      hearing
	sparesAgents bool // the case can cost an agent, against whom missing evidence never counts

	passing, failing, unknown, undecided int
	latePasses                           int
	overLimit, lateOverLimit             int

	// With appliesTo, the deliveries of many runs can lead to one subject.
	counted, late indexSet

	firstFailing, firstUnknown *evidence.Step
	whyUnknown                 string
	blames                     spread[Verdict]
}

// NewTally returns an empty tally for the record's case, or nil if the case needs none: it is on no
// percentile, or names no period that can be judged.
func NewTally(r Record) *Tally {
	h, found := newHearing(r, nil)
	if !found || !h.promise.Measurement.IsPercentile() {
		return nil
	}
	period, misfiled := h.period()
	if misfiled != "" {
		return nil
	}
	return &Tally{
		Period: period, hearing: h, sparesAgents: r.Kind == bindings.KindClawback || h.fallsOnAgents(),
		counted: indexSet{}, late: indexSet{},
	}
}

// Add counts one of the period's runs. Give it each of them once, in log order.
func (t *Tally) Add(run *evidence.Run) {
	t.Runs++
	h := t.hearing
	h.Run = run
	forPasses, forFailures := h.admissible(t.Period)
	mayPass, mayFail := h.candidatesIn(forPasses), h.candidatesIn(forFailures)
	tester := h.compiled.Tester(nil)
	for _, step := range h.compiled.Candidates(run) {
		timely := mayPass.has(step)
		if t.counted.has(step) || !timely && !mayFail.has(step) {
			continue
		}
		switch result, reason, isSubject := t.test(tester, step, timely); {
		case !isSubject:
		case result == predicate.Fail:
			if mayFail.has(step) {
				t.count(step, result, reason)
			}
		case timely:
			t.count(step, result, reason)
		case t.sparesAgents: // it is too late to help them, and may not harm them
		case result != predicate.Pass:
			t.count(step, predicate.Unknown, cmp.Or(reason, "an entry was anchored late, and is over the cost limit"))
		case !t.late.has(step):
			t.late.add(step)
			t.latePasses++
		}
	}
}

// test keeps apart the costs of late entries, or adding some after the filing would stop the rest from being tried.
func (t *Tally) test(tester predicate.Tester, step *evidence.Step, timely bool) (result predicate.Result, reason string, isSubject bool) {
	overLimit := &t.overLimit
	if !timely {
		overLimit = &t.lateOverLimit
	}
	if *overLimit == maxOverLimit {
		return predicate.Undecided, "", true
	}
	result, reason, isSubject = tester.Test(step)
	if result == predicate.Undecided {
		*overLimit++
	}
	t.Incomplete = t.Incomplete || result == predicate.Unknown
	return result, reason, isSubject
}

func (t *Tally) count(step *evidence.Step, result predicate.Result, reason string) {
	t.counted.add(step)
	switch result {
	case predicate.Pass:
		t.passing++
		if t.late.has(step) {
			t.latePasses--
		}
	case predicate.Fail:
		t.failing++
		t.firstFailing = cmp.Or(t.firstFailing, step)
		if h := t.hearing; h.Kind == bindings.KindClawback && !h.asksOrigin() {
			t.blames.offer(func() Verdict { return h.blameSubject(step) })
		}
	case predicate.Unknown:
		t.unknown++
		t.firstUnknown, t.whyUnknown = cmp.Or(t.firstUnknown, step), cmp.Or(t.whyUnknown, reason)
	case predicate.Undecided:
		t.undecided++
	}
}

// admissible returns the part of the run whose passes count, and the part whose failures do.
func (h hearing) admissible(period pact.Period) (forPasses, forFailures *evidence.Run) {
	due := h.Bundle.Due(period)
	switch {
	case h.Kind == bindings.KindClawback:
		// The operator cannot make an agent pay by holding back its good work.
		return h.runWithout(func(step *evidence.Step) bool {
			return !h.anchoredBefore(step, h.FiledAt) && h.anchorDeadline(step).After(due)
		}), h.admissibleRun()
	case h.fallsOnAgents():
		// Neither side gains by what came after the filing, and a late anchor is not the agents' doing.
		run := h.runWithout(func(step *evidence.Step) bool { return !h.anchoredBefore(step, h.FiledAt) })
		return run, run
	default:
		// Closing the books at a fixed time leaves the promisor no race to win against the filing.
		return h.runWithout(func(step *evidence.Step) bool { return !h.anchoredBefore(step, due) }), h.Run
	}
}

func (h hearing) candidatesIn(run *evidence.Run) indexSet {
	set := indexSet{}
	for _, step := range h.compiled.Candidates(run) {
		set.add(step)
	}
	return set
}

// indexSet holds steps by their place in the log, at a bit each.
type indexSet map[int64]uint64

func (s indexSet) add(step *evidence.Step)      { s[step.Index/64] |= 1 << (step.Index % 64) }
func (s indexSet) has(step *evidence.Step) bool { return s[step.Index/64]&(1<<(step.Index%64)) != 0 }
