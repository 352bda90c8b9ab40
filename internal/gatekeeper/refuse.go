package gatekeeper

import (
	"context"
	"fmt"
	"time"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
)

// NewRun is a draft under whose run's name no work is in flight.
type NewRun struct {
	Roster roster.Roster
	Bundle *pact.Bundle // the terms that it would run under
	Draft  *evidence.Step
	Now    time.Time
}

// Refuser returns why a run may not begin, or nothing. It is in the path of the run's first checks, so
// it should not wait for a network.
type Refuser func(context.Context, NewRun) (reason string, err error)

// Refuse adds a reason to deny new runs. It is asked only about a pact that is in force, whose
// Roster has a State. Call it before serving.
func (k *Keeper) Refuse(refuser Refuser) { k.refusers = append(k.refusers, refuser) }

// admitRun lets a run go on that the gate allowed to begin, though it has logged no work yet.
func (c *check) admitRun(ctx context.Context) error {
	run := NewRun{Roster: c.roster, Bundle: c.bundle, Draft: c.Draft, Now: c.At}
	for _, refuse := range c.refusers {
		reason, err := refuse(ctx, run)
		if err != nil {
			return err
		}
		if reason == "" {
			continue
		}
		inFlight, err := c.wasLetBegin(ctx)
		if !inFlight {
			c.Refusal = reason + ", so no new run may begin"
		}
		return err
	}
	c.begins = true
	return nil
}

func (c *check) wasLetBegin(ctx context.Context) (bool, error) {
	from, err := c.notesBegin(ctx)
	if err != nil {
		return false, err
	}
	places, err := c.Store.Marked(ctx, c.roster.Channel.Pact, c.mark(markBegun), from, 1)
	if err != nil || len(places) == 0 {
		return false, err
	}
	note, err := c.linker.entry(ctx, places[0].ID)
	return err == nil && c.At.Sub(note.Header.Started) < c.roster.Channel.MaxRun, err
}

func outOfForce(_ context.Context, run NewRun) (string, error) {
	switch state := run.Roster.State; {
	case state == nil:
		return "the pact is not open, as far as the chain's final state shows", nil
	case state.Status == bindings.StatusCancelled:
		return "the pact was cancelled", nil
	case state.Status == bindings.StatusEnded || !run.Now.Before(state.End):
		return "the pact ended at " + stamp(state.End), nil
	case run.Now.Before(state.CoverStart) || run.Draft.Started.Before(state.CoverStart):
		return "the pact covers no run that begins before its cooling-off ends at " + stamp(state.CoverStart), nil
	}
	return "", nil
}

// vacantRole also goes by the clock, since the final state is some minutes old.
func vacantRole(_ context.Context, run NewRun) (string, error) {
	state := run.Roster.State
	for _, role := range run.Bundle.Roles {
		if holder, ok := state.Holder(role.Name); ok && !run.Now.Before(holder.End) {
			return fmt.Sprintf("the pact is paused while role %s is vacant", role.Name), nil
		}
	}
	if state.Paused {
		return "the pact is paused while a role is vacant", nil
	}
	return "", nil
}

func endedTenure(_ context.Context, run NewRun) (string, error) {
	for _, w := range run.Roster.Channel.Writers {
		if w.Role == run.Draft.Role && w.Tenure == run.Draft.Tenure && !w.Until.IsZero() && !run.Now.Before(w.Until) {
			return fmt.Sprintf("this agent's tenure in role %s ended at %s", w.Role, stamp(w.Until)), nil
		}
	}
	return "", nil
}

func stamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }
