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

type closing struct {
	*Host
	eraser *retention.Eraser
	up     time.Time // since when this process has been
}

// mountClosing has the host seal each log after its pact's end, and erase its payloads in time.
func (h *Host) mountClosing() {
	c := closing{Host: h, eraser: &retention.Eraser{Store: h.Store}, up: h.Now()}
	server.Route(h.API, h.Guard.Readers(huma.Operation{
		OperationID: "seal-log", Method: http.MethodPost, Path: "/seal",
		Summary: "Have the log sealed now, if it is due, and get the seal",
	}), func(ctx context.Context, caller access.Caller, _ *struct{}) (evidence.Logged, error) {
		entry, err := c.seal(ctx, caller.Channel.Pact)
		return entry.For(caller.Clearance(), false), err
	})
	h.duties = append(h.duties, c.closeLog)
}

// closeLog takes its roster, which may be old, only as a hint of when to ask the node.
func (c closing) closeLog(ctx context.Context, hint roster.Roster) error {
	id := hint.Channel.Pact
	if hint.State == nil || c.Now().Before(seal.From(hint)) {
		return nil
	}
	if _, err := c.seal(ctx, id); errors.Is(err, evidence.ErrUnsealable) {
		return nil
	} else if err != nil || !retention.PlanFor(hint, c.Now()).Due {
		return err
	}
	if erased, err := c.Store.ErasedAt(ctx, id); err != nil {
		return err
	} else if !erased.IsZero() {
		return c.eraser.Finish(ctx)
	}
	plan, err := c.retentionPlan(ctx, id)
	if err != nil {
		return err
	}
	return c.eraser.Apply(ctx, plan)
}

func (c closing) retentionPlan(ctx context.Context, id common.Hash) (retention.Plan, error) {
	ctx, cancel := context.WithTimeout(ctx, finalTimeout)
	defer cancel()
	r, view, err := c.final(ctx, id)
	if err != nil {
		return retention.Plan{}, err
	}
	return retention.PlanAmong(ctx, view, c.Shelf, r)
}

// seal returns the log's seal, and logs one if it is due.
func (c closing) seal(ctx context.Context, id common.Hash) (evidence.Logged, error) {
	if entry, sealed, err := c.Store.Seal(ctx, id); sealed || err != nil {
		return entry, err
	}
	r, view, err := c.final(ctx, id)
	now := view.Block.Time
	if err == nil {
		err = seal.CheckDue(r, now)
	}
	if err == nil {
		err = seal.CheckDrained(r, c.up, now)
	}
	if err != nil {
		return evidence.Logged{}, err
	}
	value, err := json.Marshal(seal.ValueOf(r.State))
	if err != nil {
		return evidence.Logged{}, err
	}
	header := evidence.Header{Kind: evidence.KindSeal, Started: now, Ended: now}
	_, err = c.Note(ctx, r.Channel, header, map[string]json.RawMessage{evidence.Value: value})
	if err != nil && !errors.Is(err, evidence.ErrSealed) { // another process was first
		return evidence.Logged{}, err
	}
	entry, _, err := c.Store.Seal(ctx, id)
	return entry, err
}

// final asks the node afresh, and returns its final view too.
func (c closing) final(ctx context.Context, id common.Hash) (roster.Roster, chain.View, error) {
	ctx, cancel := context.WithTimeout(ctx, finalTimeout)
	defer cancel()
	view, err := c.Chain.Final(ctx)
	if err != nil {
		return roster.Roster{}, chain.View{}, err
	}
	r, err := roster.Read(ctx, view, c.Shelf, id)
	return r, view, err
}
