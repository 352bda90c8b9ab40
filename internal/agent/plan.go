package agent

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/otlp"
	"github.com/surety/surety/internal/spool"
)

// leastPatience is how long a step waits for another at least. It waits for as long as a host would
// still take it.
const leastPatience = time.Minute

// plan sorts a batch into what can be sent, and what is settled without that.
type plan struct {
	found map[evidence.StepID]evidence.Receipted // in the log

	ready     []spool.Step
	drafts    []client.Draft          // one for each that is ready
	positions map[evidence.StepID]int // among those
	sources   map[int]otlp.Source     // of those, as far as they were needed

	settled  []spool.Step // logged, or waiting
	receipts []evidence.Receipted
}

func (p *plan) addLogged(step spool.Step, r evidence.Receipted) {
	step.State, step.Entry, step.Code, step.Reason, step.Waiting = spool.Logged, r.Receipt.ID, "", "", time.Time{}
	p.settled, p.receipts = append(p.settled, step), append(p.receipts, r)
}

func (s *sender) plan(ctx context.Context, batch []spool.Step) (p *plan, err error) {
	named := map[evidence.StepID]bool{}
	for _, step := range batch {
		named[step.ID()] = true
		for _, id := range step.Steps {
			named[id] = true
		}
	}
	p = &plan{positions: map[evidence.StepID]int{}, sources: map[int]otlp.Source{}}
	if p.found, err = s.Steps(ctx, slices.Collect(maps.Keys(named))); err != nil {
		return nil, err
	}
	s.sources.expire()
	for _, step := range batch {
		// It may have been logged with a key that has since been rotated.
		if own, ok := p.found[step.ID()]; ok && own.Entry.Header.Tenure == step.Tenure {
			p.addLogged(step, s.withPayloads(step, own))
		} else if err := s.place(ctx, p, step); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// place adds a step to those that are ready, or to those that wait. Later steps pass one that waits.
func (s *sender) place(ctx context.Context, p *plan, step spool.Step) (err error) {
	if step.Waiting.IsZero() {
		step.Waiting = time.Now()
	}
	draft := s.draft(step)
	missing := p.link(&draft, step)
	overtakes, err := s.spool.Overtakes(ctx, step)
	switch waited := time.Since(step.Waiting); {
	case err != nil:
		return err
	case missing != nil && waited > max(leastPatience, s.roster.Channel.AnchorWithin/2):
		return &refusal{fmt.Errorf("%w: it waited for %s, which was never logged", evidence.ErrConsumes, missing), step}
	case missing != nil:
		step.Reason = fmt.Sprintf("it waits for %s to be logged", missing)
	case overtakes:
		step.Reason = "it waits for earlier steps of its run"
	case step.Clues != nil && waited < time.Duration(slices.Index(s.workers(), step.Role))*s.config.Stagger:
		step.Reason = "it waits for the spans of the roles before its own"
	default:
		if err := s.infer(ctx, p, &draft, step); err != nil {
			return err
		}
		p.positions[step.ID()], p.ready, p.drafts = len(p.ready), append(p.ready, step), append(p.drafts, draft)
		return nil
	}
	p.settled = append(p.settled, step)
	return nil
}

// link has a draft consume the steps that it names, and returns the first that is not to be had.
func (p *plan) link(draft *client.Draft, step spool.Step) (missing *evidence.StepID) {
	for _, id := range step.Steps {
		position, inBatch := p.positions[id]
		switch found, inLog := p.found[id]; {
		case !inBatch && !inLog:
			return &id
		case step.Kind == evidence.KindClose:
		case inBatch:
			draft.ConsumesDrafts = append(draft.ConsumesDrafts, position)
		default:
			consume(draft, found.Receipt.ID)
		}
	}
	return nil
}

func consume(draft *client.Draft, entry common.Hash) {
	if !slices.Contains(draft.Consumes, entry) {
		draft.Consumes = append(draft.Consumes, entry)
	}
}
