package agent

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/brief"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/recall"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/spool"
	"github.com/surety/surety/internal/textfile"
)

// Briefing is all that an agent needs once it has lost its context.
type Briefing struct {
	Briefs  []brief.Brief `json:"briefs" doc:"One for each pact and role."`
	Missing []Missing     `json:"missing" doc:"Those whose host gave no brief. Their duties still hold."`
	Spool   spool.Totals  `json:"spool"`
	Text    string        `json:"text" doc:"All of this in short, for a model's prompt."`
}

// Missing is a brief that could not be had.
type Missing struct {
	Pact   common.Hash `json:"pact"`
	Name   string      `json:"name"`
	Role   string      `json:"role"`
	Reason string      `json:"reason"`
}

// Brief gathers the briefs of every pact and role that fits. One host that fails hides no other's,
// and it is an error only if all do.
func (a *Agent) Brief(ctx context.Context, target Target) (Briefing, error) {
	members, err := a.members(ctx, target)
	if err != nil {
		return Briefing{}, err
	}
	briefs, failures := make([]brief.Brief, len(members)), make([]error, len(members))
	var asking sync.WaitGroup
	for i, m := range members {
		asking.Go(func() { briefs[i], failures[i] = a.briefOf(ctx, m) })
	}
	asking.Wait()

	b := Briefing{Missing: []Missing{}}
	var parts []string
	for i, m := range members {
		if failures[i] == nil {
			b.Briefs, parts = append(b.Briefs, briefs[i]), append(parts, strings.TrimSpace(briefs[i].Text)+a.breakerNote(ctx, m))
			continue
		}
		b.Missing = append(b.Missing, Missing{m.Pact, m.roster.Latest().Name, m.Role, failures[i].Error()})
		parts = append(parts, textfile.Printable(fmt.Sprintf("You are also %s, whose host gave no brief. Its duties still hold.", m)))
	}
	if len(b.Briefs) == 0 {
		return Briefing{}, failures[0]
	}
	if b.Spool, err = a.spool.Totals(ctx); b.Spool.Spooled+b.Spool.Refused > 0 {
		parts = append(parts, fmt.Sprintf("Steps that are not logged: %d spooled, and %d refused.", b.Spool.Spooled, b.Spool.Refused))
	}
	b.Text = strings.Join(parts, "\n\n")
	return b, err
}

// briefOf takes terms, dates and cases from the agent's own node, and shelves any new terms.
func (a *Agent) briefOf(ctx context.Context, m member) (brief.Brief, error) {
	// Before the host is asked, which could otherwise use up the time and so be taken at its word.
	r, now, reached := a.latest(ctx, m.Pact)
	return ask(ctx, a, m, func(ctx context.Context, c connection) (brief.Brief, error) {
		hosts, err := c.Brief(ctx)
		if err != nil {
			return hosts, err
		}
		i := slices.IndexFunc(r.Channel.Writers, func(w evidence.Writer) bool { return w.Role == m.Role && w.Tenure == m.Tenure })
		if !reached || i < 0 {
			return hosts.Unchecked(), nil
		}
		sources := brief.Sources{State: r.State, For: r.Channel.Writers[i], Now: now, Progress: hosts.Progress}
		r, err = recall.PickUp(ctx, a.config.Home.Shelf, r, c.Bundle)
		sources.Bundle = r.Latest()
		return brief.Compose(sources), err
	})
}

// latest reads a pact at the newest block, since waiting for finality would spend an answer window.
func (a *Agent) latest(ctx context.Context, id common.Hash) (r roster.Roster, now time.Time, reached bool) {
	ctx, cancel := context.WithTimeout(ctx, hostTimeout/2)
	defer cancel()
	view, err := a.config.Chain.Now(ctx)
	if err == nil {
		r, err = roster.Read(ctx, view, a.config.Home.Shelf, id)
	}
	return r, view.Block.Time, err == nil
}
