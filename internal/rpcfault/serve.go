package rpcfault

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/rpc"
)

const (
	maxRequestBytes = 5 << 20

	codeServerError   = -32000
	codeBatchTooLarge = -32014
	codeOverRateLimit = -32016
)

type call struct {
	ID     json.RawMessage   `json:"id"`
	Method string            `json:"method"`
	Params []json.RawMessage `json:"params"`
}

type reply struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id"`
	Result  json.RawMessage `json:"result,omitempty"`
	Error   *refusal        `json:"error,omitempty"`
}

type refusal struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
	Data    any    `json:"data,omitempty"`
}

func (r *refusal) Error() string  { return r.Message }
func (r *refusal) ErrorCode() int { return r.Code }

func (p *Proxy) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxRequestBytes))
	isBatch := bytes.HasPrefix(bytes.TrimSpace(body), []byte("["))
	if !isBatch {
		body = slices.Concat([]byte("["), body, []byte("]"))
	}
	var calls []call
	if err != nil || json.Unmarshal(body, &calls) != nil || len(calls) == 0 {
		http.Error(w, "not a JSON-RPC request", http.StatusBadRequest)
		return
	}
	e := exchange{Proxy: p, baseFee: p.count(calls)}

	fault := p.draw(Timeout, Unavailable, TooManyRequests, LostReply, Lagging)
	switch fault {
	case Timeout:
		select {
		case <-r.Context().Done():
		case <-time.After(p.Stall):
		}
		panic(http.ErrAbortHandler)
	case Unavailable:
		w.WriteHeader(http.StatusServiceUnavailable)
		return
	case TooManyRequests:
		w.WriteHeader(http.StatusTooManyRequests)
		return
	default:
		e.lagging = fault == Lagging
	}

	replies := make([]reply, len(calls))
	if p.MaxBatch > 0 && len(calls) > p.MaxBatch {
		isBatch, calls = false, nil
		replies[0] = newReply(nil, nil, &refusal{Code: codeBatchTooLarge, Message: "too many calls in one batch"})
	}
	for i, c := range calls {
		result, err := e.answer(r.Context(), c)
		replies[i] = newReply(c.ID, result, err)
	}
	if e.lagging && !e.lagShown {
		p.countHarmless(Lagging)
	}
	if fault == LostReply {
		panic(http.ErrAbortHandler)
	}
	var answer any = replies
	if !isBatch {
		answer = replies[0]
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(answer) // fails only if the caller has gone
}

func newReply(id, result json.RawMessage, err error) reply {
	if err == nil {
		return reply{Version: "2.0", ID: id, Result: result}
	}
	refused := &refusal{Code: codeServerError, Message: err.Error()}
	if coded, ok := errors.AsType[rpc.Error](err); ok {
		refused.Code = coded.ErrorCode()
	}
	if withData, ok := errors.AsType[rpc.DataError](err); ok {
		refused.Data = withData.ErrorData()
	}
	return reply{Version: "2.0", ID: id, Error: refused}
}
