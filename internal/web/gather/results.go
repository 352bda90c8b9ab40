package gather

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/web/view"
)

var outcomes = map[evaluation.Outcome]view.Badge{
	evaluation.Pass:      {Text: "kept", Tone: view.Good},
	evaluation.Yielded:   {Text: "yielded", Tone: view.Info},
	evaluation.NotJudged: {Text: "not judged", Tone: view.Plain},
	evaluation.Unknown:   {Text: "lacks evidence", Tone: view.Warn},
	evaluation.Fail:      {Text: "broken", Tone: view.Bad},
}

var againstPeriod = view.Badge{Text: "counts against its period", Tone: view.Warn}

// weighsOnPeriod is true of a failure under a percentile, which only a whole period can break.
func (r *reading) weighsOnPeriod(result evaluation.Result) bool {
	b, index := r.promise(result.Version, result.Predicate)
	return b != nil && result.Outcome.Breaks() && b.Predicates()[index].Measurement.IsPercentile()
}

// results returns the host's findings on a run.
func (r *reading) results(ctx context.Context, run evidence.RunSummary) ([]evaluation.Result, error) {
	if r.State == nil {
		return nil, nil
	}
	return r.Host.Evaluator.RunResults(ctx, r.Roster, run, r.Host.Now())
}

func casesOn(history chain.History, incident common.Hash) []*chain.CaseHistory {
	return slices.DeleteFunc(slices.Clone(history.Cases), func(h *chain.CaseHistory) bool { return h.Incident != incident })
}

func isUpheld(h *chain.CaseHistory) bool {
	return h.Claim.Closed != nil && h.Claim.Closed.Outcome == bindings.OutcomeUpheld
}

// sumUp returns a run's worst outcome, and the predicates that it broke. An upheld claim counts, though
// the host may have found nothing: it judges only a sample of some predicates.
func (r *reading) sumUp(results []evaluation.Result, cases []*chain.CaseHistory) (worst view.Badge, broken []string) {
	seen, weighs := map[evaluation.Outcome]bool{}, false
	for _, result := range results {
		if r.weighsOnPeriod(result) {
			weighs = true
		} else if seen[result.Outcome] = true; result.Outcome.Breaks() {
			broken = append(broken, result.Predicate)
		}
	}
	for _, h := range cases {
		if isUpheld(h) && !slices.Contains(broken, h.Predicate) {
			seen[evaluation.Fail], broken = true, append(broken, h.Predicate)
		}
	}
	if len(broken) == 0 && weighs {
		return againstPeriod, nil
	}
	if len(broken) == 0 && seen[evaluation.Pass] {
		return view.Badge{Text: "no breach found", Tone: view.Good}, nil
	}
	for _, outcome := range []evaluation.Outcome{evaluation.Fail, evaluation.Unknown, evaluation.Yielded} {
		if seen[outcome] {
			return outcomes[outcome], broken
		}
	}
	return outcomes[evaluation.NotJudged], nil
}

// resultRows has a row for each of the pact's own predicates, and for any other that was judged or claimed.
func (r *reading) resultRows(began time.Time, results []evaluation.Result, cases []*chain.CaseHistory) (rows []view.Result) {
	add := func(version uint8, row view.Result) {
		if b, index := r.promise(version, row.Predicate); b != nil {
			row.Description = b.Predicates()[index].Description
		}
		rows = append(rows, row)
	}
	for _, result := range results {
		row := view.Result{Predicate: result.Predicate, Outcome: outcomes[result.Outcome], Detail: result.Reason}
		if result.Outcome == evaluation.Fail && row.Detail == "" {
			row.Detail = fmt.Sprintf("%s, of %s", view.Count(int(result.Failing), "failure", "failures"), view.Count(int(result.Subjects), "checked", "checked"))
		}
		if r.weighsOnPeriod(result) {
			row.Outcome = againstPeriod
		}
		add(result.Version, row)
	}
	rowOf := func(version uint8, predicate string) int {
		if at := slices.IndexFunc(rows, func(row view.Result) bool { return row.Predicate == predicate }); at >= 0 {
			return at
		}
		add(version, view.Result{Predicate: predicate, Outcome: outcomes[evaluation.NotJudged]})
		return len(rows) - 1
	}
	if r.State != nil {
		if b, err := r.BundleAt(began); err == nil {
			for _, p := range b.Declared {
				rowOf(b.Number(), p.ID)
			}
		}
	}
	for _, h := range cases {
		at := rowOf(h.Version, h.Predicate)
		if rows[at].Case = (view.Link{Text: "Case: " + r.stage(h).Text, Href: view.CasePath(h.ID)}); isUpheld(h) {
			rows[at].Outcome = outcomes[evaluation.Fail]
		}
	}
	return rows
}
