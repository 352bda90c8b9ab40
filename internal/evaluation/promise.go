package evaluation

import (
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/predicate"
	"github.com/surety/surety/jury"
)

// promise judges the declared predicate at an index, and adds the questions that it waits for to open.
func (r Record) promise(index int, deliveries []*evidence.Step, open map[common.Hash]jury.Question) (f finding) {
	p, compiled, run := r.Bundle.Declared[index], r.Bundle.Compiled(index), *r.Run
	run.Steps = deliveries
	var undrawn bool
	if _, sampled := p.Measurement.Sample(); sampled {
		run.Steps, undrawn = r.draw(p, deliveries)
	}
	isPercentile := p.Measurement.IsPercentile()
	if isPercentile && p.AppliesTo != "" {
		f.Shared = map[int64]Outcome{}
	}

	var (
		subjects []*evidence.Step
		failing  *evidence.Step
	)
	for _, o := range r.outcomes(p, compiled, &run) {
		one := findingOn(o)
		f.takeGraver(one)
		f.count(one.Outcome, 1)
		if f.Shared != nil {
			f.Shared[o.Subject.Index] = one.Outcome
		}
		if one.Outcome == Fail && failing == nil {
			failing = o.Subject
		}
		// After a failure no answer can change a run's result, but a percentile counts every subject.
		if failing == nil || isPercentile {
			for _, q := range o.Questions {
				question := r.Bundle.Question(q)
				open[KeyOf(question)] = question
			}
		}
		subjects = append(subjects, o.Subject)
	}
	if failing != nil {
		f.Weights = r.blame(p, compiled, failing)
	}
	if undrawn {
		f.takeGraver(Finding{Outcome: NotJudged, Reason: "the sample is drawn once the run is anchored"})
	}
	f.Tenures = tenuresOf(evidence.LineageOf(subjects))
	return f
}

// outcome is a subject's, once the run's notes have been heard.
type outcome struct {
	predicate.Outcome
	excused bool
}

// outcomes judges again until it leaves no logged answer unused, since one can raise another question.
func (r Record) outcomes(p pact.Predicate, compiled *predicate.Predicate, run *evidence.Run) []outcome {
	for scores := (predicate.Scores{}); ; {
		var outcomes []outcome
		excuse := gate.Excuse(r.Bundle, p.ID, run.Notes, scores, nil)
		for o := range compiled.Outcomes(run, scores) {
			excused := false
			if o.Result == predicate.Fail && len(run.Notes) > 0 {
				plea := excuse(o.Subject)
				o.Result, o.Questions, excused = plea.Result, plea.Questions, plea.Result == predicate.Pass
			}
			outcomes = append(outcomes, outcome{o, excused})
		}
		known := len(scores)
		for _, o := range outcomes {
			for _, q := range o.Questions {
				if score, answered := r.Answers[KeyOf(r.Bundle.Question(q))]; answered {
					scores[q] = score
				}
			}
		}
		if len(scores) == known {
			return outcomes
		}
	}
}

func findingOn(o outcome) Finding {
	broken := Finding{Outcome: Unknown, Entry: o.Subject.ID, Index: o.Subject.Index}
	switch {
	case o.excused:
		return Finding{Outcome: Yielded}
	case o.Result == predicate.Pass:
		return Finding{Outcome: Pass}
	case o.Result == predicate.Fail:
		broken.Outcome = Fail
	case o.Result == predicate.Unknown:
		broken.Reason = "a field, fact or payload is missing, or has the wrong type"
	case len(o.Questions) > 0:
		return Finding{Outcome: NotJudged, Reason: "no jury has scored it"}
	default:
		// The writer chose the size of what it logged, so this must be no way out of being judged.
		broken.Reason = "the expression went over its cost limit"
	}
	return broken
}

func (r Record) blame(p pact.Predicate, compiled *predicate.Predicate, subject *evidence.Step) (weights []Weight) {
	c := fault.Case{Rule: p.Allocation, Capability: p.Capability, Roles: r.Bundle.FaultRoles(), Subject: subject, Predicate: compiled}
	if r.Agents != nil {
		c.AgentOf = func(tenure uint16) string { return r.Agents[tenure] }
	}
	for _, w := range fault.Allocate(c).Weights {
		weights = append(weights, Weight(w))
	}
	return weights
}

func tenuresOf(steps []*evidence.Step) []uint16 {
	worked := map[uint16]bool{}
	for _, step := range steps {
		worked[step.Tenure] = true
	}
	return slices.Sorted(maps.Keys(worked))
}
