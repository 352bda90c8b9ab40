package evaluation

import (
	"maps"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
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
	deliveries := r.Bundle.Deliveries(r.Run)
	open = map[common.Hash]jury.Question{}
	for i, p := range r.Bundle.Predicates() {
		if !isJudged(p) || !chosen(p) {
			continue
		}
		var f finding
		if p.BuiltIn {
			f = r.timely(deliveries)
		} else {
			f = r.promise(i, deliveries, open)
		}
		if f.Predicate = p.ID; f.Outcome != "" {
			findings = append(findings, f)
		}
	}
	return findings, open
}
