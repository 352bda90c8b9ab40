package browser

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/surety/surety/internal/devnet"
)

// provider is window.ethereum. As with an extension, the keys are outside the page.
const provider = `window.ethereum = {
  async request({ method, params }) {
    const { result, error } = JSON.parse(await window.askWallet(JSON.stringify({ method, params })));
    if (error) throw Object.assign(new Error(error.message), error);
    return result;
  },
};`

// walletError is one of EIP-1193.
type walletError struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
}

func (e walletError) Error() string { return e.Message }

var (
	errRejected     = walletError{4001, "User rejected the request."}
	errUnauthorized = walletError{4100, "That account has not been shared."}
	errUnknownChain = walletError{4902, "Unrecognized chain ID."}
)

// wallet answers the provider's requests.
type wallet struct {
	net *devnet.Net

	mu sync.Mutex
	walletState
}

// walletState is what its user can change, and see.
type walletState struct {
	account    *devnet.Account
	chainID    uint64
	lacksChain bool // the net's
	declines   int  // the prompt to decline, counting from the next as 1
	sent       int
}

func (w *wallet) with(change func(*walletState)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	change(&w.walletState)
}

// takeSent returns how many transactions it has sent since it was last asked.
func (w *wallet) takeSent() (sent int) {
	w.with(func(s *walletState) { sent, s.sent = s.sent, 0 })
	return sent
}

func (w *wallet) ask(ctx context.Context, text string) (string, error) {
	var request struct {
		Method string
		Params []json.RawMessage
	}
	if err := json.Unmarshal([]byte(text), &request); err != nil {
		return "", err
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	result, err := w.answer(ctx, request.Method, request.Params)
	reply := map[string]any{"result": result}
	if refusal, ok := errors.AsType[walletError](err); ok {
		reply["error"] = refusal
	} else if err != nil {
		return "", err
	}
	encoded, err := json.Marshal(reply)
	return string(encoded), err
}

func (w *wallet) answer(ctx context.Context, method string, params []json.RawMessage) (any, error) {
	switch method {
	case "eth_requestAccounts":
		return []common.Address{w.account.Address()}, nil // in lower case, as wallets give them
	case "eth_chainId":
		return hexutil.Uint64(w.chainID), nil
	case "wallet_switchEthereumChain":
		return nil, w.switchChain(params)
	case "personal_sign":
		return w.signText(params)
	case "eth_signTypedData_v4":
		return w.signTyped(params)
	case "eth_sendTransaction":
		return w.send(ctx, params)
	case "eth_getTransactionReceipt":
		var receipt json.RawMessage
		err := w.net.Chain.Node.CallContext(ctx, &receipt, method, params[0])
		return receipt, err
	}
	return nil, fmt.Errorf("the wallet has no method %s", method)
}

func decode(params []json.RawMessage, into ...any) (err error) {
	if len(params) != len(into) {
		return fmt.Errorf("%d parameters, and not %d", len(params), len(into))
	}
	for i, param := range params {
		err = errors.Join(err, json.Unmarshal(param, into[i]))
	}
	return err
}

// prompt stands for the user's yes.
func (w *wallet) prompt(from common.Address, chainID uint64) error {
	w.declines--
	switch {
	case from != w.account.Address():
		return errUnauthorized
	case chainID != w.chainID:
		return fmt.Errorf("the request is for chain %d, and the wallet is on %d", chainID, w.chainID)
	case w.declines == 0:
		return errRejected
	}
	return nil
}

func (w *wallet) switchChain(params []json.RawMessage) error {
	var to struct{ ChainID hexutil.Uint64 }
	if err := decode(params, &to); err != nil {
		return err
	}
	if w.lacksChain {
		return errUnknownChain
	}
	w.chainID = uint64(to.ChainID)
	return nil
}

func (w *wallet) signText(params []json.RawMessage) (hexutil.Bytes, error) {
	var text hexutil.Bytes
	var from common.Address
	if err := decode(params, &text, &from); err != nil {
		return nil, err
	}
	if err := w.prompt(from, w.chainID); err != nil {
		return nil, err
	}
	return w.account.Sign(common.Hash(accounts.TextHash(text)))
}

// signTyped hashes the JSON as the page gave it, so the escrow's check of the signature tests that too.
func (w *wallet) signTyped(params []json.RawMessage) (hexutil.Bytes, error) {
	var from common.Address
	var text string
	var typed apitypes.TypedData
	if err := errors.Join(decode(params, &from, &text), json.Unmarshal([]byte(text), &typed)); err != nil {
		return nil, err
	}
	digest, _, err := apitypes.TypedDataAndHash(typed)
	if err != nil {
		return nil, err
	}
	if err := w.prompt(from, (*hexutil.Big)(typed.Domain.ChainId).ToInt().Uint64()); err != nil {
		return nil, err
	}
	return w.account.Sign(common.Hash(digest))
}

func (w *wallet) send(ctx context.Context, params []json.RawMessage) (common.Hash, error) {
	var call struct {
		From, To common.Address
		Data     hexutil.Bytes
		ChainID  hexutil.Uint64
	}
	if err := decode(params, &call); err != nil {
		return common.Hash{}, err
	}
	if err := w.prompt(call.From, uint64(call.ChainID)); err != nil {
		return common.Hash{}, err
	}
	w.sent++
	receipt, err := w.net.Chain.Sender(w.account.Key).Send(ctx, ethereum.CallMsg{To: &call.To, Data: call.Data})
	if err != nil {
		return common.Hash{}, err
	}
	return receipt.TxHash, nil
}
