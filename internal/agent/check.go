package agent

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/server/wire"
)

// Draft is work to put to the gate.
type Draft struct {
	Work
	Stage pact.Stage `json:"stage" enum:"preflight,midflight,posthoc"`
}

// Decision is the gate's answer.
type Decision struct {
	gate.Decision
	Entry common.Hash `json:"entry,omitzero" required:"false" doc:"The note in which the host logged it."`
}

// Check asks the gate about a draft. A denial or a halt is an answer. It fails closed: with no answer
// from the host there is an error, and never an allow.
func (a *Agent) Check(ctx context.Context, draft Draft) (Decision, error) {
	if err := gate.CheckStage(draft.Stage); err != nil {
		return Decision{}, err
	}
	m, content, err := a.prepare(ctx, draft.Work)
	if err != nil {
		return Decision{}, err
	}
	answer, err := ask(ctx, a, m, func(ctx context.Context, c connection) (wire.CheckAnswer, error) {
		consumes, err := a.entriesOf(ctx, m, c, content.Entries, content.Steps)
		if err != nil {
			return wire.CheckAnswer{}, err
		}
		return c.Check(ctx, draft.Stage, client.Draft{
			Run: draft.Run, Consumes: consumes, Started: content.Started, Ended: content.Ended,
			Input: content.Input, Output: content.Output, Meta: content.Meta,
		})
	})
	if err != nil {
		return Decision{}, err
	}
	if answer.Note != nil {
		if err := a.config.Home.KeepReceipts(m.Pact, []evidence.Receipted{{Entry: *answer.Note, Receipt: *answer.Receipt}}); err != nil {
			return Decision{}, err
		}
		// The step would be refused once it was done, and perhaps delivered.
		if answer.Action == gate.Allow && !maps.Equal(answer.Note.Header.Facts, content.Facts) {
			return Decision{}, withFactsHint(evidence.ErrOutdatedFacts)
		}
	}
	return Decision{answer.Decision, answer.ID}, nil
}

// entriesOf returns some entries, and those of some steps. The gate cannot judge a lineage
// that the host lacks.
func (a *Agent) entriesOf(ctx context.Context, m member, c connection, entries []common.Hash, steps []evidence.StepID) ([]common.Hash, error) {
	found, err := c.Steps(ctx, steps)
	if err == nil && len(found) < len(steps) {
		if err := a.sendOnce(ctx, m.Pact); err != nil {
			return nil, err
		}
		found, err = c.Steps(ctx, steps)
	}
	if err != nil {
		return nil, err
	}
	draft := client.Draft{Consumes: slices.Clone(entries)}
	for _, id := range steps {
		entry, ok := found[id]
		if !ok {
			return nil, fmt.Errorf("%w: %s may still be in its agent's spool", ErrNotLogged, id)
		}
		consume(&draft, entry.Receipt.ID)
	}
	return draft.Consumes, nil
}

// sendOnce gives the spooled steps of a pact one round.
func (a *Agent) sendOnce(ctx context.Context, id common.Hash) error {
	rounds, err := a.kickAll(ctx)
	for w, r := range rounds {
		if w.Pact == id {
			_ = r.wait(ctx) // the caller looks for what it needs
		}
	}
	return err
}
