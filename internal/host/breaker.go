package host

import (
	"context"
	"net/http"
	"sync"

	"github.com/danielgtaylor/huma/v2"

	"github.com/surety/surety/internal/access"
	"github.com/surety/surety/internal/delegation"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gatekeeper"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/server"
	"github.com/surety/surety/internal/store"
)

// followedBreaker is a breaker, and how far it has read its log. It is only a cache of that log.
type followedBreaker struct {
	sync.Mutex
	delegation.Breaker
	size int64
}

// mountBreaker serves each pact's breaker, and has the gate deny new runs while it is open.
func (h *Host) mountBreaker() {
	var followed sync.Map // by the bundle's hash, since an amendment may change the terms
	standing := func(ctx context.Context, b *pact.Bundle) (delegation.BreakerStanding, error) {
		if b.Delegation.Breaker == (pact.Breaker{}) {
			return delegation.BreakerStanding{State: delegation.Closed}, nil
		}
		stored, _ := followed.LoadOrStore(b.Hash(), &followedBreaker{Breaker: delegation.Breaker{Terms: b.Delegation.Breaker}})
		f := stored.(*followedBreaker)
		f.Lock()
		defer f.Unlock()
		err := f.catchUp(ctx, h.Store, b)
		return f.At(h.Now()), err
	}

	h.Gate.Refuse(func(ctx context.Context, run gatekeeper.NewRun) (string, error) {
		s, err := standing(ctx, run.Roster.Latest())
		if err != nil || s.State != delegation.Open {
			return "", err
		}
		return s.Refusal(), nil
	})
	server.Route(h.API, h.Guard.Members(huma.Operation{
		OperationID: "get-breaker", Method: http.MethodGet, Path: "/breaker",
		Summary: "Get whether work may be delegated to the pact's agent",
	}), func(ctx context.Context, caller access.Caller, _ *struct{}) (delegation.BreakerStanding, error) {
		r, err := h.rosters.Last(caller.Channel.Pact) // the guard has just asked the chain
		if err != nil {
			return delegation.BreakerStanding{}, err
		}
		return standing(ctx, r.Latest())
	})
}

func (f *followedBreaker) catchUp(ctx context.Context, log *store.Store, b *pact.Bundle) error {
	size, err := log.Size(ctx, b.ID())
	for err == nil && f.size < size {
		var page evidence.Page
		if page, err = log.Entries(ctx, b.ID(), evidence.Query{From: f.size, To: size, Kind: evidence.KindReview}); err != nil {
			break
		}
		for _, review := range page.Entries {
			f.Take(review)
		}
		if f.size = page.Next; page.Next == 0 {
			f.size = size
		}
	}
	return err
}
