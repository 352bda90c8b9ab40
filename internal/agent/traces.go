package agent

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/otlp"
	"github.com/surety/surety/internal/spool"
)

// KeepSpans spools the steps of some spans, as otlp.Take asks. It does not wait for the host.
func (a *Agent) KeepSpans(ctx context.Context, spans []otlp.Step) (refusals []error, err error) {
	refusals = make([]error, len(spans))
	tracers, lead := map[Target]tracer{}, a.clockLead(ctx)
	var steps []spool.Step
	var positions []int // of each step's span
	for i, span := range spans {
		target := Target{Pact: span.Pact, Role: span.Role}
		if _, known := tracers[target]; !known {
			if tracers[target], err = a.tracer(ctx, target); err != nil {
				return nil, err
			}
		}
		var more []spool.Step
		more, refusals[i] = tracers[target].steps(span, lead)
		for _, step := range more {
			steps, positions = append(steps, step), append(positions, i)
		}
	}
	added, err := a.spool.Add(ctx, steps)
	if err != nil {
		return nil, err
	}
	for i, step := range steps {
		if added[i] == spool.Clashes {
			refusals[positions[i]] = errTaken(step, spans[positions[i]].Label)
		}
		a.kick(step.Writer)
	}
	return refusals, nil
}

// tracer makes steps of the spans for one target.
type tracer struct {
	member
	reading spool.Reading
	unknown error // why the target is no member
}

func (a *Agent) tracer(ctx context.Context, target Target) (t tracer, err error) {
	if t.member, err = a.member(ctx, target); errors.Is(err, ErrNoKey) || errors.Is(err, ErrAmbiguous) {
		return tracer{unknown: err}, nil
	} else if err != nil {
		return t, err
	}
	t.reading, err = a.readings.Reading(ctx, t.Writer, nil)
	return t, err
}

func (t tracer) steps(span otlp.Step, lead time.Duration) (steps []spool.Step, err error) {
	if t.unknown != nil {
		return nil, t.unknown
	}
	if slices.Contains(t.roster.Latest().Scope().Delivering, t.Role) {
		if span, err = span.AsDelivery(); err != nil {
			return nil, err
		}
	}
	work := Work{
		Run: span.Run, Consumes: span.Consumes, Input: span.Input, Output: span.Output, Meta: span.Meta,
		Started: span.Started.Add(lead), Ended: span.Ended.Add(lead), Facts: t.reading.IDs,
	}
	// A span comes late, and what the role read after it ended cannot have gone into it.
	if span.Ended.Before(t.reading.Since) {
		work.Facts = map[string]common.Hash{}
	}
	content, err := t.content(work, work.Ended)
	if err != nil {
		return nil, err
	}
	content.Clues = span.Clues
	if span.Output != nil {
		step, err := t.step(evidence.KindWork, span.Run, span.Label, content)
		if err != nil {
			return nil, err
		}
		steps = append(steps, step)
	}
	if span.Closes {
		closing, err := t.step(evidence.KindClose, span.Run, "end of "+string(span.Span),
			&spool.Content{Started: content.Ended, Ended: content.Ended, Steps: content.Steps})
		if err != nil {
			return nil, err
		}
		steps = append(steps, closing)
	}
	return steps, nil
}
