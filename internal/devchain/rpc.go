package devchain

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/ethereum/go-ethereum/rpc"
)

const (
	maxRequestBytes = 5 << 20

	codeParseError    = -32700
	codeNoSuchMethod  = -32601
	codeInternalError = -32000
)

// Method is a JSON-RPC method that a caller adds to the chain's own.
type Method func(ctx context.Context, params []json.RawMessage) (any, error)

type request struct {
	ID     json.RawMessage   `json:"id"`
	Method string            `json:"method"`
	Params []json.RawMessage `json:"params"`
}

type response struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id"`
	Result  any             `json:"result,omitempty"`
	Error   *rpcError       `json:"error,omitempty"`
}

type rpcError struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
	Data    any    `json:"data,omitempty"`
}

// Handler serves JSON-RPC over HTTP, singly or in batches: the eth, net and web3 methods, and the
// extra ones. The node's admin and debug methods, which can write files, stay private.
func (c *Chain) Handler(extra map[string]Method) http.Handler {
	return http.NewCrossOriginProtection().Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxRequestBytes))
		if err != nil {
			http.Error(w, err.Error(), http.StatusRequestEntityTooLarge)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(c.answer(r.Context(), body, extra)) // fails only if the caller has gone
	}))
}

func (c *Chain) answer(ctx context.Context, body []byte, extra map[string]Method) any {
	isBatch := bytes.HasPrefix(bytes.TrimSpace(body), []byte("["))
	if !isBatch {
		body = bytes.Join([][]byte{[]byte("["), body, []byte("]")}, nil)
	}
	var requests []request
	if err := json.Unmarshal(body, &requests); err != nil || len(requests) == 0 {
		return response{Version: "2.0", Error: &rpcError{Code: codeParseError, Message: "not a JSON-RPC request"}}
	}
	responses := c.callAll(ctx, requests, extra)
	if isBatch {
		return responses
	}
	return responses[0]
}

// callAll passes the chain's own methods on as one batch, after the extra ones have been answered.
func (c *Chain) callAll(ctx context.Context, requests []request, extra map[string]Method) []response {
	responses := make([]response, len(requests))
	var batch []rpc.BatchElem
	var places []int
	for i, req := range requests {
		responses[i] = response{Version: "2.0", ID: req.ID}
		namespace, _, _ := strings.Cut(req.Method, "_")
		switch method, isExtra := extra[req.Method]; {
		case isExtra:
			responses[i].set(method(ctx, req.Params))
		case namespace != "eth" && namespace != "net" && namespace != "web3":
			responses[i].Error = &rpcError{Code: codeNoSuchMethod, Message: "the method " + req.Method + " does not exist"}
		default:
			params := make([]any, len(req.Params))
			for k, param := range req.Params {
				params[k] = param
			}
			batch, places = append(batch, rpc.BatchElem{Method: req.Method, Args: params, Result: new(json.RawMessage)}), append(places, i)
		}
	}
	if len(batch) > 0 {
		err := c.Node.BatchCallContext(ctx, batch)
		for k, i := range places {
			responses[i].set(batch[k].Result, cmp.Or(err, batch[k].Error))
		}
	}
	return responses
}

func (r *response) set(result any, err error) {
	if err != nil {
		r.Error = describe(err)
	} else {
		r.Result = result
	}
}

func describe(err error) *rpcError {
	described := &rpcError{Code: codeInternalError, Message: err.Error()}
	if coded, ok := errors.AsType[rpc.Error](err); ok {
		described.Code = coded.ErrorCode()
	}
	if withData, ok := errors.AsType[rpc.DataError](err); ok {
		described.Data = withData.ErrorData()
	}
	return described
}
