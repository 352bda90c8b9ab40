package trust

import (
	"context"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/delegation"
	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/predicate"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/units"
)

// delegated is what a run shows of work that was handed on, from either side.
type delegated struct {
	// As an orchestrator's:
	reached []usedWork // the sub-agents' work in the lineage of its deliveries

	// As a sub-agent's:
	broken map[common.Hash][]string // by each of its steps, the predicates that the step broke
	audits []bool                   // whether each report that was drawn held
}

// usedWork is an entry of another pact, and the tenure that used it.
type usedWork struct {
	pact, entry common.Hash
	by          uint16
}

func usedBy(deliveries ...*evidence.Step) (used []usedWork) {
	for _, step := range evidence.LineageOf(deliveries) {
		for _, use := range evidence.UsesIn(step.Meta) {
			used = append(used, usedWork{use.Pact, use.Receipt.ID, step.Tenure})
		}
	}
	return used
}

func (l *judgedLog) delegatedIn(record evaluation.Record, results []evaluation.Result) (d delegated) {
	bundle, steps := record.Bundle, record.Run.Steps
	d.reached = usedBy(bundle.Deliveries(record.Run)...)
	if bundle.Kind != pact.Solo {
		return d
	}
	d.broken = make(map[common.Hash][]string, len(steps))
	anyBroken := len(brokenIn(results)) > 0
	for _, step := range steps {
		own, drawn := results, l.isSpotChecked(bundle, step)
		if len(steps) > 1 && (anyBroken || drawn) {
			alone, run := record, *record.Run
			run.Steps, alone.Run = []*evidence.Step{step}, &run
			own, _ = evaluation.Judge(alone)
		}
		d.broken[step.ID] = brokenIn(own)
		if drawn {
			d.audits = append(d.audits, delegation.ReportHolds(bundle, step, keptIn(own), d.broken[step.ID]))
		}
	}
	return d
}

func brokenIn(results []evaluation.Result) (ids []string) {
	for _, result := range results {
		if result.Outcome.Breaks() {
			ids = append(ids, result.Predicate)
		}
	}
	return ids
}

func keptIn(results []evaluation.Result) (ids []string) {
	for _, result := range results {
		if result.Outcome == evaluation.Pass {
			ids = append(ids, result.Predicate)
		}
	}
	return ids
}

// spotCheckDraw stands in a sample's draw for a predicate's id, none of which has a slash.
const spotCheckDraw = "spot/check"

// isSpotChecked reports whether the seed of a step's first anchor draws its report.
func (l *judgedLog) isSpotChecked(b *pact.Bundle, step *evidence.Step) bool {
	i := evaluation.Covering(l.anchors, step.Index)
	if i == len(l.anchors) || l.anchors[i].Seed == (common.Hash{}) || !delegation.IsAudited(b) {
		return false
	}
	return evaluation.Drawn(l.anchors[i].Seed, step.ID, spotCheckDraw, b.Delegation.SpotCheck)
}

// subPactFinder returns a pact with the part of its log that a record reads, if the issuer holds it.
type subPactFinder func(context.Context, common.Hash) (held heldPact, found bool, err error)

// failure is a predicate that a sub-agent's step broke.
type failure struct {
	bundle   *pact.Bundle
	index    int // among the declared predicates
	incident common.Hash
	size     int64 // of the log
}

// inheritance finds the sub-agents' failures that an orchestrator passed on, for one record.
type inheritance struct {
	*rater
	view chain.View
	find subPactFinder
	now  time.Time

	failures map[common.Hash]map[common.Hash][]failure // by pact, and then by entry
	read     []heldPact
}

// charge marks a run for each such failure. A run keeps only its worst mark in a dimension, so one that
// also broke the orchestrator's own pact does not count twice.
func (in *inheritance) charge(ctx context.Context, a attribution, judged judgedRun, run *rating.Run) (err error) {
	for _, used := range judged.reached {
		if a.subject.IsPact() || !a.holds(used.by) {
			continue
		}
		if _, known := in.failures[used.pact]; !known {
			if in.failures[used.pact], err = in.failuresIn(ctx, used.pact); err != nil {
				return err
			}
		}
		for _, f := range in.failures[used.pact][used.entry] {
			reached, err := in.reaches(ctx, judged, used, f)
			if err != nil {
				return err
			}
			if promise := f.bundle.Declared[f.index]; reached {
				run.Judged(promise.Category, promise.Severity, units.Whole)
			}
		}
	}
	return nil
}

// reaches reports whether a failure is in a delivery that rests on it. It is not if the sub-agent would
// have kept its promise by giving that delivery's output.
func (in *inheritance) reaches(ctx context.Context, judged judgedRun, used usedWork, f failure) (bool, error) {
	own, err := in.store.Run(ctx, judged.bundle.ID(), judged.Incident, judged.size)
	if err != nil {
		return false, err
	}
	theirs, err := in.store.Run(ctx, used.pact, f.incident, f.size)
	if err != nil {
		return false, err
	}
	for _, failed := range theirs.Steps {
		if failed.ID != used.entry {
			continue
		}
		for _, delivery := range judged.bundle.Deliveries(own) {
			step := *failed
			step.Output = delivery.Output
			if slices.Contains(usedBy(delivery), used) && f.bundle.Compiled(f.index).Judge(&evidence.Run{Steps: []*evidence.Step{&step}}, nil).Result != predicate.Pass {
				return true, nil
			}
		}
	}
	return false, nil
}

// failuresIn goes by what counts against the sub-agent itself, so a jury that clears it clears both.
func (in *inheritance) failuresIn(ctx context.Context, id common.Hash) (map[common.Hash][]failure, error) {
	held, found, err := in.find(ctx, id)
	if err != nil || !found {
		return nil, err
	}
	in.read = append(in.read, held)
	runs, a, err := in.attribute(ctx, in.view, rating.OfPact(id), held, in.now)
	failures := map[common.Hash][]failure{}
	for _, run := range runs {
		for i, promise := range run.bundle.Declared {
			if dimension := rating.Dimension(promise.Category); dimension == rating.Latency || dimension == rating.Cost {
				continue // no output carries these, and the orchestrator's own predicates measure them
			}
			finding, _, c := a.finding(run, promise)
			if part, _ := wholeFault(finding, c); part == 0 {
				continue
			}
			for entry, broken := range run.broken {
				// A claim names a run, and so a step only where there is no other.
				if slices.Contains(broken, promise.ID) || len(run.broken) == 1 {
					failures[entry] = append(failures[entry], failure{run.bundle, i, run.Incident, run.size})
				}
			}
		}
	}
	return failures, err
}
