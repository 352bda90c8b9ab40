package agent

import (
	"context"
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/spool"
)

// Status is how far a step has come.
type Status struct {
	ID    string        `json:"id" doc:"What any agent of the pact gives in consumes. It is the same before and after the step is logged."`
	State spool.State   `json:"state" enum:"logged,spooled,refused"`
	Pact  common.Hash   `json:"pact"`
	Run   string        `json:"run"`
	Kind  evidence.Kind `json:"kind" enum:"work,close"`

	Entry    common.Hash `json:"entry,omitzero" required:"false" doc:"Its entry's id, once it is logged."`
	Repeated bool        `json:"repeated,omitempty" doc:"The same step had been handed over under its label."`
	Code     string      `json:"code,omitempty" doc:"The host's error code, if it is refused."`
	Reason   string      `json:"reason,omitempty" doc:"Why it is not logged."`

	Work *Work `json:"work,omitempty" doc:"What it holds, if it was asked for by its id and is not logged."`
}

func (a *Agent) statusOf(step spool.Step) Status {
	status := Status{
		ID: step.ID().String(), State: step.State, Pact: step.Pact, Run: step.Run, Kind: step.Kind,
		Entry: step.Entry, Code: step.Code, Reason: step.Reason,
	}
	if trouble := a.line(step.Writer).lastTrouble(); trouble != nil && step.State == spool.Spooled {
		status.Reason = trouble.Error()
	}
	if c := step.Content; c != nil {
		status.Work = &Work{
			Target: Target{step.Pact.Hex(), step.Role}, Run: step.Run, Input: c.Input, Output: c.Output, Meta: c.Meta,
			Started: c.Started, Ended: c.Ended, Facts: c.Facts,
		}
		for _, entry := range c.Entries {
			status.Work.Consumes = append(status.Work.Consumes, entry.Hex())
		}
		for _, id := range c.Steps {
			status.Work.Consumes = append(status.Work.Consumes, id.String())
		}
	}
	return status
}

// Status returns one of the agent's own steps, by its id.
func (a *Agent) Status(ctx context.Context, id string) (Status, error) {
	step, err := a.find(ctx, id)
	if err != nil {
		return Status{}, err
	}
	return a.statusOf(step), nil
}

func (a *Agent) find(ctx context.Context, text string) (spool.Step, error) {
	var id evidence.StepID
	if err := id.UnmarshalText([]byte(text)); err != nil {
		return spool.Step{}, err
	}
	step, err := a.spool.Find(ctx, id)
	if err == nil && !a.serves(step.Writer) {
		err = spool.ErrNoStep
	}
	return step, err
}

// Backlog is what the spool holds that is not logged.
type Backlog struct {
	spool.Totals
	Steps []Status `json:"steps" doc:"The oldest 1,000 that are refused, and the oldest 1,000 that are spooled."`
}

// Backlog lists the agent's own steps. Its totals are the whole home's.
func (a *Agent) Backlog(ctx context.Context) (b Backlog, err error) {
	if b.Totals, err = a.spool.Totals(ctx); err != nil {
		return b, err
	}
	b.Steps = []Status{}
	served := map[spool.Writer]bool{}
	for _, state := range []spool.State{spool.Refused, spool.Spooled} {
		steps, err := a.spool.In(ctx, state)
		if err != nil {
			return b, err
		}
		for _, step := range steps {
			if _, known := served[step.Writer]; !known {
				served[step.Writer] = a.serves(step.Writer)
			}
			if served[step.Writer] {
				b.Steps = append(b.Steps, a.statusOf(step))
			}
		}
	}
	return b, nil
}

// Totals measures the home's spool, and so shows that it can be used.
func (a *Agent) Totals(ctx context.Context) (spool.Totals, error) { return a.spool.Totals(ctx) }

// Flush sends until nothing of the agent's is spooled, or the context ends. Refused steps stay.
func (a *Agent) Flush(ctx context.Context) error {
	for {
		rounds, err := a.kickAll(ctx)
		if err != nil || len(rounds) == 0 {
			return err
		}
		var trouble error
		for _, r := range rounds {
			trouble = errors.Join(trouble, r.wait(ctx))
		}
		select {
		case <-ctx.Done():
			return errors.Join(ctx.Err(), trouble)
		case <-time.After(sendEvery / 10):
		}
	}
}

// Retrial names refused steps to send again.
type Retrial struct {
	IDs []string `json:"ids" minItems:"1" maxItems:"1000"`
	// Rechecked is the only way in which a step comes under facts that were read after it was handed over.
	Rechecked bool `json:"rechecked,omitempty" doc:"The agent has checked them against the facts that it last read, and answers for them under those."`
}

// Retry puts refused steps back in line, under the ids that they had.
func (a *Agent) Retry(ctx context.Context, retrial Retrial) error {
	return a.eachOf(ctx, retrial.IDs, func(step spool.Step) error {
		if retrial.Rechecked && step.Content != nil {
			reading, err := a.readings.Reading(ctx, step.Writer, nil)
			if err != nil {
				return err
			}
			step.Facts = reading.IDs
		}
		defer a.kick(step.Writer)
		return a.spool.Retry(ctx, step)
	})
}

// Discard deletes refused steps.
func (a *Agent) Discard(ctx context.Context, ids []string) error {
	return a.eachOf(ctx, ids, func(step spool.Step) error { return a.spool.Discard(ctx, step) })
}

// eachOf stops at the first failure.
func (a *Agent) eachOf(ctx context.Context, ids []string, do func(spool.Step) error) error {
	for _, id := range ids {
		step, err := a.find(ctx, id)
		if err == nil {
			err = do(step)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
