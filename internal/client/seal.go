package client

import (
	"context"
	"fmt"
	"net/http"

	"github.com/surety/surety/internal/evidence"
)

// Seal has the host seal the log, unless it has already, and returns the verified seal.
func (c *Client) Seal(ctx context.Context) (seal evidence.Logged, err error) {
	if err := c.Do(ctx, http.MethodPost, "/seal", nil, &seal); err != nil {
		return seal, err
	}
	verified, err := c.channel.Verify(seal.Entry)
	if err != nil || verified.ID != seal.ID || verified.Signer != c.channel.HostKey || seal.Header.Kind != evidence.KindSeal {
		return seal, fmt.Errorf("%w: that is not the host's seal", ErrBadReply)
	}
	return seal, nil
}
