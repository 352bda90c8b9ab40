package agent

import (
	"context"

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
		return c.Propose(ctx, p.Request)
	})
}
