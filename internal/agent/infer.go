package agent

import (
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/otlp"
	"github.com/surety/surety/internal/spool"
)

// maxKnownRuns bounds the runs whose steps a line remembers.
const maxKnownRuns = 64

// sources remembers the work that every role has logged in some runs, so that each entry is
// fetched once.
type sources struct{ runs map[string]*runSources }

type runSources struct {
	entries []loggedSource // the latest, in log order
	next    int64          // the index from which to read on
	isFresh bool           // it was read for this batch
}

type loggedSource struct {
	otlp.Source
	id common.Hash
}

func (s *sources) expire() {
	if s.runs == nil || len(s.runs) > maxKnownRuns {
		s.runs = map[string]*runSources{}
	}
	for _, run := range s.runs {
		run.isFresh = false
	}
}

func (s *sources) of(ctx context.Context, host *client.Client, name string) ([]loggedSource, error) {
	if s.runs[name] == nil {
		s.runs[name] = &runSources{}
	}
	run := s.runs[name]
	if run.isFresh {
		return run.entries, nil
	}
	for e, err := range host.Entries(ctx, evidence.Query{Run: name, Kind: evidence.KindWork, From: run.next}) {
		if err != nil {
			return nil, err
		}
		source := otlp.SourceOf(e.Payload(evidence.Input), e.Payload(evidence.Output), e.Payload(evidence.Meta), e.Header.Ended)
		run.entries, run.next = append(run.entries, loggedSource{source, e.ID}), e.Index+1
		run.entries = slices.Delete(run.entries, 0, max(0, len(run.entries)-otlp.MaxSources))
	}
	run.isFresh = true
	return run.entries, nil
}

// infer has the draft of a span consume what its clues point to, in the log and in the batch.
func (s *sender) infer(ctx context.Context, p *plan, draft *client.Draft, step spool.Step) error {
	if step.Clues == nil {
		return nil
	}
	used, runs := step.Clues.Search(step.Input, step.Ended), []string{step.Run}
	for _, link := range step.Clues.Links {
		if !slices.Contains(runs, link.Trace()) {
			runs = append(runs, link.Trace()) // the name of a run that has no other
		}
	}
	for _, run := range runs {
		logged, err := s.sources.of(ctx, s.host, run)
		if err != nil {
			return err
		}
		for _, source := range logged {
			if used(source.Source, run == step.Run) {
				consume(draft, source.id)
			}
		}
	}
	for position, earlier := range p.ready {
		if _, known := p.sources[position]; !known {
			p.sources[position] = otlp.SourceOf(earlier.Input, earlier.Output, earlier.Meta, earlier.Ended)
		}
		if used(p.sources[position], earlier.Run == step.Run) {
			draft.ConsumesDrafts = append(draft.ConsumesDrafts, position)
		}
	}
	return nil
}
