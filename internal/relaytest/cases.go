package relaytest

import (
	"cmp"
	"context"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/relayer"
)

// File files claims in the pacts, taking them in turn.
func (w *World) File(ctx context.Context, claims int, pacts ...common.Hash) error {
	began, calls := chain.Unix(w.Chain.Clock().Add(-time.Minute)), make([]ethereum.CallMsg, claims)
	for i := range calls {
		calls[i] = w.Client.ToEscrow(chain.Escrow.PackFile(pacts[i%len(pacts)], 0, w.fresh(), began))
	}
	return w.Send(ctx, w.Counterparty, calls...)
}

// Cases returns the pacts' open cases.
func (w *World) Cases(ctx context.Context, ids ...common.Hash) (cases []chain.Case, err error) {
	view, err := w.Client.Now(ctx)
	if err != nil {
		return nil, err
	}
	pacts, failures := view.Pacts(ctx, ids)
	if err := cmp.Or(failures...); err != nil {
		return nil, err
	}
	for _, p := range pacts {
		cases = append(cases, p.Cases...)
	}
	return cases, nil
}

// Votes implements relayer.VoteSource: the first two seats uphold every case, and the third is silent.
func (w *World) Votes(_ context.Context, hearing bindings.Hearing) ([]relayer.Vote, error) {
	votes := make([]relayer.Vote, 2)
	for i := range votes {
		vote := relayer.Vote{Seat: w.Seats[i].Address(), Ruling: bindings.Ruling{Outcome: uint8(bindings.OutcomeUpheld)}, Report: hearing.CaseID}
		var err error
		if vote.Signature, err = w.Seats[i].SignMessage(w.Client.Domain().Vote(hearing, vote.Ruling, vote.Seat, vote.Report)); err != nil {
			return nil, err
		}
		votes[i] = vote
	}
	return votes, nil
}

// Uphold gets a ruling mined in each of the cases, whose votes must be open.
func (w *World) Uphold(ctx context.Context, cases ...chain.Case) error {
	calls := make([]ethereum.CallMsg, len(cases))
	for i, c := range cases {
		votes, err := w.Votes(ctx, c.Hearing())
		if err != nil {
			return err
		}
		ruling, carried, _ := relayer.Tally(c.Panel(), votes)
		calls[i] = w.Client.ToEscrow(chain.Escrow.PackRule(c.Pact, c.ID, ruling, carried))
	}
	return w.Send(ctx, w.Operator, calls...)
}

// MakeDue takes the pacts' new claims through an upholding to the end of their appeal windows.
func (w *World) MakeDue(ctx context.Context, pacts ...common.Hash) error {
	if err := w.Advance(ctx, Window); err != nil {
		return err
	}
	cases, err := w.Cases(ctx, pacts...)
	if err != nil {
		return err
	}
	if err := w.Uphold(ctx, cases...); err != nil {
		return err
	}
	return w.Advance(ctx, Window)
}

// Directory is a relayer.Directory of the pacts in a list, with the servers in a map.
type Directory struct {
	IDs []common.Hash
	Of  map[common.Hash]relayer.Servers
}

// Pacts implements relayer.Directory.
func (d Directory) Pacts(context.Context) ([]common.Hash, error) { return d.IDs, nil }

// Servers implements relayer.Directory.
func (d Directory) Servers(_ context.Context, pact common.Hash, _ []common.Hash) (relayer.Servers, error) {
	return d.Of[pact], nil
}
