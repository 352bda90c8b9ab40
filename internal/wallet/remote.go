package wallet

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/secreturl"
	"github.com/surety/surety/internal/textfile"
)

const (
	// signTimeout leaves time for a person to approve a request at Clef's prompt.
	signTimeout      = 2 * time.Minute
	codeNoSuchMethod = -32601
)

// Remote is an account whose key is held by Web3Signer, Clef, or a server with the protocol of either.
// It does not check what comes back: a relayer.Sender does.
type Remote struct {
	url     secreturl.URL
	address common.Address
}

// NewRemote returns the account of a signer at an HTTP URL. It asks nothing yet.
func NewRemote(signerURL string, address common.Address) (*Remote, error) {
	parsed, ok := secreturl.Parse(signerURL)
	if !ok {
		return nil, errors.New("a signer's URL must look like http://127.0.0.1:8550")
	}
	return &Remote{url: parsed, address: address}, nil
}

// Address returns the account.
func (r *Remote) Address() common.Address { return r.address }

// SignTx names every field, so that the signer has none to fill in.
func (r *Remote) SignTx(ctx context.Context, tx *types.Transaction) (*types.Transaction, error) {
	answer, err := r.ask(ctx, methodOf(tx.Data()), map[string]any{
		// Clef by default refuses an address without its checksum.
		"from": r.address.Hex(), "to": tx.To().Hex(), "data": hexutil.Bytes(tx.Data()), "value": (*hexutil.Big)(tx.Value()),
		"chainId": (*hexutil.Big)(tx.ChainId()), "nonce": hexutil.Uint64(tx.Nonce()), "gas": hexutil.Uint64(tx.Gas()),
		"maxFeePerGas": (*hexutil.Big)(tx.GasFeeCap()), "maxPriorityFeePerGas": (*hexutil.Big)(tx.GasTipCap()),
	})
	if request, ok := errors.AsType[*url.Error](err); ok {
		err = request.Err
	}
	if err != nil {
		return nil, fmt.Errorf("the signer at %s did not sign for %s: %.300s", r.url, r.address, textfile.Printable(r.url.Redact(err.Error())))
	}

	// Web3Signer answers with the bytes, and Clef with an object that holds them.
	var wrapped struct{ Raw hexutil.Bytes }
	if json.Unmarshal(answer, &wrapped.Raw) != nil {
		_ = json.Unmarshal(answer, &wrapped) // no bytes are no transaction
	}
	signed := new(types.Transaction)
	if signed.UnmarshalBinary(wrapped.Raw) != nil {
		return nil, fmt.Errorf("the signer at %s answers with no transaction", r.url)
	}
	return signed, nil
}

// methodOf returns the signature of the method that calldata calls, or nil if it is none of ours.
// Clef shows the arguments of a call that it can decode, and by default refuses any other.
func methodOf(data []byte) *string {
	for _, contract := range contracts() {
		if method, err := contract.MethodById(data); err == nil {
			return &method.Sig
		}
	}
	return nil
}

var contracts = sync.OnceValue(func() []abi.ABI {
	return []abi.ABI{bindings.NewEscrow().GetABI(), bindings.NewAnchors().GetABI(), bindings.NewForwarder().GetABI(), bindings.NewTestUSDC().GetABI()}
})

// ask tries Web3Signer's method first, since that server passes any other on to a node.
func (r *Remote) ask(ctx context.Context, method *string, args any) (answer json.RawMessage, err error) {
	ctx, cancel := context.WithTimeout(ctx, signTimeout)
	defer cancel()
	client, err := rpc.DialOptions(ctx, r.url.Reveal(), rpc.WithHTTPClient(secreturl.Client))
	if err != nil {
		return nil, err
	}
	defer client.Close()
	err = client.CallContext(ctx, &answer, "eth_signTransaction", args)
	if refusal, ok := errors.AsType[rpc.Error](err); ok && refusal.ErrorCode() == codeNoSuchMethod {
		err = client.CallContext(ctx, &answer, "account_signTransaction", args, method)
	}
	return answer, err
}
