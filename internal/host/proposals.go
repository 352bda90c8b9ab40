package host

import (
	"context"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/access"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/renegotiation"
	"github.com/surety/surety/internal/server"
	"github.com/surety/surety/internal/server/wire"
)

func (c changes) proposals(ctx context.Context, caller access.Caller, _ *struct{}) (list renegotiation.Proposals, err error) {
	r, err := c.current(ctx, caller.Channel.Pact)
	if err != nil {
		return list, err
	}
	list.Proposals, err = c.desk.Proposals(ctx, r)
	notes := c.mayReadNotes(ctx, caller)
	for i := range list.Proposals {
		list.Proposals[i] = shownTo(caller, notes, list.Proposals[i])
	}
	return list, err
}

// mayReadNotes is false for a reader whom residency limits, and for a logging key once the log is sealed.
func (c changes) mayReadNotes(ctx context.Context, caller access.Caller) bool {
	return caller.Clearance().Whole() && server.CheckKeyLives(ctx, c.Store, caller) == nil
}

// shownTo keeps signatures from a logging key. With them all, it could choose when pledges move.
// A reason is part of a note.
func shownTo(caller access.Caller, mayReadNotes bool, p renegotiation.Proposal) renegotiation.Proposal {
	if len(caller.Tenures) > 0 {
		p.Signatures = nil
	}
	if !mayReadNotes {
		p.Reason = ""
	}
	return p
}

func (c changes) preview(ctx context.Context, caller access.Caller, in *struct{ Body renegotiation.Request }) (renegotiation.Proposal, error) {
	view, r, err := c.latest(ctx, caller.Channel.Pact)
	if err != nil {
		return renegotiation.Proposal{}, err
	}
	return c.desk.Preview(ctx, view, r, proposer(caller), in.Body)
}

func (c changes) open(ctx context.Context, caller access.Caller, in *struct{ Body renegotiation.Opening }) (p renegotiation.Proposal, err error) {
	byKey := len(caller.Tenures) > 0
	if hasEntry := in.Body.Entry != (common.Hash{}); hasEntry != byKey || hasEntry == (in.Body.Bundle != "") {
		return p, fmt.Errorf("%w: a logging key gives an entry, and a party's account a bundle", wire.ErrProposal)
	}
	view, r, err := c.latest(ctx, caller.Channel.Pact)
	if err != nil {
		return p, err
	}
	if !byKey {
		return c.desk.Offer(ctx, view, r, proposer(caller), in.Body.Bundle)
	}
	entry, err := c.Store.Entry(ctx, caller.Channel.Pact, in.Body.Entry)
	if err != nil {
		return p, err
	}
	by, own := tenureIn(caller.Tenures, entry.Header.Role, entry.Header.Tenure)
	if !own {
		return p, fmt.Errorf("%w: entry %s is another role's", evidence.ErrUnauthorised, entry.ID)
	}
	p, err = c.desk.Raise(ctx, view, r, by, entry)
	return shownTo(caller, c.mayReadNotes(ctx, caller), p), err
}

// proposer returns the caller's latest tenure. A reader that has none has no role.
func proposer(caller access.Caller) evidence.Writer {
	if len(caller.Tenures) > 0 {
		return caller.Tenures[len(caller.Tenures)-1]
	}
	for _, w := range slices.Backward(caller.Channel.Writers) {
		if w.Owner == caller.Address {
			return w
		}
	}
	return evidence.Writer{Owner: caller.Address}
}

func tenureIn(writers []evidence.Writer, role string, tenure uint16) (evidence.Writer, bool) {
	if i := slices.IndexFunc(writers, func(w evidence.Writer) bool { return w.Role == role && w.Tenure == tenure }); i >= 0 {
		return writers[i], true
	}
	return evidence.Writer{}, false
}

type answerInput[T any] struct {
	ID   common.Hash `path:"id"`
	Body T
}

func (c changes) endorse(ctx context.Context, caller access.Caller, in *answerInput[pact.Signature]) (renegotiation.Proposal, error) {
	r, err := c.current(ctx, caller.Channel.Pact)
	if err != nil {
		return renegotiation.Proposal{}, err
	}
	return c.desk.Endorse(ctx, r, caller.Address, in.ID, in.Body)
}

func (c changes) decline(ctx context.Context, caller access.Caller, in *answerInput[renegotiation.Declining]) (renegotiation.Proposal, error) {
	r, err := c.current(ctx, caller.Channel.Pact)
	if err != nil {
		return renegotiation.Proposal{}, err
	}
	return c.desk.Decline(ctx, r, caller.Address, in.ID, in.Body.Reason)
}

type bundleInput struct {
	ID common.Hash `path:"id" doc:"The bundle's hash."`
}

func (c changes) bundle(ctx context.Context, caller access.Caller, in *bundleInput) (renegotiation.Terms, error) {
	r, err := c.current(ctx, caller.Channel.Pact)
	if err != nil {
		return renegotiation.Terms{}, err
	}
	bundle, err := c.desk.Bundle(ctx, r, in.ID)
	if err != nil {
		return renegotiation.Terms{}, err
	}
	return renegotiation.Terms{Bundle: string(bundle.Bytes())}, nil
}
