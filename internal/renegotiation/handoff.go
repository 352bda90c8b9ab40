package renegotiation

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// Handoff is the value of a handoff entry: where a role's work stood when its agent made to leave.
type Handoff struct {
	Format   int    `json:"format"`
	Role     string `json:"role"`
	Leaver   uint16 `json:"leaver"` // the tenure that ends
	Runs     []Run  `json:"runs"`
	MoreRuns int    `json:"moreRuns,omitempty" doc:"How many older ones it leaves out."`
	Note     string `json:"note,omitempty" doc:"The writer's own text."`
}

// MaxHandedRuns is the most runs that a handoff lists.
const MaxHandedRuns = 100

// Value checks the handoff, and returns it as its entry holds it.
func (h Handoff) Value() (json.RawMessage, error) {
	if err := h.check(); err != nil {
		return nil, err
	}
	return json.Marshal(h)
}

func (h Handoff) check() error {
	const mostRoles = 64
	switch {
	case len(h.Note) > maxReason:
		return fmt.Errorf("the note has %d bytes, and the limit is %d", len(h.Note), maxReason)
	case len(h.Runs) > MaxHandedRuns || slices.ContainsFunc(h.Runs, func(run Run) bool { return len(run.Last) > mostRoles }):
		return fmt.Errorf("a handoff lists at most %d runs, and %d steps of each", MaxHandedRuns, mostRoles)
	}
	return nil
}

// Run is a run in flight.
type Run struct {
	Name  string    `json:"name"`
	Began time.Time `json:"began"`
	Last  []Mark    `json:"last" doc:"Each role's latest step in it, in log order."`
}

// Mark is a step's place in the log.
type Mark struct {
	ID    common.Hash `json:"id"`
	Index int64       `json:"index"`
	Role  string      `json:"role"`
	Ended time.Time   `json:"ended"`
}

// maxHandoffs bounds the search among one role's handoff entries.
const maxHandoffs = 64

// LoggedHandoff is a handoff entry.
type LoggedHandoff struct {
	Entry common.Hash `json:"entry"`
	Index int64       `json:"index"`
	By    string      `json:"by" doc:"The role that wrote it: the leaver's, or operator."`
	Handoff
}

// ReadHandoff returns the handoff in an entry, if it is a leaver's own or the operator's in its stead.
func ReadHandoff(entry evidence.Logged, leaver evidence.Writer) (LoggedHandoff, bool) {
	h, logged := entry.Header, LoggedHandoff{Entry: entry.ID, Index: entry.Index, By: entry.Header.Role}
	entitled := h.Role == evidence.RoleOperator || h.Role == leaver.Role && h.Tenure == leaver.Tenure
	if !entitled || h.Kind != evidence.KindHandoff || json.Unmarshal(entry.Payload(evidence.Value), &logged.Handoff) != nil {
		return LoggedHandoff{}, false
	}
	return logged, logged.Format == Format && logged.Role == leaver.Role && logged.Leaver == leaver.Tenure && logged.check() == nil
}

// HandoffTo returns the handoff of the agent that last had a tenure's role, or nil. The leaver's own
// word outranks the operator's.
func (d Desk) HandoffTo(ctx context.Context, channel evidence.Channel, arrival evidence.Writer) (*LoggedHandoff, error) {
	var leaver evidence.Writer
	for _, w := range channel.Writers {
		if w.Role == arrival.Role && w.Tenure < arrival.Tenure && w.Tenure >= leaver.Tenure {
			leaver = w
		}
	}
	if !leaver.Works {
		return nil, nil
	}
	for _, by := range []string{leaver.Role, evidence.RoleOperator} {
		marks, err := d.Store.Handoffs(ctx, channel.Pact, by, maxHandoffs)
		if err != nil {
			return nil, err
		}
		for _, mark := range marks {
			entry, err := d.Store.Entry(ctx, channel.Pact, mark.ID)
			if err != nil {
				return nil, err
			}
			if handoff, ok := ReadHandoff(entry, leaver); ok {
				return &handoff, nil
			}
		}
	}
	return nil, nil
}

// InFlight returns the latest of a pact's runs in flight, oldest first, and how many it leaves out.
func (d Desk) InFlight(ctx context.Context, channel evidence.Channel, limit int) ([]Run, int, error) {
	open, total, err := d.Store.RunsInFlight(ctx, channel.Pact, d.Now().Add(-channel.MaxRun), limit)
	if err != nil {
		return nil, 0, err
	}
	runs := make([]Run, 0, len(open))
	for _, summary := range slices.Backward(open) {
		steps, err := d.Store.LastSteps(ctx, channel.Pact, summary)
		if err != nil {
			return nil, 0, err
		}
		run := Run{Name: summary.Name, Began: summary.Began}
		for _, step := range steps {
			run.Last = append(run.Last, Mark(step))
		}
		runs = append(runs, run)
	}
	return runs, total - len(runs), nil
}
