package web

import (
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
)

const (
	// nodeLag is how long the host's node is given to catch up with a wallet's.
	nodeLag     = 30 * time.Second
	receiptPoll = 500 * time.Millisecond
)

var errNoWallet = problem{http.StatusBadRequest, "No wallet was asked", "Nothing was sent or signed. A wallet needs JavaScript: turn it on, and try again."}

// walletRequest is what static/wallet.js is to ask of a wallet: to send calls, or to sign typed data.
type walletRequest struct {
	Account   common.Address    `json:"account"`
	ChainID   hexutil.Uint64    `json:"chainId"`
	Calls     []walletCall      `json:"calls,omitempty"`
	Check     string            `json:"check,omitempty"` // the path to ask before each call
	TypedData *bindings.Message `json:"typedData,omitempty"`
}

type walletCall struct {
	To   common.Address `json:"to"`
	Data hexutil.Bytes  `json:"data"`
}

func (v *visit) walletRequest() walletRequest {
	return walletRequest{Account: v.Account, ChainID: hexutil.Uint64(v.host.Chain.ChainID)}
}

// forWallet returns a request as a form holds it. A devnet's picked account has no wallet to ask.
func (v *visit) forWallet(request walletRequest) (string, error) {
	if v.pickedAccount() != nil {
		return "", nil
	}
	text, err := json.Marshal(request)
	return string(text), err
}

// walletSignature returns a signature as the contracts take it. Some hardware wallets end theirs in 0 or 1.
func walletSignature(text string) []byte {
	const firstV = 27
	signature := common.FromHex(text)
	if len(signature) == crypto.SignatureLength && signature[crypto.RecoveryIDOffset] < firstV {
		signature[crypto.RecoveryIDOffset] += firstV
	}
	return signature
}

// awaitReceipt takes a node's failure for no receipt yet.
func awaitReceipt(ctx context.Context, client *chain.Client, hash common.Hash) (mined, succeeded bool) {
	ctx, cancel := context.WithTimeout(ctx, nodeLag)
	defer cancel()
	for {
		var receipt *struct{ Status hexutil.Uint64 }
		if err := client.Node.CallContext(ctx, &receipt, "eth_getTransactionReceipt", hash); err == nil && receipt != nil {
			return true, uint64(receipt.Status) == types.ReceiptStatusSuccessful
		}
		select {
		case <-ctx.Done():
			return false, false
		case <-time.After(receiptPoll):
		}
	}
}
