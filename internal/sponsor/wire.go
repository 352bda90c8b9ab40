// Package sponsor lets a party act with no ETH. The party signs a request for the forwarder, and
// a sponsor pays to have it mined. Neither trusts the other.
package sponsor

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/surety/surety/bindings"
)

const (
	requestsPath = "/v1/requests"
	// maxBodyBytes holds the hex of 64 KiB of data, which is half of what a node's pool takes.
	maxBodyBytes = 130 << 10
	maxDeadline  = 1<<48 - 1
)

// wireRequest is the forwarder's request, as JSON.
type wireRequest struct {
	From      common.Address `json:"from"`
	To        common.Address `json:"to"`
	Value     hexutil.Big    `json:"value"`
	Gas       uint64         `json:"gas"`
	Deadline  uint64         `json:"deadline"`
	Data      hexutil.Bytes  `json:"data"`
	Signature hexutil.Bytes  `json:"signature"`
}

// reply has a transaction, or an error along with any data that the escrow reverted with.
type reply struct {
	Tx     common.Hash   `json:"tx,omitzero"`
	Error  string        `json:"error,omitempty"`
	Revert hexutil.Bytes `json:"revert,omitempty"`
}

func encodeRequest(r bindings.ForwardRequest) ([]byte, error) {
	return json.Marshal(wireRequest{
		From: r.From, To: r.To, Value: hexutil.Big(*r.Value), Gas: r.Gas.Uint64(), Deadline: r.Deadline.Uint64(),
		Data: r.Data, Signature: r.Signature,
	})
}

func decodeRequest(body []byte) (bindings.ForwardRequest, error) {
	var r wireRequest
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&r); err != nil {
		return bindings.ForwardRequest{}, fmt.Errorf("that is not a forward request: %w", err)
	}
	if r.Deadline > maxDeadline {
		return bindings.ForwardRequest{}, errors.New("the deadline does not fit in 48 bits")
	}
	return bindings.ForwardRequest{
		From: r.From, To: r.To, Value: r.Value.ToInt(), Gas: new(big.Int).SetUint64(r.Gas),
		Deadline: new(big.Int).SetUint64(r.Deadline), Data: r.Data, Signature: r.Signature,
	}, nil
}
