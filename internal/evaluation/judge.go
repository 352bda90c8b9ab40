package evaluation

import (
	"maps"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/predicate"
	"github.com/surety/surety/jury"
)

// Record is all that a run's results depend on.
type Record struct {
	Bundle  *pact.Bundle // the version of the terms in force when the run began
	Run     *evidence.Run
	Agents  map[uint16]string // the bond behind each tenure; if nil, each is a different agent
	Anchors []Anchor          // oldest first
	Now     time.Time         // the chain's time, by which there were no other anchors
	Answers Answers           // from the whole log, since a text is put to the jury once
}

// Judge returns a run's results in the order of the predicates, and the questions that some of them
// wait for. A percentile's result is only the run's part of a period: Periods joins those.
func Judge(r Record) (results []Result, open []jury.Question) {
	findings, questions := r.judge(func(pact.Predicate) bool { return true })
	run := evidence.RunSummary{Name: r.Run.Name, Incident: r.Run.Incident, Began: r.Run.Began, Closed: r.Run.Closed}
	for _, key := range slices.SortedFunc(maps.Keys(questions), common.Hash.Cmp) {
		open = append(open, questions[key])
	}
	return resultsOf(r.Bundle, run, findings, r.Now), open
}

func resultsOf(bundle *pact.Bundle, run evidence.RunSummary, findings []finding, now time.Time) (results []Result) {
	for _, p := range bundle.Predicates() {
		if i := slices.IndexFunc(findings, func(f finding) bool { return f.Predicate == p.ID }); i >= 0 {
			results = append(results, Result{
				Pact: bundle.ID(), Incident: run.Incident, Run: run.Name, Began: run.Began, Version: bundle.Number(),
				Category: p.Category, Severity: p.Severity, Finding: findings[i].Finding,
				Provisional: !run.Closed && now.Before(run.Began.Add(bundle.Term.MaxRun.Duration())),
			})
		}
	}
	return results
}

// isJudged leaves out the built-in predicates on which a host's own log is no witness.
func isJudged(p pact.Predicate) bool { return !p.BuiltIn || p.ID == pact.EvidenceTimely }

// judge applies the chosen predicates, and returns the open questions by key.
func (r Record) judge(chosen func(pact.Predicate) bool) (findings []finding, open map[common.Hash]jury.Question) {
	delivering := r.Bundle.Scope().Delivering
	deliveries := slices.DeleteFunc(slices.Clone(r.Run.Steps), func(step *evidence.Step) bool { return !slices.Contains(delivering, step.Role) })
	open = map[common.Hash]jury.Question{}
	for i, p := range r.Bundle.Predicates() {
		if !isJudged(p) || !chosen(p) {
			continue
		}
		var f finding
		if p.BuiltIn {
			f = r.timely(deliveries)
		} else {
			f = r.promise(p, r.Bundle.Compiled(i), deliveries, open)
		}
		if f.Predicate = p.ID; f.Outcome != "" {
			findings = append(findings, f)
		}
	}
	return findings, open
}

// promise judges a declared predicate, and adds the questions that it waits for to open.
func (r Record) promise(p pact.Predicate, compiled *predicate.Predicate, deliveries []*evidence.Step, open map[common.Hash]jury.Question) (f finding) {
	run := *r.Run
	run.Steps = deliveries
	if _, sampled := p.Measurement.Sample(); sampled {
		var undrawn bool
		if run.Steps, undrawn = r.draw(p, deliveries); undrawn {
			f.Outcome, f.Reason = NotJudged, "the sample is drawn once the run is anchored"
		}
	}
	if p.AppliesTo != "" {
		f.Shared = map[int64]Outcome{}
	}

	var subjects []*evidence.Step
	var failing *evidence.Step
	for _, o := range r.outcomes(compiled, &run) {
		one := r.findingOn(p, o)
		f.takeGraver(one)
		f.count(one.Outcome, 1)
		if one.Outcome == Fail && failing == nil {
			failing = o.Subject
		}
		if f.Shared != nil {
			f.Shared[o.Subject.Index] = one.Outcome
		}
		// After a failure no answer can change a run's result, but a percentile counts every subject.
		if failing == nil || p.Measurement.IsPercentile() {
			for _, q := range o.Questions {
				question := r.question(q)
				open[KeyOf(question)] = question
			}
		}
		subjects = append(subjects, o.Subject)
	}
	f.Tenures = tenuresOf(evidence.LineageOf(subjects))
	if failing != nil {
		f.Weights = r.blame(p, compiled, failing)
	}
	return f
}

// outcomes judges until no logged answer is left unused, since one answer can raise another question.
func (r Record) outcomes(compiled *predicate.Predicate, run *evidence.Run) []predicate.Outcome {
	for scores := (predicate.Scores{}); ; {
		known, outcomes := len(scores), slices.Collect(compiled.Outcomes(run, scores))
		for _, o := range outcomes {
			for _, q := range o.Questions {
				if score, answered := r.Answers[KeyOf(r.question(q))]; answered {
					scores[q] = score
				}
			}
		}
		if len(scores) == known {
			return outcomes
		}
	}
}

func (r Record) findingOn(_ pact.Predicate, o predicate.Outcome) Finding {
	broken := Finding{Outcome: Unknown, Entry: o.Subject.ID, Index: o.Subject.Index}
	switch {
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
