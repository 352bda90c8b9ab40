package host

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/access"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/retention"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/seal"
	"github.com/surety/surety/internal/server"
)

const finalTimeout = 10 * time.Second

// mountClosing has the host seal each log after its pact's end, and erase its payloads in time.
func (h *Host) mountClosing() {
	server.Route(h.API, h.Guard.Readers(huma.Operation{
		OperationID: "seal-log", Method: http.MethodPost, Path: "/seal",
		Summary: "Have the log sealed now, if it is due, and get the seal",
	}), func(ctx context.Context, caller access.Caller, _ *struct{}) (evidence.Logged, error) {
		entry, err := h.seal(ctx, caller.Channel.Pact)
		return entry.For(caller.Clearance(), false), err
	})
	eraser := &retention.Eraser{Store: h.Store}
	h.duties = append(h.duties, func(ctx context.Context, r roster.Roster) error { return h.closeLog(ctx, r, eraser) })
}

// closeLog takes its roster, which may be old, only as a hint of when to ask the node.
func (h *Host) closeLog(ctx context.Context, hint roster.Roster, eraser *retention.Eraser) error {
	id := hint.Channel.Pact
	if hint.State == nil || h.Now().Before(seal.From(hint)) {
		return nil
	}
	if _, err := h.seal(ctx, id); errors.Is(err, evidence.ErrUnsealable) {
		return nil
	} else if err != nil || !retention.PlanFor(hint, h.Now()).Due {
		return err
	}
	if erased, err := h.Store.ErasedAt(ctx, id); err != nil {
		return err
	} else if !erased.IsZero() {
		return eraser.Finish(ctx)
	}
	plan, err := h.retentionPlan(ctx, id)
	if err != nil {
		return err
	}
	return eraser.Apply(ctx, plan)
}

func (h *Host) retentionPlan(ctx context.Context, id common.Hash) (retention.Plan, error) {
	ctx, cancel := context.WithTimeout(ctx, finalTimeout)
	defer cancel()
	r, view, err := h.final(ctx, id)
	if err != nil {
		return retention.Plan{}, err
	}
	return retention.PlanAmong(ctx, view, h.Shelf, r)
}

// seal returns the log's seal, and logs one if it is due.
func (h *Host) seal(ctx context.Context, id common.Hash) (evidence.Logged, error) {
	if entry, sealed, err := h.Store.Seal(ctx, id); sealed || err != nil {
		return entry, err
	}
	r, view, err := h.final(ctx, id)
	now := view.Block.Time
	if err == nil {
		err = seal.CheckDue(r, now)
	}
	if err != nil {
		return evidence.Logged{}, err
	}
	value, err := json.Marshal(seal.ValueOf(r.State))
	if err != nil {
		return evidence.Logged{}, err
	}
	header := evidence.Header{Kind: evidence.KindSeal, Started: now, Ended: now}
	_, err = h.Note(ctx, r.Channel, header, map[string]json.RawMessage{evidence.Value: value})
	if err != nil && !errors.Is(err, evidence.ErrSealed) { // another process was first
		return evidence.Logged{}, err
	}
	entry, _, err := h.Store.Seal(ctx, id)
	return entry, err
}

// final asks the node afresh, and returns its final view too.
func (h *Host) final(ctx context.Context, id common.Hash) (roster.Roster, chain.View, error) {
	ctx, cancel := context.WithTimeout(ctx, finalTimeout)
	defer cancel()
	view, err := h.Chain.Final(ctx)
	if err != nil {
		return roster.Roster{}, chain.View{}, err
	}
	r, err := roster.Read(ctx, view, h.Shelf, id)
	return r, view, err
}
