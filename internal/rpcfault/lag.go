package rpcfault

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
)

// forwardLate answers as a node would that has not yet seen the last few blocks.
func (p *Proxy) forwardLate(ctx context.Context, c call) (json.RawMessage, error) {
	var horizon hexutil.Uint64
	if err := p.node.CallContext(ctx, &horizon, "eth_blockNumber"); err != nil {
		return nil, err
	}
	horizon -= min(horizon, hexutil.Uint64(p.Lag))
	latest := json.RawMessage(`"` + horizon.String() + `"`)
	if c.Method == "eth_blockNumber" {
		return latest, nil
	}

	c.Params = slices.Clone(c.Params)
	for i, param := range c.Params {
		if string(param) == `"latest"` {
			c.Params[i] = latest
		}
		var pin struct{ BlockHash *common.Hash }
		if json.Unmarshal(param, &pin) != nil || pin.BlockHash == nil {
			continue
		}
		var header struct{ Number hexutil.Uint64 }
		if err := p.node.CallContext(ctx, &header, "eth_getBlockByHash", pin.BlockHash, false); err != nil {
			return nil, err
		}
		switch {
		case header.Number > horizon && c.Method == "eth_getLogs":
			return noLogs, nil
		case header.Number > horizon:
			return nil, errors.New("header not found")
		}
	}

	// A block has a number, and a receipt or a transaction has a block number.
	result, err := p.forward(ctx, c)
	var found struct{ Number, BlockNumber hexutil.Uint64 }
	if json.Unmarshal(result, &found) == nil && max(found.Number, found.BlockNumber) > horizon {
		if c.Method != "eth_getBlockByNumber" || !slices.Contains([]string{`"finalized"`, `"safe"`}, string(c.Params[0])) {
			return null, nil
		}
		c.Params[0] = latest
		return p.forward(ctx, c)
	}
	return result, err
}
