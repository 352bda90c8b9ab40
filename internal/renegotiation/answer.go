package renegotiation

import (
	"context"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/server/wire"
)

// Endorse keeps a party's own signature on a proposal, in place of any earlier one.
func (d Desk) Endorse(ctx context.Context, r roster.Roster, caller common.Address, id common.Hash, signature pact.Signature) (Proposal, error) {
	bundle, err := d.Bundle(ctx, r, id)
	if err != nil {
		return Proposal{}, err
	}
	if _, err := signature.Marshal(); err != nil {
		return Proposal{}, refusedf("the signature's %w", err)
	}
	switch {
	case signature.Signer != caller || !party.OnTerms(bundle).IsSignedByKey(signature):
		return Proposal{}, refusedf("that is not a signature of %s on this bundle", caller)
	case signature.Expiry <= uint64(d.Now().Unix()):
		return Proposal{}, refusedf("the signature has expired")
	}
	proposal, err := d.answer(ctx, r, caller, id, func(p *record) {
		if i := p.signedBy(caller); i >= 0 {
			p.Signatures = slices.Delete(p.Signatures, i, i+1)
		}
		p.Signatures = append(p.Signatures, signature)
	})
	if err != nil {
		return Proposal{}, err
	}
	// The last signer may put it in force at once, and runs will then need these terms.
	return proposal, d.Shelf.Put(bundle)
}

// Decline closes a proposal for one whose signature it needs. It is safe to repeat.
func (d Desk) Decline(ctx context.Context, r roster.Roster, caller common.Address, id common.Hash, reason string) (Proposal, error) {
	if err := checkReason(reason); err != nil {
		return Proposal{}, refused(err)
	}
	records, err := d.docket(ctx, r)
	if err != nil {
		return Proposal{}, err
	}
	if p, found := records.find(func(p record) bool { return p.ID == id && p.State == Declined && p.Refusal.By == caller }); found {
		return p.Proposal, nil
	}
	return d.answer(ctx, r, caller, id, func(p *record) { p.Refusal = &Refusal{By: caller, Reason: reason} })
}

func (d Desk) answer(ctx context.Context, r roster.Roster, caller common.Address, id common.Hash, change func(*record)) (Proposal, error) {
	unknown := fmt.Errorf("%w: the pact has no proposal %s", wire.ErrNotFound, id)
	if r.State == nil {
		return Proposal{}, unknown
	}
	return d.keep(ctx, r, nil, func(records docket) (record, error) {
		p, found := records.find(func(p record) bool { return p.ID == id })
		switch {
		case !found:
			return p, unknown
		case !slices.Contains(p.signers(r.State), caller):
			return p, fmt.Errorf("%w: the proposal does not need the signature of %s", evidence.ErrUnauthorised, caller)
		case !p.State.IsOpen():
			return p, refusedf("it is closed, as %s", p.State)
		}
		change(&p)
		return p, nil
	})
}
