package host

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/trust"
)

const (
	trustCacheFor = time.Minute
	maxGrantBytes = 4 << 10
)

// mountTrust serves the oracle, and keeps each role's record in its pact's log.
func (h *Host) mountTrust() {
	config := trust.Config{Store: h.Store, Shelf: h.Shelf, Chain: h.Chain, Key: h.Key, Now: h.Now, Score: h.Evaluator.Score}
	// A local node costs nothing to ask, and its users expect a run to show at once.
	if !chain.IsLocal(h.Chain.ChainID) {
		config.CacheFor = trustCacheFor
	}
	h.Trust = &trust.Watch{Oracle: trust.NewOracle(config), Note: h.Note, Log: h.Log}
	h.duties = append(h.duties, h.Trust.Step)

	huma.Register(h.API, huma.Operation{
		OperationID: "get-trust", Method: http.MethodGet, Path: "/v1/trust/{id}",
		Summary: "Get the signed trust record of an agent or a pact",
	}, h.trustRecord)
	huma.Register(h.API, huma.Operation{
		OperationID: "certify", Method: http.MethodPost, Path: "/v1/certifications", MaxBodyBytes: maxGrantBytes,
		Summary: "Grant or revoke a certification", Description: "The grant carries its own authority: the issuer's signature.",
	}, h.certify)
}

type trustInput struct {
	ID string `path:"id" doc:"A pact's id, or an agent's owner/name, URL-escaped."`
}

type trustOutput struct {
	CacheControl string `header:"Cache-Control"`
	Body         rating.Record
}

func (h *Host) trustRecord(ctx context.Context, in *trustInput) (*trustOutput, error) {
	subject, err := rating.ParseSubject(in.ID, h.Contact)
	if err != nil {
		problem := wire.NewProblem(ctx, evidence.ErrMalformed)
		problem.Detail = err.Error() // an id is no entry
		return nil, problem
	}
	record, err := h.Trust.Oracle.Record(ctx, subject)
	if err != nil {
		return nil, wire.NewProblem(ctx, err)
	}
	return &trustOutput{fmt.Sprintf("public, max-age=%d", h.Trust.Oracle.CacheFor/time.Second), record}, nil
}

func (h *Host) certify(ctx context.Context, in *struct{ Body rating.Grant }) (*struct{}, error) {
	if err := h.Trust.Oracle.Certify(ctx, in.Body); err != nil {
		return nil, wire.NewProblem(ctx, err)
	}
	return &struct{}{}, nil
}
