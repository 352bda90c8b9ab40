package evaluation

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
)

// readingLasts is how long one reading of a remote chain serves.
const readingLasts = 10 * time.Second

// Chain is what an Evaluator needs of one. Nothing that it has told may be undone.
type Chain interface {
	// Anchors returns a log's anchors without their seeds, and the time of the block that it read.
	Anchors(ctx context.Context, channel evidence.Channel) ([]Anchor, time.Time, error)
	// Seed returns the hash of the first block later than a time, which is before one that Anchors gave.
	Seed(ctx context.Context, after time.Time) (common.Hash, error)
}

// FinalChain is a Chain that goes by a node's final blocks. It is safe for concurrent use.
type FinalChain struct {
	Client *chain.Client

	mu      sync.Mutex
	view    chain.View
	until   time.Time
	anchors map[common.Hash]anchorsAt // by pact
	seeds   map[int64]common.Hash     // by Unix time
}

type anchorsAt struct {
	block   common.Hash
	anchors []Anchor
}

// Anchors implements Chain.
func (c *FinalChain) Anchors(ctx context.Context, channel evidence.Channel) ([]Anchor, time.Time, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if chain.IsLocal(c.Client.ChainID) || time.Now().After(c.until) {
		view, err := c.Client.Final(ctx)
		if err != nil {
			return nil, time.Time{}, err
		}
		// A node that lags must not take back what another has told.
		if view.Block.Number >= c.view.Block.Number {
			c.view = view
		}
		c.until = time.Now().Add(readingLasts)
	}
	known := c.anchors[channel.Pact]
	if known.block != c.view.Block.Hash {
		anchors, err := c.since(ctx, channel, known.anchors)
		if err != nil {
			return nil, time.Time{}, err
		}
		if known = (anchorsAt{c.view.Block.Hash, anchors}); c.anchors == nil {
			c.anchors = map[common.Hash]anchorsAt{}
		}
		c.anchors[channel.Pact] = known
	}
	return slices.Clone(known.anchors), c.view.Block.Time, nil
}

func (c *FinalChain) since(ctx context.Context, channel evidence.Channel, known []Anchor) ([]Anchor, error) {
	last, err := c.view.LastAnchor(ctx, channel.Pact, channel.HostKey)
	if err != nil || last.Size == anchoredSize(known) {
		return known, err
	}
	history, err := c.view.AnchorHistory(ctx, channel.Pact, channel.HostKey)
	anchors := make([]Anchor, len(history))
	for i, anchor := range history {
		anchors[i] = Anchor{Size: anchor.Size, Time: anchor.Time}
	}
	return anchors, err
}

// Seed implements Chain.
func (c *FinalChain) Seed(ctx context.Context, after time.Time) (common.Hash, error) {
	const maxSeeds = 4096
	c.mu.Lock()
	defer c.mu.Unlock()
	if seed, known := c.seeds[after.Unix()]; known {
		return seed, nil
	}
	block, err := c.view.FirstBlockAfter(ctx, after)
	if err != nil {
		return common.Hash{}, err
	}
	if c.seeds == nil || len(c.seeds) == maxSeeds {
		c.seeds = map[int64]common.Hash{}
	}
	c.seeds[after.Unix()] = block.Hash
	return block.Hash, nil
}

func anchoredSize(anchors []Anchor) int64 {
	if len(anchors) == 0 {
		return 0
	}
	return anchors[len(anchors)-1].Size
}
