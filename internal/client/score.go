package client

import (
	"context"
	"net/http"

	"github.com/surety/surety/internal/evaluation"
)

// Score returns the pact's score. This is the host's word: evaluation.Recompute checks it.
func (c *Client) Score(ctx context.Context) (score evaluation.Score, err error) {
	err = c.Do(ctx, http.MethodGet, "/score", nil, &score)
	return score, err
}
