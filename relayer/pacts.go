package relayer

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
)

// Directory says which pacts to look after. Its methods must be quick, since every pact waits for them.
type Directory interface {
	// Pacts is asked in every round. An error is about those that it could not list, and does not
	// void the ids returned with it. A pact that has not been opened yet is no error.
	Pacts(ctx context.Context) ([]common.Hash, error)

	// Servers returns an opened pact's, given the document hash of each version of its terms, oldest
	// first. After an error its cases are still settled, and its pledges released.
	Servers(ctx context.Context, pact common.Hash, documents []common.Hash) (Servers, error)
}

// Servers are where a pact's votes and checkpoints come from.
type Servers struct {
	// Votes may be nil, and then no ruling is submitted.
	Votes VoteSource

	// Checkpoints is the evidence host, which signs with HostKey. If it is nil, nothing is anchored.
	Checkpoints CheckpointSource
	HostKey     common.Address
	// AnchorEvery is the least time between anchors, while no case is taking answers.
	AnchorEvery time.Duration
}

// VoteSource gathers votes. It is not trusted, and must be safe for concurrent use.
type VoteSource interface {
	// Votes returns those that it can get for a hearing now. An error is about the seats that it
	// could not reach, and does not void the votes returned with it.
	Votes(ctx context.Context, hearing bindings.Hearing) ([]Vote, error)
}

// CheckpointSource is an evidence host. It is not trusted.
type CheckpointSource interface {
	// Checkpoint returns the log's signed head, with a consistency proof from the anchored one.
	Checkpoint(ctx context.Context, size uint64, root common.Hash) (Checkpoint, error)
}

// Checkpoint is a log's head, as the anchors contract takes it.
type Checkpoint struct {
	Size      uint64
	Root      common.Hash
	Proof     []common.Hash
	Signature []byte
}
