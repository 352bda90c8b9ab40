package relayer

import (
	"context"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/semaphore"
)

// The most checkpoints that are asked for at once. Each holds a connection, and hosts that hang
// must leave descriptors for the votes.
const (
	maxAskedOfHost  = 16
	maxAskedOfHosts = 256
)

// hostQueues make anchor errands take turns at each host, which is known by its key.
type hostQueues struct {
	all    *semaphore.Weighted
	byHost map[common.Address]*semaphore.Weighted
}

func newHostQueues() hostQueues {
	return hostQueues{all: semaphore.NewWeighted(maxAskedOfHosts), byHost: map[common.Address]*semaphore.Weighted{}}
}

// queued returns the servers with their host behind its queue.
func (q hostQueues) queued(servers Servers) Servers {
	if servers.Checkpoints == nil {
		return servers
	}
	if q.byHost[servers.HostKey] == nil {
		q.byHost[servers.HostKey] = semaphore.NewWeighted(maxAskedOfHost)
	}
	// Its own comes first, so that those who wait for one host take no place from another's.
	servers.Checkpoints = queuedHost{queuedHost{servers.Checkpoints, q.all}, q.byHost[servers.HostKey]}
	return servers
}

type queuedHost struct {
	host   CheckpointSource
	places *semaphore.Weighted
}

func (q queuedHost) Checkpoint(ctx context.Context, size uint64, root common.Hash) (Checkpoint, error) {
	if err := q.places.Acquire(ctx, 1); err != nil {
		return Checkpoint{}, err
	}
	defer q.places.Release(1)
	return q.host.Checkpoint(ctx, size, root)
}
