package devchain

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/surety/surety/internal/chain"
)

// Hold stops the chain from mining transactions as they arrive, or lets it again. Mine still works.
func (c *Chain) Hold(held bool) { c.held.Store(held) }

// Reorg puts empty blocks in the place of the last few, and drops every transaction that was in
// them or waiting. It undoes no finalized block, of which there is one in every 32, and returns how
// many it undid.
func (c *Chain) Reorg(ctx context.Context, depth uint64) (undone uint64, err error) {
	c.mining.Lock()
	defer c.mining.Unlock()
	latest, err := chain.Head(ctx, c.Node, chain.Latest)
	if err != nil {
		return 0, err
	}
	final, err := chain.Head(ctx, c.Node, chain.Finalized)
	if undone = min(depth, latest.Number-final.Number); err != nil || undone == 0 {
		return 0, err
	}
	var parent struct{ Hash common.Hash }
	if err := c.Node.CallContext(ctx, &parent, "eth_getBlockByNumber", hexutil.Uint64(latest.Number-undone), false); err != nil {
		return 0, err
	}
	// The backend refuses while a transaction is waiting, and one can arrive at any moment.
	const tries = 100
	for try := 1; ; try++ {
		c.backend.Rollback()
		if err := c.backend.Fork(parent.Hash); err == nil {
			break
		} else if try == tries {
			return 0, fmt.Errorf("fork the chain: %w", err)
		}
	}
	c.backend.Rollback() // the pool has taken back what was undone
	for range undone + 1 {
		c.backend.Commit()
	}
	return undone, nil
}
