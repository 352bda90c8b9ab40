package panel

import (
	"context"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/relayer"
)

// Directory describes a network's pacts on a shelf to a relayer.
type Directory struct {
	Shelf   *shelf.Shelf
	Network chain.Network
	// AnchorEvery is the least time between anchors, unless a pact's own deadline for them calls for less.
	AnchorEvery time.Duration
}

// Pacts implements relayer.Directory.
func (d Directory) Pacts(context.Context) (ids []common.Hash, err error) {
	bundles, err := d.Shelf.All()
	for _, bundle := range bundles {
		if bundle.Domain() == d.Network.Domain() && bundle.Anchors == d.Network.Anchors {
			ids = append(ids, bundle.ID())
		}
	}
	return ids, err
}

// Servers implements relayer.Directory.
func (d Directory) Servers(_ context.Context, id common.Hash, documents []common.Hash) (relayer.Servers, error) {
	bundles, err := d.Shelf.Versions(id)
	if err != nil {
		return relayer.Servers{}, err
	}
	inForce := slices.DeleteFunc(slices.Clone(bundles), func(b *pact.Bundle) bool { return !slices.Contains(documents, b.Hash()) })
	if len(inForce) == 0 {
		inForce = bundles[:1]
	}
	latest := inForce[len(inForce)-1]
	s, err := Of(roster.Roster{Bundles: inForce, Channel: latest.Channel(id)}, nil)
	if err != nil {
		return relayer.Servers{}, err
	}
	// A quarter leaves time for a failed attempt, and for an entry that reaches the host late.
	every := min(d.AnchorEvery, latest.Evidence.AnchorWithin.Duration()/4)
	servers := relayer.Servers{Votes: voteSource{s}, HostKey: latest.Evidence.Key.Address, AnchorEvery: every}
	if s.host != nil {
		servers.Checkpoints = checkpointSource{s.host}
	}
	return servers, nil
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
