package panel

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/relayer"
)

// ForRelayer describes the pact to a relayer. It anchors new entries at most once in every, and
// more often if the pact's own deadline for anchors calls for it.
func (s *Servers) ForRelayer(every time.Duration) relayer.Pact {
	// A quarter leaves time for a failed attempt, and for an entry that reaches the host late.
	every = min(every, s.bundle.Evidence.AnchorWithin.Duration()/4)
	watched := relayer.Pact{ID: s.id, Votes: voteSource{s}, HostKey: s.bundle.Evidence.Key.Address, AnchorEvery: every}
	if s.host != nil {
		watched.Log = checkpointSource{s.host}
	}
	return watched
}

type voteSource struct{ servers *Servers }

func (v voteSource) Votes(ctx context.Context, hearing bindings.Hearing) ([]relayer.Vote, error) {
	signed, err := v.servers.Votes(ctx, hearing)
	votes := make([]relayer.Vote, len(signed))
	for i, vote := range signed {
		votes[i] = vote.Relayed()
	}
	return votes, err
}

type checkpointSource struct{ host *client.Client }

func (c checkpointSource) Checkpoint(ctx context.Context, size uint64, root common.Hash) (relayer.Checkpoint, error) {
	checkpoint, proof, err := c.host.Checkpoint(ctx, evidence.Head{Size: int64(size), Root: root})
	return relayer.Checkpoint{Size: uint64(checkpoint.Size), Root: checkpoint.Root, Proof: proof, Signature: checkpoint.Signature}, err
}
