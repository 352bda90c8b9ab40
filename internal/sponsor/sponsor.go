package sponsor

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"math/big"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/relayer"
)

// sendTimeout bounds how long a party waits for an answer.
const sendTimeout = 2 * time.Minute

// Sponsor pays for the requests of the parties of the opened pacts on its shelf.
type Sponsor struct {
	Chain  *chain.Client
	Shelf  *shelf.Shelf
	Sender *relayer.Sender // the only one of its account
	Budget *Budget
	Log    *slog.Logger

	sending sync.Map // the parties that have a request in flight
}

// Handler takes requests, and answers each once it has been mined or refused.
func (s *Sponsor) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("POST "+requestsPath, func(w http.ResponseWriter, r *http.Request) {
		tx, err := s.handle(w, r)
		status, answer := http.StatusOK, reply{Tx: tx}
		if err != nil {
			status, answer = s.explain(err)
		}
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_ = json.NewEncoder(w).Encode(answer) // fails only if the caller has gone
	})
	return mux
}

func (s *Sponsor) handle(w http.ResponseWriter, r *http.Request) (common.Hash, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if err != nil {
		return common.Hash{}, &refusal{http.StatusRequestEntityTooLarge, "the request is too large, or was cut short"}
	}
	request, err := decodeRequest(body)
	if err != nil {
		return common.Hash{}, &refusal{http.StatusBadRequest, err.Error()}
	}
	view, err := s.Chain.Now(r.Context())
	if err != nil {
		return common.Hash{}, err
	}
	if err := s.admit(r.Context(), view, request); err != nil {
		return common.Hash{}, err
	}
	// Both would pass the simulation, and the second would be mined in vain at the party's cost.
	if _, busy := s.sending.LoadOrStore(request.From, true); busy {
		return common.Hash{}, &refusal{http.StatusConflict, "it is still sending another request of the same party"}
	}
	defer s.sending.Delete(request.From)
	// A caller that hangs up must not leave a transaction unwatched.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(r.Context()), sendTimeout)
	defer cancel()
	tx, err := s.send(ctx, request)
	if _, reverted := errors.AsType[*chain.Revert](err); reverted {
		err = s.escrowsRevert(ctx, request)
	}
	return tx, err
}

// send charges the budget the most that a transaction can cost before it is broadcast, so that
// a crash errs on the sponsor's side, and then corrects that to what it did cost.
func (s *Sponsor) send(ctx context.Context, request bindings.ForwardRequest) (common.Hash, error) {
	charge := s.Budget.open(request.From)
	receipt, err := s.Sender.SendWith(ctx, s.Chain.Forward(request), relayer.SendOptions{Allow: charge.reserve})
	if errors.Is(err, relayer.ErrUndecided) {
		return common.Hash{}, err
	}
	cost, tx := new(big.Int), common.Hash{}
	if receipt != nil {
		cost, tx = receipt.Cost, receipt.TxHash
		s.Log.Info("sponsored", "party", request.From, "tx", tx, "wei", cost, "succeeded", err == nil)
	}
	if err := charge.settle(cost); err != nil {
		s.Log.Error("cannot record a cost", "error", err)
	}
	return tx, err
}

// escrowsRevert makes the forwarder's call to the escrow, since the forwarder hides why it failed.
func (s *Sponsor) escrowsRevert(ctx context.Context, request bindings.ForwardRequest) error {
	args := map[string]any{"from": s.Chain.Forwarder, "to": request.To, "data": slices.Concat(hexutil.Bytes(request.Data), request.From[:])}
	if err := s.Chain.Node.CallContext(ctx, new(hexutil.Bytes), "eth_call", args, chain.Latest); err != nil {
		return chain.Plain(err)
	}
	return &refusal{http.StatusUnprocessableEntity, "the request has too little gas, or has just expired or been used"}
}

// explain keeps the sponsor's own troubles to its log, since anyone may ask.
func (s *Sponsor) explain(err error) (int, reply) {
	if errors.Is(err, relayer.ErrUndecided) {
		s.Log.Warn("a sponsored transaction is not mined yet", "error", err)
		return http.StatusGatewayTimeout, reply{Error: relayer.ErrUndecided.Error()}
	}
	if refused, ok := errors.AsType[*refusal](err); ok {
		return refused.status, reply{Error: refused.reason}
	}
	if revert, ok := errors.AsType[*chain.Revert](err); ok {
		return http.StatusUnprocessableEntity, reply{Error: revert.Error(), Revert: revert.Data}
	}
	s.Log.Warn("cannot sponsor", "error", err)
	return http.StatusServiceUnavailable, reply{Error: "it cannot send transactions now"}
}
