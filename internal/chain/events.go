package chain

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
)

// event is one of the escrow's logs, with its name and its block's time.
type event struct {
	types.Log
	name string
	time time.Time
}

// events follows a bond's or a pact's chain of events back from the block of its last one, and
// returns them oldest first. Each query is one block wide, which any provider allows.
func (v View) events(ctx context.Context, subject common.Hash, last uint64) ([]event, error) {
	var blocks [][]event
	for number := last; number != 0; {
		events, previous, err := v.eventsIn(ctx, subject, number)
		if err != nil {
			return nil, err
		}
		blocks, number = append(blocks, events), previous
	}
	slices.Reverse(blocks)
	return slices.Concat(blocks...), nil
}

func (v View) eventsIn(ctx context.Context, subject common.Hash, number uint64) ([]event, uint64, error) {
	header, err := block(ctx, v.Node, hexutil.EncodeUint64(number))
	if err != nil {
		return nil, 0, err
	}
	var logs []types.Log
	filter := map[string]any{"blockHash": header.Hash, "address": v.Escrow, "topics": []any{nil, subject}}
	if err := v.Node.CallContext(ctx, &logs, "eth_getLogs", filter); err != nil {
		return nil, 0, Plain(err)
	}
	abi := Escrow.GetABI()
	events, previous := make([]event, len(logs)), number
	for i, log := range logs {
		kind, err := abi.EventByID(log.Topics[0])
		if err != nil {
			return nil, 0, err
		}
		fields := map[string]any{}
		if err := kind.Inputs.UnpackIntoMap(fields, log.Data); err != nil {
			return nil, 0, err
		}
		if before, ok := fields["previous"].(*big.Int); ok {
			previous = min(previous, before.Uint64())
		}
		events[i] = event{Log: log, name: kind.Name, time: header.Time}
	}
	// A lagging node can answer with no logs, which must not read as the start of history.
	if previous == number {
		return nil, 0, fmt.Errorf("the node left out events of block %d: try again, or use another RPC URL", number)
	}
	return events, previous, nil
}
