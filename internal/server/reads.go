package server

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/surety/surety/internal/access"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/store"
)

// MountReads serves the store's entries and proofs to each pact's readers.
func (s *Server) MountReads(logs *store.Store) {
	r := reads{logs}
	Route(s.API, s.Guard.Members(huma.Operation{
		OperationID: "list-entries", Method: http.MethodGet, Path: "/entries",
		Summary: "List entries in log order",
	}), r.entries)
	Route(s.API, s.Guard.Members(huma.Operation{
		OperationID: "get-lineage", Method: http.MethodGet, Path: "/lineage",
		Summary: "List an entry and all that it rests on, or all that rests on it",
	}), r.lineage)
	Route(s.API, s.Guard.Members(huma.Operation{
		OperationID: "prove-inclusion", Method: http.MethodGet, Path: "/proofs/inclusion",
		Summary: "Get the root at a size, and the proof that it includes an entry",
	}), r.inclusion)
	Route(s.API, s.Guard.Members(huma.Operation{
		OperationID: "prove-consistency", Method: http.MethodGet, Path: "/proofs/consistency",
		Summary: "Get the root at a size, and the proof that a later size extends it",
	}), r.consistency)
}

type reads struct{ logs *store.Store }

type inclusionInput struct {
	Index int64 `query:"index" required:"true" minimum:"0"`
	Size  int64 `query:"size" required:"true" minimum:"0"`
}

func (r reads) inclusion(ctx context.Context, caller access.Caller, in *inclusionInput) (out wire.Proven, err error) {
	if out.Proof, err = r.logs.ProveInclusion(ctx, caller.Channel.Pact, in.Index, in.Size); err != nil {
		return out, err
	}
	out.Head, err = r.logs.HeadAt(ctx, caller.Channel.Pact, in.Size)
	return out, err
}

type consistencyInput struct {
	From int64 `query:"from" required:"true" minimum:"0"`
	To   int64 `query:"to" required:"true" minimum:"0"`
}

func (r reads) consistency(ctx context.Context, caller access.Caller, in *consistencyInput) (out wire.Proven, err error) {
	if out.Proof, err = r.logs.ProveConsistency(ctx, caller.Channel.Pact, in.From, in.To); err != nil {
		return out, err
	}
	out.Head, err = r.logs.HeadAt(ctx, caller.Channel.Pact, in.From)
	return out, err
}
