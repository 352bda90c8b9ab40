package agent

import (
	"context"

	"github.com/surety/surety/internal/recall"
	"github.com/surety/surety/internal/renegotiation"
)

// Proposal asks for new terms.
type Proposal struct {
	Target
	renegotiation.Request
}

// Propose raises a trigger, and opens a proposal on it. Only the parties' own accounts can sign that.
func (a *Agent) Propose(ctx context.Context, p Proposal) (renegotiation.Proposal, error) {
	m, err := a.member(ctx, p.Target)
	if err != nil {
		return renegotiation.Proposal{}, err
	}
	return ask(ctx, a, m, func(ctx context.Context, c connection) (renegotiation.Proposal, error) {
		opened, err := c.Propose(ctx, p.Request)
		if err != nil {
			return renegotiation.Proposal{}, err
		}
		if opened, err = recall.Reviewed(ctx, a.config.Home.Shelf, m.roster, opened, c.Bundle); err != nil {
			a.config.Log.Warn("a proposal is open, and its changes cannot be worked out", "proposal", opened.ID, "error", err)
		}
		return opened, nil
	})
}
