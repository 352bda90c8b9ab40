package agent

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/spool"
)

// Step is work to log.
type Step struct {
	Work
	Label string `json:"label,omitempty" doc:"Names the step in its run. The role logs one step under it, so a retry is safe."`
}

// Closing ends a run.
type Closing struct {
	Target
	Run   string   `json:"run"`
	After []string `json:"after,omitempty" doc:"Other agents' steps, named as in consumes, that must be logged first."`
	Label string   `json:"label,omitempty" doc:"As a step's."`
}

// Log makes a step durable, and gives the host a moment to take it. Without an error the step is
// logged or will be sent until it is. With a *RefusedError it is kept, and not sent again.
func (a *Agent) Log(ctx context.Context, step Step) (Status, error) {
	return a.log(ctx, evidence.KindWork, step)
}

// CloseRun logs the end of a run as Log does a step, behind the run's spooled work.
func (a *Agent) CloseRun(ctx context.Context, closing Closing) (Status, error) {
	work := Work{Target: closing.Target, Run: closing.Run, Consumes: closing.After}
	return a.log(ctx, evidence.KindClose, Step{Work: work, Label: closing.Label})
}

func (a *Agent) log(ctx context.Context, kind evidence.Kind, given Step) (Status, error) {
	m, content, err := a.prepare(ctx, given.Work)
	if err != nil {
		return Status{}, err
	}
	step, err := m.step(kind, given.Run, cmp.Or(given.Label, rand.Text()), content)
	if err != nil {
		return Status{}, err
	}
	added, err := a.spool.Add(ctx, []spool.Step{step})
	if err != nil {
		return Status{}, err
	}
	if added[0] == spool.Clashes {
		return Status{}, errTaken(step, given.Label)
	}
	a.await(ctx, m.Writer)

	// The step is on disk, so a caller that has run out of time must still not hear that it failed.
	status, err := a.Status(context.WithoutCancel(ctx), step.ID().String())
	if err != nil {
		status = a.statusOf(step)
	}
	status.Repeated, status.Work = added[0] == spool.Repeated, nil
	if status.State == spool.Refused {
		return status, &RefusedError{status}
	}
	return status, nil
}

func (m member) step(kind evidence.Kind, run, label string, content *spool.Content) (spool.Step, error) {
	if !m.works() && (kind == evidence.KindWork || m.Role != evidence.RoleOperator) {
		return spool.Step{}, fmt.Errorf("%w: role %q logs no %s", evidence.ErrUnauthorised, m.Role, kind)
	}
	rand.Read(content.Salt[:])
	ref := evidence.NameStep(m.Pact, m.Role, run, label).Ref
	return spool.Step{Writer: m.Writer, Ref: ref, Kind: kind, Run: run, Content: content, State: spool.Spooled}, checkLabel(label)
}

func errTaken(step spool.Step, label string) error {
	return fmt.Errorf("%w: %s has another step labelled %q in run %q", ErrLabel, step.Role, label, step.Run)
}
