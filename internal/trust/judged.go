package trust

import (
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/store"
)

// latestRuns is how many of a pact's runs a record reads. It bounds the work of the issuer, and of
// whoever recomputes.
const latestRuns = 2000

// judgedRun is a run's results. It holds no payload.
type judgedRun struct {
	evidence.RunSummary
	bundle  *pact.Bundle
	results []evaluation.Result
	stopped []uint16 // the tenures that the gate stopped for a fault of their own

	size    int64 // of the log that it was judged in
	settled bool  // only a further entry under its name can change it
}

// judgedLog keeps a pact's judged runs, so that a later record judges only what has changed.
type judgedLog struct {
	runs     map[common.Hash]judgedRun
	answers  evaluation.Answers
	size     int64 // answers are those of the log up to here
	versions int
}

// judge returns the latest runs as a log's head and a block show them.
func (l *judgedLog) judge(ctx context.Context, log *store.Store, view chain.View, held Held, anchors []evaluation.Anchor) ([]judgedRun, error) {
	state, size := held.State, held.Head.Size
	if l.runs == nil || size < l.size || len(state.Versions) != l.versions {
		*l = judgedLog{runs: map[common.Hash]judgedRun{}, answers: evaluation.Answers{}, versions: len(state.Versions)}
	}
	if err := l.hear(ctx, log, state.ID, size); err != nil {
		return nil, err
	}
	summaries, err := log.LatestRuns(ctx, state.ID, size, latestRuns)
	if err != nil {
		return nil, err
	}
	record := evaluation.Record{Agents: map[uint16]string{}, Anchors: anchors, Now: view.Block.Time, Answers: l.answers}
	for _, pledge := range state.Pledges {
		record.Agents[pledge.Tenure] = pledge.Ref().ID().Hex()
	}

	runs, kept := make([]judgedRun, len(summaries)), map[common.Hash]judgedRun{}
	for i, summary := range summaries {
		run := l.runs[summary.Incident]
		changed := !run.settled
		if !changed && run.size < size {
			changed, err = log.RunHasEntries(ctx, state.ID, summary.Name, run.size, size)
		}
		if err == nil && changed {
			run, err = judgeRun(ctx, log, held, summary, record)
		}
		if err != nil {
			return nil, err
		}
		run.size = size
		runs[i], kept[summary.Incident], l.runs[summary.Incident] = run, run, run
	}
	l.runs = kept
	return runs, nil
}

func (l *judgedLog) hear(ctx context.Context, log *store.Store, id common.Hash, size int64) error {
	for l.size < size {
		page, err := log.Entries(ctx, id, evidence.Query{From: l.size, To: size, Kind: evidence.KindSample})
		if err != nil {
			return err
		}
		for _, note := range page.Entries {
			l.answers.Hear(note.Payload(evidence.Value))
		}
		if l.size = page.Next; page.Next == 0 {
			l.size = size
		}
	}
	return nil
}

func judgeRun(ctx context.Context, log *store.Store, held Held, summary evidence.RunSummary, record evaluation.Record) (_ judgedRun, err error) {
	if record.Bundle, err = held.BundleAt(summary.Began); err != nil {
		return judgedRun{}, err
	}
	if record.Run, err = log.Run(ctx, held.State.ID, summary.Incident, held.Head.Size); err != nil {
		return judgedRun{}, err
	}
	run, steps := judgedRun{RunSummary: summary, bundle: record.Bundle}, record.Run.Steps
	// That a host has erased a payload is no fault in the work.
	if slices.ContainsFunc(evidence.LineageOf(steps), func(step *evidence.Step) bool { return step.Withheld }) {
		return run, nil
	}
	results, open := evaluation.Judge(record)
	run.results, run.stopped = results, stoppedIn(record.Run)
	run.settled = len(open) == 0 && isFixed(record, steps[len(steps)-1].Index)
	return run, nil
}

// isFixed reports whether the chain has said all that it will of the log up to an entry.
func isFixed(record evaluation.Record, index int64) bool {
	i := slices.IndexFunc(record.Anchors, func(a evaluation.Anchor) bool { return a.Size > index })
	return i >= 0 && (record.Anchors[i].Seed != common.Hash{} || !samples(record.Bundle))
}

func samples(b *pact.Bundle) bool {
	return slices.ContainsFunc(b.Declared, func(p pact.Predicate) bool { _, sampled := p.Measurement.Sample(); return sampled })
}

// stoppedIn leaves out a refusal before the work, which is about the request, and that of a draft
// which rests on another's work, where the fault may have come with it.
func stoppedIn(run *evidence.Run) (tenures []uint16) {
	for _, note := range run.Notes {
		if note.Kind != evidence.KindGate {
			continue
		}
		decision, readable := gate.ReadDecision(note.Value)
		inherits := slices.ContainsFunc(note.Lineage(), func(step *evidence.Step) bool { return step.Tenure != note.Tenure })
		if readable && decision.Fails() && decision.Stage != pact.Preflight && !inherits {
			tenures = append(tenures, note.Tenure)
		}
	}
	return tenures
}
