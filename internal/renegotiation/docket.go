package renegotiation

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/store"
)

// The limits are each party's own, so that none can use up another's turn.
const (
	maxOpen   = 4
	maxInLife = 32
)

// record is a proposal as it is stored. Its state and whom it awaits follow from the chain.
type record struct {
	Format int `json:"format"`
	Proposal
	Named []common.Address `json:"named,omitempty"` // the signers that its bundle names
}

// docket is a pact's proposals, oldest first, as they stand at one time.
type docket []record

func readDocket(bodies [][]byte, state *chain.Pact, now time.Time) (docket, error) {
	d := make(docket, len(bodies))
	for i, body := range bodies {
		if err := json.Unmarshal(body, &d[i]); err != nil {
			return nil, fmt.Errorf("%w: a proposal: %w", store.ErrDamaged, err)
		}
		if d[i].Format != Format {
			return nil, fmt.Errorf("%w: a proposal has format %d", store.ErrLaterVersion, d[i].Format)
		}
		d[i].update(state, now)
	}
	for i := range d {
		answers := func(later record) bool {
			return later.Trigger == d[i].Trigger && later.HasTerms() && later.State.IsOpen()
		}
		if d[i].State == AwaitsTerms && slices.ContainsFunc(d[i+1:], answers) {
			d[i].State = Superseded
		}
	}
	return d, nil
}

func (r *record) update(state *chain.Pact, now time.Time) {
	r.Signatures = slices.DeleteFunc(r.Signatures, func(s pact.Signature) bool { return s.Expiry <= uint64(now.Unix()) })
	r.Awaits = nil
	switch decided := int(r.Version) <= len(state.Versions); {
	case decided && state.Versions[r.Version-1].Document == r.ID:
		r.State = InForce
	case r.Refusal != nil:
		r.State = Declined
	case decided:
		r.State = Superseded
	case !isAmendable(state) || !now.Before(r.Lapses):
		r.State = Lapsed
	case !r.HasTerms():
		r.State = AwaitsTerms
	default:
		r.Awaits = slices.DeleteFunc(r.signers(state), func(signer common.Address) bool { return r.signedBy(signer) >= 0 })
		if r.State = AwaitsSignatures; len(r.Awaits) == 0 {
			r.State = Signed
		}
	}
	if !r.State.IsOpen() {
		r.Signatures = nil
	}
}

func isAmendable(state *chain.Pact) bool {
	return state.Status == bindings.StatusActive && !state.EndedEarly
}

func (r *record) signers(state *chain.Pact) []common.Address {
	return union(slices.Clone(r.Named), Parties(state))
}

func (r *record) signedBy(signer common.Address) int {
	return slices.IndexFunc(r.Signatures, func(s pact.Signature) bool { return s.Signer == signer })
}

func (d docket) find(match func(record) bool) (record, bool) {
	if i := slices.IndexFunc(d, match); i >= 0 {
		return d[i], true
	}
	return record{}, false
}

// same finds the proposal that an earlier try opened.
func (d docket) same(as record) (record, bool) {
	return d.find(func(r record) bool { return r.ID == as.ID || r.Entry == as.Entry && r.Entry != common.Hash{} })
}

func (d docket) checkRoom(proposer common.Address) error {
	var open, recent int
	for _, r := range d {
		if r.Proposer == proposer && r.State != InForce {
			recent++
			if r.State.IsOpen() {
				open++
			}
		}
	}
	switch {
	case open >= maxOpen:
		return fmt.Errorf("%w: %s has %d open, which is the limit: a party can decline one", wire.ErrTooManyProposals, proposer, open)
	case recent >= maxInLife:
		return fmt.Errorf("%w: %s has made %d in 30 days, which is the limit", wire.ErrTooManyProposals, proposer, recent)
	}
	return nil
}
