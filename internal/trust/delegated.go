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

func (l *judgedLog) delegatedIn(record evaluation.Record, results []evaluation.Result) (d delegated) {
	bundle, steps := record.Bundle, record.Run.Steps
	delivering := bundle.Scope().Delivering
	deliveries := slices.DeleteFunc(slices.Clone(steps), func(step *evidence.Step) bool { return !slices.Contains(delivering, step.Role) })
	for _, step := range evidence.LineageOf(deliveries) {
		for _, use := range evidence.UsesIn(step.Meta) {
			d.reached = append(d.reached, usedWork{use.Pact, use.Receipt.ID, step.Tenure})
		}
	}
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
			d.audits = append(d.audits, delegation.ReportHolds(bundle, step, own))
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

func (l *judgedLog) isSpotChecked(b *pact.Bundle, step *evidence.Step) bool {
	i := l.covering(step.Index)
	return i < len(l.anchors) && l.anchors[i].Seed != (common.Hash{}) && delegation.IsSpotChecked(b, l.anchors[i].Seed, step)
}

// subPactFinder returns a pact with the part of its log that a record reads, if the issuer holds it.
type subPactFinder func(context.Context, common.Hash) (held heldPact, found bool, err error)

// inheritance finds the sub-agents' failures that an orchestrator passed on, for one record.
type inheritance struct {
	*rater
	view chain.View
	find subPactFinder
	now  time.Time

	failures map[common.Hash]map[common.Hash][]pact.Predicate // by pact, and then by entry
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
		for _, promise := range in.failures[used.pact][used.entry] {
			run.Judged(promise.Category, promise.Severity, units.Whole)
		}
	}
	return nil
}

// failuresIn goes by what counts against the sub-agent itself, so a jury that clears it clears both.
func (in *inheritance) failuresIn(ctx context.Context, id common.Hash) (map[common.Hash][]pact.Predicate, error) {
	held, found, err := in.find(ctx, id)
	if err != nil || !found {
		return nil, err
	}
	in.read = append(in.read, held)
	runs, a, err := in.attribute(ctx, in.view, rating.OfPact(id), held, in.now)
	failures := map[common.Hash][]pact.Predicate{}
	for _, run := range runs {
		for _, promise := range run.bundle.Declared {
			finding, _, c := a.finding(run, promise)
			if part, _ := wholeFault(finding, c); part == 0 {
				continue
			}
			for entry, broken := range run.broken {
				// A claim names a run, and so a step only where there is no other.
				if slices.Contains(broken, promise.ID) || len(run.broken) == 1 {
					failures[entry] = append(failures[entry], promise)
				}
			}
		}
	}
	return failures, err
}
