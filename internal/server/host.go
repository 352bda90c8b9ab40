package server

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/surety/surety/internal/access"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/parallel"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/store"
)

// Host appends to its pacts' logs. Several processes may be one host, if they share its database.
type Host struct {
	Store *store.Store
	Key   evidence.Signer // the HostKey of every channel that it serves
	Now   func() time.Time

	// BeforeAppend, if it is set, may refuse a channel's entries.
	BeforeAppend func(context.Context, evidence.Channel) error
}

// MountHost serves all that MountReads does, and appends, writers' state and checkpoints.
func (s *Server) MountHost(host Host) {
	s.MountReads(host.Store)
	s.Guard.Honour(host.Store.ActiveGrants)
	Route(s.API, s.Guard.SelfSigned(huma.Operation{
		OperationID: "append-entries", Method: http.MethodPost, Path: "/entries",
		Summary:      "Append signed entries, all or none",
		Description:  "Entries carry their own authority, so no token is needed. Sending one again returns the same receipt.",
		MaxBodyBytes: wire.MaxBatchBytes, BodyReadTimeout: time.Minute,
		SkipValidateBody: true, // admission is stricter, and its errors have codes
	}), host.append)
	Route(s.API, s.Guard.Public(huma.Operation{
		OperationID: "get-checkpoint", Method: http.MethodGet, Path: "/checkpoint",
		Summary: "Get a signed checkpoint, and the proof that it extends an earlier size",
	}), host.checkpoint)
	Route(s.API, s.Guard.SignedIn(huma.Operation{
		OperationID: "get-writer-state", Method: http.MethodPost, Path: "/writer/state",
		Summary: "Get a granted logging key's next sequence number and the facts in force",
	}), host.writerState)
	Route(s.API, s.Guard.SignedIn(huma.Operation{
		OperationID: "get-fact", Method: http.MethodGet, Path: "/writer/fact",
		Summary: "Get a fact in force, with its value, for a granted logging key",
	}), host.fact)
	Route(s.API, s.Guard.SignedIn(huma.Operation{
		OperationID: "find-steps", Method: http.MethodPost, Path: "/writer/steps",
		Summary: "Find the entries of any role's steps by their refs, for a granted logging key",
	}), host.steps)
}

func (h Host) append(ctx context.Context, caller access.Caller, in *struct{ Body wire.Batch }) (out wire.Receipts, err error) {
	if len(in.Body.Entries) == 0 {
		return out, fmt.Errorf("%w: the batch has no entries", evidence.ErrMalformed)
	}
	if h.BeforeAppend != nil {
		if err := h.BeforeAppend(ctx, caller.Channel); err != nil {
			return out, err
		}
	}
	logged, err := h.Store.Append(ctx, caller.Channel, in.Body.Entries, h.Now())
	if err != nil {
		return out, err
	}
	out.Receipts = make([]evidence.Receipt, len(logged))
	err = parallel.Each(len(logged), func(i int) (err error) {
		out.Receipts[i], err = caller.Channel.SignReceipt(logged[i].ID, logged[i].Index, h.Key)
		return err
	})
	return out, err
}

type checkpointInput struct {
	From int64 `query:"from" minimum:"0" doc:"The size that is already anchored."`
}

func (h Host) checkpoint(ctx context.Context, caller access.Caller, in *checkpointInput) (out wire.ProvenCheckpoint, err error) {
	head, err := h.Store.HeadToSign(ctx, caller.Channel.Pact)
	if err != nil {
		return out, err
	}
	if out.Proof, err = h.Store.ProveConsistency(ctx, caller.Channel.Pact, in.From, head.Size); err != nil {
		return out, err
	}
	out.Checkpoint, err = caller.Channel.SignCheckpoint(head, h.Key)
	return out, err
}
