package host

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/access"
	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/hosting"
	"github.com/surety/surety/internal/sampler"
	"github.com/surety/surety/internal/server"
)

// mountEvaluation judges the logs as they grow, and serves their scores.
func (h *Host) mountEvaluation() error {
	h.Evaluator = evaluation.Evaluator{Store: h.Store, Chain: &evaluation.FinalChain{Client: h.Chain}}
	h.duties = append(h.duties, h.Evaluator.Advance)
	server.Route(h.API, h.Guard.Members(huma.Operation{
		OperationID: "get-score", Method: http.MethodGet, Path: "/score",
		Summary: "Get the pact's score and standing, with each predicate's results and each day's",
	}), func(ctx context.Context, caller access.Caller, _ *struct{}) (evaluation.Score, error) {
		return h.Score(ctx, caller.Channel.Pact)
	})
	if len(h.Jury.Seats) == 0 {
		return nil
	}
	samples, err := sampler.New(sampler.Config{
		Evaluator: h.Evaluator, Jobs: h.Jobs, Jury: h.Jury, JuryOptions: h.JuryOptions, Log: h.Log, Roster: h.Roster, Note: h.Note,
	})
	if err == nil {
		h.duties = append(h.duties, samples.Sweep)
	}
	return err
}

// Score returns a hosted pact's score, as of the last Step.
func (h *Host) Score(ctx context.Context, id common.Hash) (evaluation.Score, error) {
	r, err := h.Roster(ctx, id)
	if err != nil {
		return evaluation.Score{}, err
	}
	return h.Evaluator.Score(ctx, r, h.Now())
}

// Scores returns the score of each hosted pact that can be read.
func (h *Host) Scores(ctx context.Context) (scores []evaluation.Score) {
	hosted, _ := hosting.Hosted(h.Shelf, h.Chain.Network, h.Key.Address()) // Step reports any error
	for _, id := range hosted {
		if score, err := h.Score(ctx, id); err == nil {
			scores = append(scores, score)
		}
	}
	return scores
}
