package relayer

import (
	"context"
	"errors"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
)

// prepare returns a task's call, which has no recipient if there is nothing to send yet.
func (e *errand) prepare(ctx context.Context, t task, rep *report) (ethereum.CallMsg, error) {
	switch t.action {
	case Anchor:
		return e.prepareAnchor(ctx, rep)
	case Rule:
		return e.prepareRuling(ctx, t.c, rep)
	case Settle:
		return e.view.ToEscrow(chain.Escrow.PackSettle(e.pact, t.c.ID)), nil
	case RecordRescission:
		return e.view.ToEscrow(chain.Escrow.PackRecordRescission(e.pact, t.tenure)), nil
	default:
		return e.view.ToEscrow(chain.Escrow.PackRelease(e.pact, t.tenure)), nil
	}
}

func (e *errand) prepareRuling(ctx context.Context, c *chain.Case, rep *report) (ethereum.CallMsg, error) {
	if e.servers.Votes == nil {
		return ethereum.CallMsg{}, nil
	}
	votes, unreached := e.servers.Votes.Votes(ctx, c.Hearing())
	// The escrow refuses a ruling for one bad signature, so a faulty seat's must not be carried. A
	// wallet's code can tell this check one thing and the escrow another, so keys' votes go first.
	var byKey, byWallet []Vote
	for _, vote := range votes {
		switch keySigned, err := e.view.CheckVote(ctx, c.Hearing(), vote.Ruling, vote.Seat, vote.Report, vote.Signature); {
		case err != nil:
			unreached = errors.Join(unreached, err)
		case keySigned:
			byKey = append(byKey, vote)
		default:
			byWallet = append(byWallet, vote)
		}
	}
	votes = slices.Concat(byKey, byWallet)
	rep.silent = slices.DeleteFunc(slices.Clone(c.Panel().Seats), func(seat common.Address) bool {
		return slices.ContainsFunc(votes, func(v Vote) bool { return v.Seat == seat })
	})
	ruling, carried, ok := Tally(c.Panel(), votes)
	if !ok {
		return ethereum.CallMsg{}, unreached
	}
	return e.view.ToEscrow(chain.Escrow.PackRule(c.Pact, c.ID, ruling, carried)), nil
}

func (e *errand) prepareAnchor(ctx context.Context, rep *report) (ethereum.CallMsg, error) {
	head, err := e.servers.Checkpoints.Checkpoint(ctx, uint64(e.anchor.Size), e.anchor.Root)
	if rep.quiet = err == nil && head.Size == uint64(e.anchor.Size); err != nil || rep.quiet {
		return ethereum.CallMsg{}, err
	}
	// Another relayer may have anchored since the pact was read, and the proof is then of no use.
	now, err := e.view.Now(ctx)
	if err != nil {
		return ethereum.CallMsg{}, err
	}
	last, err := now.LastAnchor(ctx, e.pact, e.servers.HostKey)
	if rep.changed = err == nil && last.Size != e.anchor.Size; err != nil || rep.changed {
		return ethereum.CallMsg{}, err
	}
	proof := make([][32]byte, len(head.Proof))
	for i, node := range head.Proof {
		proof[i] = node
	}
	return e.view.ToAnchors(chain.Anchors.PackAnchor(e.pact, e.servers.HostKey, head.Size, head.Root, proof, head.Signature)), nil
}
