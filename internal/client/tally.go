package client

import (
	"context"
	"net/http"

	"github.com/surety/surety/internal/renewal"
)

// Tally returns each tenure's results since the version in force began. It is the host's word.
func (c *Client) Tally(ctx context.Context) (tally renewal.Tally, err error) {
	err = c.Do(ctx, http.MethodGet, "/tally", nil, &tally)
	return tally, err
}
