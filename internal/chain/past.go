package chain

import (
	"context"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
)

// BlockAt returns the block with a number. Only an archive node can give a view of an old one.
func BlockAt(ctx context.Context, node *rpc.Client, number uint64) (Block, error) {
	return block(ctx, node, hexutil.EncodeUint64(number))
}

// LastEvent returns the block of the pact's latest event. Its case histories change only when that does.
func (p *Pact) LastEvent() uint64 { return p.lastEvent }
