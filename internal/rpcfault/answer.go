package rpcfault

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
)

var null, noLogs = json.RawMessage("null"), json.RawMessage("[]")

// sendErrors are said of a transaction that was passed on.
var sendErrors = map[Fault]string{
	AlreadyKnown: "already known", NonceTooLow: "nonce too low", OddError: "the upstream pool did not acknowledge in time",
}

// exchange is one request's view of the node.
type exchange struct {
	*Proxy
	lagging  bool
	lagShown bool // an answer differed for it
	baseFee  *big.Int
}

func (e *exchange) answer(ctx context.Context, c call) (json.RawMessage, error) {
	if e.draw(OverRateLimit) != "" {
		return nil, &refusal{Code: codeOverRateLimit, Message: "slow down"}
	}
	switch c.Method {
	case "eth_sendRawTransaction":
		return e.send(ctx, c)
	case "eth_getLogs":
		if e.draw(OmittedLogs) != "" {
			return e.instead(ctx, c, OmittedLogs, noLogs), nil
		}
	case "eth_getTransactionReceipt":
		if fault := e.draw(NullReceipt, Indexing); fault == Indexing {
			return nil, errors.New("transaction indexing is in progress")
		} else if fault == NullReceipt {
			return e.instead(ctx, c, NullReceipt, null), nil
		}
	}
	result, err := e.forward(ctx, c)
	if e.lagging {
		current := result
		result, err = e.forwardLate(ctx, c)
		e.lagShown = e.lagShown || !bytes.Equal(result, current)
	}
	var header map[string]any
	if e.baseFee != nil && c.Method == "eth_getBlockByNumber" && json.Unmarshal(result, &header) == nil && header != nil {
		header["baseFeePerGas"] = (*hexutil.Big)(e.baseFee)
		return json.Marshal(header)
	}
	return result, err
}

// instead returns a fault's answer, and notes whether the node's would have been the same.
func (e *exchange) instead(ctx context.Context, c call, fault Fault, answer json.RawMessage) json.RawMessage {
	if result, err := e.forward(ctx, c); err != nil || bytes.Equal(result, answer) {
		e.countHarmless(fault)
	}
	return answer
}

func (e *exchange) send(ctx context.Context, c call) (json.RawMessage, error) {
	var raw hexutil.Bytes
	var tx types.Transaction
	if len(c.Params) != 1 || json.Unmarshal(c.Params[0], &raw) != nil || tx.UnmarshalBinary(raw) != nil {
		return e.forward(ctx, c)
	}
	if e.baseFee != nil && tx.GasFeeCapIntCmp(e.baseFee) < 0 {
		return json.Marshal(tx.Hash())
	}
	switch fault := e.draw(Dropped, Underpriced, AlreadyKnown, NonceTooLow, OddError); fault {
	case Dropped:
		return json.Marshal(tx.Hash())
	case Underpriced:
		return nil, errors.New("transaction underpriced")
	default:
		result, err := e.forward(ctx, c)
		if err == nil && fault != "" {
			err = errors.New(sendErrors[fault])
		} else if fault != "" {
			e.countHarmless(fault)
		}
		return result, err
	}
}

func (p *Proxy) forward(ctx context.Context, c call) (json.RawMessage, error) {
	params := make([]any, len(c.Params))
	for i, param := range c.Params {
		params[i] = param
	}
	var result json.RawMessage
	if err := p.node.CallContext(ctx, &result, c.Method, params...); err != nil || result != nil {
		return result, err
	}
	return null, nil
}
