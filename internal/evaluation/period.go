package evaluation

import (
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
)

// Periods joins runs' results under percentiles into one for each period.
type Periods struct {
	Roster roster.Roster // of a pact that has been opened

	terms versions
	sums  []periodSum
	place map[periodKey]int
}

type periodKey struct {
	predicate string
	incident  common.Hash
}

type periodSum struct {
	Result
	period  pact.Period
	promise pact.Predicate
	due     time.Time
}

// Take reports whether the result is a percentile's, and if so adds it to its period.
func (p *Periods) Take(result Result) bool {
	if p.terms == nil {
		p.terms, p.place = versionsOf(p.Roster), map[periodKey]int{}
	}
	bundle, promise := p.terms[result.Version].Bundle, p.terms.promise(result.Version, result.Predicate)
	if !promise.Measurement.IsPercentile() {
		return false
	}
	period, covered := periodAt(p.Roster, promise, result.Began)
	if !covered {
		return true
	}
	key := periodKey{promise.ID, period.Incident}
	if _, begun := p.place[key]; !begun {
		p.place[key] = len(p.sums)
		p.sums = append(p.sums, periodSum{period: period, promise: promise, due: bundle.Due(period), Result: Result{
			Pact: bundle.ID(), Incident: period.Incident, Run: period.Name(), Began: period.Start, Version: result.Version,
			Category: promise.Category, Severity: promise.Severity, Finding: Finding{Predicate: promise.ID},
		}})
	}
	p.sums[p.place[key]].add(result.Finding)
	return true
}

// Results returns a result for each period that has been given a run.
func (p *Periods) Results(now time.Time) []Result {
	results := make([]Result, len(p.sums))
	for i, sum := range p.sums {
		r := sum.Result
		r.Finding = Finding{Predicate: r.Predicate, Subjects: r.Subjects, Failing: r.Failing, Waiting: r.Waiting, Tenures: r.Tenures}
		r.Outcome, r.Reason = judgePeriod(sum.promise, int(r.Subjects), int(r.Failing), int(r.Waiting))
		r.Provisional = now.Before(sum.due)
		results[i] = r
	}
	return results
}

func judgePeriod(promise pact.Predicate, subjects, failing, waiting int) (Outcome, string) {
	switch {
	case subjects < promise.MinCount:
		return NotJudged, fmt.Sprintf("it has %d subjects, and needs %d", subjects, promise.MinCount)
	case promise.BreachedBy(subjects, failing):
		return Fail, fmt.Sprintf("%d of %d failed, and %s allows %d", failing, subjects, promise.Measurement, promise.Tolerates(subjects))
	case promise.BreachedBy(subjects, failing+waiting):
		return NotJudged, "no jury has scored enough of it"
	}
	return Pass, ""
}

func periodAt(r roster.Roster, promise pact.Predicate, began time.Time) (pact.Period, bool) {
	return roster.CoverAt(r.State, began).PeriodAt(r.State.ID, promise.Period, began)
}
