package renegotiation

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/roster"
)

const maxDiffLines = 200

// Preview returns the proposal that a request would open, without its id.
func (d Desk) Preview(ctx context.Context, view chain.View, r roster.Roster, by evidence.Writer, request Request) (Proposal, error) {
	drawn, _, err := d.draw(ctx, view, r, by, request, common.Hash{})
	if err != nil {
		return Proposal{}, err
	}
	records, err := d.docket(ctx, r)
	if err != nil {
		return Proposal{}, err
	}
	_, repeated := records.find(func(earlier record) bool {
		return earlier.Proposer == by.Owner && earlier.Trigger == drawn.Trigger && earlier.Reason == drawn.Reason && slices.Equal(earlier.Diff, drawn.Diff)
	})
	if !repeated {
		err = records.checkRoom(by.Owner)
	}
	drawn.update(r.State, d.Now())
	drawn.ID = common.Hash{}
	return drawn.Proposal, err
}

// Raise opens the proposal that a party's trigger entry asks for. It is safe to repeat.
func (d Desk) Raise(ctx context.Context, view chain.View, r roster.Roster, by evidence.Writer, entry evidence.Logged) (Proposal, error) {
	var note Note
	if h := entry.Header; h.Kind != evidence.KindTrigger || json.Unmarshal(entry.Payload(evidence.Value), &note) != nil || note.Trigger != h.Name {
		return Proposal{}, refusedf("entry %s is not a trigger whose value is a request under the same name", entry.ID)
	}
	if note.Format != Format {
		return Proposal{}, refusedf("the trigger has format %d, and this host reads format %d", note.Format, Format)
	}
	drawn, bundle, err := d.draw(ctx, view, r, by, note.Request, entry.ID)
	if err != nil {
		return Proposal{}, err
	}
	if note.Version != drawn.Version-1 {
		return Proposal{}, refusedf("the trigger was raised under version %d, and version %d is in force", note.Version, drawn.Version-1)
	}
	return d.open(ctx, r, drawn, bundle)
}

// Offer opens a proposal on a bundle that a party froze itself. It is safe to repeat.
func (d Desk) Offer(ctx context.Context, view chain.View, r roster.Roster, by evidence.Writer, text string) (Proposal, error) {
	drawn, current, err := d.begin(r, by)
	if err != nil {
		return Proposal{}, err
	}
	next, err := pact.ParseBundle("bundle", []byte(text))
	if err != nil {
		return Proposal{}, refused(err)
	}
	if err := drawn.setTerms(ctx, view, r, current, next); err != nil {
		return Proposal{}, err
	}
	return d.open(ctx, r, drawn, next.Bytes())
}

func (d Desk) open(ctx context.Context, r roster.Roster, drawn record, bundle []byte) (Proposal, error) {
	return d.keep(ctx, r, bundle, func(records docket) (record, error) {
		if earlier, found := records.same(drawn); found {
			return earlier, nil
		}
		return drawn, records.checkRoom(drawn.Proposer)
	})
}

// begin returns a party's proposal before it has terms, and the bundle in force.
func (d Desk) begin(r roster.Roster, by evidence.Writer) (record, *pact.Bundle, error) {
	switch {
	case r.State == nil || !isAmendable(r.State):
		return record{}, nil, refusedf("only a pact whose cover is running, and that is not under notice, can have new terms")
	case !slices.Contains(Parties(r.State), by.Owner):
		return record{}, nil, fmt.Errorf("%w: %s has no say in the pact's terms", evidence.ErrUnauthorised, by.Owner)
	}
	current, err := r.BundleAt(r.State.End)
	if err != nil {
		return record{}, nil, refusedf("the host's operator must first add the terms in force: %w", err)
	}
	now := d.Now().UTC()
	return record{Proposal: Proposal{Version: current.Number() + 1, Opened: now, Lapses: now.Add(Life), By: by.Role, Proposer: by.Owner}}, current, nil
}

// draw returns the proposal that a request makes, and its bundle if it has terms.
func (d Desk) draw(ctx context.Context, view chain.View, r roster.Roster, by evidence.Writer, request Request, entry common.Hash) (record, []byte, error) {
	drawn, current, err := d.begin(r, by)
	if err != nil {
		return drawn, nil, err
	}
	if err := request.check(current); err != nil {
		return drawn, nil, refused(err)
	}
	drawn.ID, drawn.Entry, drawn.Trigger, drawn.Reason = entry, entry, request.Trigger, request.Reason
	draft, err := request.draft(current, r.State)
	if err != nil {
		return drawn, nil, refused(err)
	}
	if draft == nil {
		return drawn, nil, nil
	}
	setting := party.Proposal(ctx, view, nil)
	setting.Amends = pact.Amendment{Pact: r.State.ID, Version: drawn.Version}
	next, err := draft.Freeze(setting)
	if err != nil {
		return drawn, nil, refused(err)
	}
	err = drawn.setTerms(ctx, view, r, current, next)
	return drawn, next.Bytes(), err
}

func (r *record) setTerms(ctx context.Context, view chain.View, of roster.Roster, current, next *pact.Bundle) error {
	if err := checkFollows(next, of); err != nil {
		return refused(err)
	}
	err := Try(ctx, view, next)
	if _, reverted := errors.AsType[*chain.Revert](err); reverted {
		return refused(err)
	}
	r.ID, r.Named, r.Diff = next.Hash(), next.Signers(), next.Changes(current)
	if more := len(r.Diff) - maxDiffLines; more > 0 {
		r.Diff = append(r.Diff[:maxDiffLines], fmt.Sprintf("and %d more", more))
	}
	return err
}
