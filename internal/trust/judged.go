package trust

import (
	"context"
	"errors"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/delegation"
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
	delegated

	size    int64 // of the log that it was judged in
	settled bool  // only a further entry under its name can change it
}

// judgedLog keeps a pact's judged runs, so that a later record judges only what has changed.
type judgedLog struct {
	runs     map[common.Hash]judgedRun
	answers  evaluation.Answers
	anchors  []evaluation.Anchor // with the seeds that a sample has needed
	size     int64               // answers are those of the log up to here
	block    uint64
	versions int
}

// judge returns the latest runs as a log's head and a block show them.
func (l *judgedLog) judge(ctx context.Context, log *store.Store, view chain.View, held heldPact) ([]judgedRun, error) {
	state, size := held.State, held.Head.Size
	if l.runs == nil || size < l.size || view.Block.Number < l.block || len(state.Versions) != l.versions {
		*l = judgedLog{runs: map[common.Hash]judgedRun{}, answers: evaluation.Answers{}, versions: len(state.Versions)}
	}
	if err := errors.Join(l.hear(ctx, log, state.ID, size), l.follow(ctx, view, held)); err != nil {
		return nil, err
	}
	summaries, err := log.LatestRuns(ctx, state.ID, size, latestRuns)
	if err != nil {
		return nil, err
	}
	runs, kept := make([]judgedRun, len(summaries)), map[common.Hash]judgedRun{}
	for i, summary := range summaries {
		run := l.runs[summary.Incident]
		changed := !run.settled
		if !changed && run.size < size {
			changed, err = log.RunHasEntries(ctx, state.ID, summary.Name, run.size, size)
		}
		if err == nil && changed {
			run, err = l.judgeRun(ctx, log, view, held, summary)
		}
		if err != nil {
			return nil, err
		}
		run.size = size
		runs[i], kept[summary.Incident] = run, run
		l.runs[summary.Incident] = run // so that an interruption loses no work
	}
	l.runs = kept
	return runs, nil
}

// follow adds the anchors that are new.
func (l *judgedLog) follow(ctx context.Context, view chain.View, held heldPact) error {
	last, err := view.LastAnchor(ctx, held.State.ID, held.Channel.HostKey)
	if l.block = view.Block.Number; err != nil || last.Size == 0 || len(l.anchors) > 0 && last.Size == l.anchors[len(l.anchors)-1].Size {
		return err
	}
	history, err := view.AnchorHistory(ctx, held.State.ID, held.Channel.HostKey)
	if err != nil {
		return err
	}
	for _, anchor := range history[min(len(l.anchors), len(history)):] {
		l.anchors = append(l.anchors, evaluation.Anchor{Size: anchor.Size, Time: anchor.Time})
	}
	return nil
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

func (l *judgedLog) judgeRun(ctx context.Context, log *store.Store, view chain.View, held heldPact, summary evidence.RunSummary) (_ judgedRun, err error) {
	record := evaluation.Record{Agents: map[uint16]string{}, Anchors: l.anchors, Now: view.Block.Time, Answers: l.answers}
	for _, pledge := range held.State.Pledges {
		record.Agents[pledge.Tenure] = pledge.Ref().ID().Hex()
	}
	if record.Bundle, err = held.BundleAt(summary.Began); err != nil {
		return judgedRun{}, err
	}
	if record.Run, err = log.Run(ctx, held.State.ID, summary.Incident, held.Head.Size); err != nil {
		return judgedRun{}, err
	}
	run := judgedRun{RunSummary: summary, bundle: record.Bundle}
	// That a host has erased a payload is no fault in the work.
	if slices.ContainsFunc(evidence.LineageOf(record.Run.Steps), func(step *evidence.Step) bool { return step.Withheld }) {
		return run, nil
	}
	fixed, err := l.fix(ctx, view, record)
	if err != nil {
		return judgedRun{}, err
	}
	results, open := evaluation.Judge(record)
	run.results, run.stopped, run.settled = results, stoppedIn(record.Run), fixed && len(open) == 0
	run.delegated = l.delegatedIn(record, results)
	return run, nil
}

// fix finds the seeds that a run's samples need, and reports whether the chain has said all that it
// will of the run's steps and notes.
func (l *judgedLog) fix(ctx context.Context, view chain.View, record evaluation.Record) (bool, error) {
	sampled := samples(record.Bundle) || delegation.IsAudited(record.Bundle)
	for _, step := range record.Run.Steps {
		i := evaluation.Covering(l.anchors, step.Index)
		if i == len(l.anchors) || sampled && !view.Block.Time.After(l.anchors[i].Time) {
			return false, nil
		}
		if sampled && l.anchors[i].Seed == (common.Hash{}) {
			block, err := view.FirstBlockAfter(ctx, l.anchors[i].Time)
			if err != nil {
				return false, err
			}
			l.anchors[i].Seed = block.Hash
		}
	}
	notes := record.Run.Notes
	return len(notes) == 0 || evaluation.Covering(l.anchors, notes[len(notes)-1].Index) < len(l.anchors), nil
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
