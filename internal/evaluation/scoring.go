package evaluation

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/store"
)

// shownFailures is how many a Score lists.
const shownFailures = 20

// Score sums up what has been kept. The window of a pact that has ended stays on its last days.
func (e Evaluator) Score(ctx context.Context, r roster.Roster, now time.Time) (Score, error) {
	last, inForce := now, r.Latest()
	if r.State != nil {
		last = earliest(now, r.State.End.Add(-time.Nanosecond))
		if bundle, err := r.BundleAt(last); err == nil {
			inForce = bundle
		}
	}
	to := last.UTC().Truncate(day).Add(day)
	s := Score{
		Format: ScoreFormat, Pact: r.Channel.Pact, At: now.UTC(), From: to.Add(-WindowDays * day), To: to,
		GoodStanding: inForce.GoodStanding, Failures: []Result{},
	}
	standings, err := e.Store.Standings(ctx, s.Pact, s.From.Add(-longestPeriod(r)), s.To, shownFailures)
	if err != nil {
		return Score{}, err
	}
	if s.Progress, err = progressOf(r, standings); err != nil {
		return Score{}, err
	}

	window := window{from: s.From, whole: partsOf(inForce)}
	terms, periods := versionsOf(r), Periods{Roster: r}
	for _, t := range standings.Tallies {
		start, promise := time.Unix(t.Start, 0).UTC(), terms.promise(t.Version, t.Predicate)
		sum := Finding{Predicate: t.Predicate, Subjects: t.Subjects, Failing: t.Failing, Waiting: t.Waiting}
		if promise.ID != "" && !periods.Take(Result{Began: start, Version: t.Version, Finding: sum}) {
			window.add(start, promise, Outcome(t.Outcome), t.Results, t.Subjects)
		}
	}
	for i, result := range periods.Results(now) {
		// A period belongs to the day of its latest moment.
		at := earliest(periods.sums[i].period.End.Add(-time.Nanosecond), last)
		if window.add(at, periods.sums[i].promise, result.Outcome, 1, 0) && result.Outcome.Breaks() {
			s.Failures = append(s.Failures, result)
		}
	}
	for _, piece := range standings.Failures {
		results, err := terms.resultsIn(piece, now)
		if err != nil {
			return Score{}, err
		}
		s.Failures = append(s.Failures, slices.DeleteFunc(results, func(result Result) bool {
			return !result.Outcome.Breaks() || result.Began.Before(s.From) || terms.promise(result.Version, result.Predicate).Measurement.IsPercentile()
		})...)
	}
	slices.SortStableFunc(s.Failures, func(a, b Result) int { return cmp.Or(b.Began.Compare(a.Began), cmp.Compare(a.Predicate, b.Predicate)) })
	s.Failures = s.Failures[:min(len(s.Failures), shownFailures)]

	s.Predicates, s.Days = window.predicates(len(partsOf(inForce))), window.days()
	s.Score = weighted(s.Predicates)
	s.Standing = standingOf(s.Score, s.GoodStanding)
	return s, nil
}

// progressOf counts a track that the pact has no predicate for as having kept up.
func progressOf(r roster.Roster, standings store.Standings) (Progress, error) {
	place, err := readPlace(standings.Evaluation)
	through := func(t track) int64 {
		if !t.isUsedBy(r) {
			t = onArrival
		}
		return place.Cursors[t].Through
	}
	return Progress{
		Logged: standings.Logged, Judged: through(onArrival), Timed: through(onDeadline), Drawn: through(onDraw), Revising: standings.Stale,
	}, err
}

// window counts results by predicate, in all and on each day.
type window struct {
	from  time.Time
	whole parts
	daily [WindowDays]parts
}

type parts []PredicateScore

func partsOf(bundle *pact.Bundle) parts {
	all := parts{}
	for _, p := range bundle.Predicates() {
		if isJudged(p) {
			all.of(p)
		}
	}
	return all
}

func (all *parts) of(p pact.Predicate) *PredicateScore {
	i := slices.IndexFunc(*all, func(part PredicateScore) bool {
		return part.Predicate == p.ID && part.Severity == p.Severity && part.Measurement == p.Measurement
	})
	if i < 0 {
		i = len(*all)
		*all = append(*all, PredicateScore{Predicate: p.ID, Severity: p.Severity, Measurement: p.Measurement, Weight: p.Severity.Weight()})
	}
	return &(*all)[i]
}

// add reports whether the time is in the window.
func (w *window) add(at time.Time, p pact.Predicate, outcome Outcome, results, subjects int64) bool {
	if at.Before(w.from) {
		return false
	}
	part := w.whole.of(p)
	part.add(outcome, results)
	if _, sampled := p.Measurement.Sample(); sampled {
		part.Drawn += subjects
	}
	w.daily[at.Sub(w.from)/day].of(p).add(outcome, results)
	return true
}

// predicates lists those in force in the pact's order, and then by name those that were amended away.
func (w *window) predicates(inForce int) []PredicateScore {
	slices.SortFunc(w.whole[inForce:], func(a, b PredicateScore) int {
		return cmp.Or(cmp.Compare(a.Predicate, b.Predicate), cmp.Compare(a.Severity, b.Severity), cmp.Compare(a.Measurement, b.Measurement))
	})
	for i := range w.whole {
		w.whole[i].Rate = w.whole[i].rate()
	}
	return w.whole
}

func (w *window) days() []Day {
	days := make([]Day, WindowDays)
	for i, all := range w.daily {
		d := Day{Date: w.from.Add(time.Duration(i) * day).Format(time.DateOnly), Score: weighted(all)}
		for _, part := range all {
			d.Counts = Counts{d.Pass + part.Pass, d.Fail + part.Fail, d.Unknown + part.Unknown, d.Yielded + part.Yielded, d.NotJudged + part.NotJudged}
		}
		days[i] = d
	}
	return days
}
