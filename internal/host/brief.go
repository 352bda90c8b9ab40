package host

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/surety/surety/internal/access"
	"github.com/surety/surety/internal/brief"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/renegotiation"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/trust"
)

type briefInput struct {
	Role   string `query:"role" required:"true"`
	Tenure uint16 `query:"tenure" required:"true"`
	Runs   int    `query:"runs" default:"10" minimum:"1" maximum:"100" doc:"The most runs in flight to list."`
}

func (c changes) brief(ctx context.Context, caller access.Caller, in *briefInput) (brief.Brief, error) {
	r, err := c.current(ctx, caller.Channel.Pact)
	if err != nil {
		return brief.Brief{}, err
	}
	tenure, found := tenureIn(r.Channel.Writers, in.Role, in.Tenure)
	if !found {
		return brief.Brief{}, fmt.Errorf("%w: the pact has no role %.64q with tenure %d", wire.ErrNotFound, in.Role, in.Tenure)
	}
	progress, err := c.progress(ctx, r, tenure, in.Runs)
	if err != nil {
		return brief.Brief{}, err
	}
	notes := c.mayReadNotes(ctx, caller)
	for i, p := range progress.Proposals {
		p.Signatures = nil
		progress.Proposals[i] = shownTo(caller, notes, p)
	}
	if !notes {
		progress.Handoff = nil
	}
	return brief.Compose(brief.Sources{Bundle: r.Latest(), State: r.State, For: tenure, Now: c.Now(), Progress: progress}), nil
}

func (c changes) progress(ctx context.Context, r roster.Roster, tenure evidence.Writer, runs int) (p brief.Progress, err error) {
	if p.Facts, err = c.facts(ctx, r.Channel); err != nil {
		return p, err
	}
	if p.Runs, p.MoreRuns, err = c.desk.InFlight(ctx, r.Channel, runs); err != nil {
		return p, err
	}
	if p.Halts, err = c.halted(ctx, r.Channel); err != nil {
		return p, err
	}
	if p.Handoff, err = c.desk.HandoffTo(ctx, r.Channel, tenure); err != nil {
		return p, err
	}
	if p.Lapses, err = trust.Lapses(ctx, c.Store, r, c.Now()); err != nil {
		return p, err
	}
	if p.Warned, err = c.sentry.Since(ctx, r, pact.WarnWhen); err != nil {
		return p, err
	}
	if p.Expired, err = c.sentry.Since(ctx, r, pact.ExpiresWhen); err != nil {
		return p, err
	}
	p.Proposals, err = c.desk.Proposals(ctx, r)
	p.Proposals = slices.DeleteFunc(p.Proposals, func(p renegotiation.Proposal) bool { return !p.State.IsOpen() })
	return p, err
}

func (c changes) facts(ctx context.Context, channel evidence.Channel) (facts []brief.Fact, err error) {
	ids, err := c.Store.Facts(ctx, channel.Pact)
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(ids)) {
		entry, _, err := c.Store.MarkOf(ctx, channel.Pact, ids[name])
		if err != nil {
			return nil, err
		}
		facts = append(facts, brief.Fact{Name: name, ID: ids[name], Logged: entry.Ended})
	}
	return facts, nil
}

func (c changes) halted(ctx context.Context, channel evidence.Channel) (halts []brief.Halt, err error) {
	open, err := c.Gate.Halts(ctx, channel, "")
	for _, halt := range open.Halts {
		h := halt.Note.Header
		reason := "two predicates of equal priority conflict"
		if h.Kind == evidence.KindDispute {
			reason = "role " + h.Role + " disputes it"
		}
		halts = append(halts, brief.Halt{Run: h.Run, Entry: halt.Note.ID, Since: h.Ended, Reason: reason})
	}
	return halts, err
}
