package agent

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
)

// Dispute objects to a run.
type Dispute struct {
	Target
	Run       string `json:"run"`
	Reason    string `json:"reason" doc:"For the arbiter to read."`
	Predicate string `json:"predicate,omitempty" doc:"The one that the agent believes is broken."`
	Step      string `json:"step,omitempty" doc:"The step that it objects to, named as in consumes."`
}

// Halt is a logged dispute.
type Halt struct {
	Entry common.Hash `json:"entry" doc:"The note on which the arbiter rules."`
}

// Dispute halts a run until the arbiter rules. It is not spooled, since a late halt stops nothing.
func (a *Agent) Dispute(ctx context.Context, d Dispute) (Halt, error) {
	work := Work{Target: d.Target, Run: d.Run}
	if d.Step != "" {
		work.Consumes = []string{d.Step}
	}
	m, content, err := a.prepare(ctx, work)
	if err != nil {
		return Halt{}, err
	}
	appended, err := ask(ctx, a, m, func(ctx context.Context, c connection) (client.Appended, error) {
		entries, err := a.entriesOf(ctx, m, c, content.Entries, content.Steps)
		if err != nil {
			return client.Appended{}, err
		}
		dispute := gate.Dispute{Reason: d.Reason, Predicate: d.Predicate}
		if len(entries) > 0 {
			dispute.Entry = entries[0]
		}
		return c.Dispute(ctx, d.Run, dispute, content.Ended)
	})
	if err != nil {
		return Halt{}, err
	}
	return Halt{appended.Receipt.ID}, a.config.Home.KeepReceipts(m.Pact, []evidence.Receipted{appended.Receipted})
}
