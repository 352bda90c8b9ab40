package client

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/renegotiation"
)

// Propose logs a trigger, and opens a proposal on it. Nothing is logged for a request that the host
// would refuse. The same request under the same terms gives the same proposal.
func (w *Writer) Propose(ctx context.Context, request renegotiation.Request) (p renegotiation.Proposal, err error) {
	preview, err := w.Preview(ctx, request)
	if err != nil {
		return p, err
	}
	note, err := json.Marshal(renegotiation.Note{Format: renegotiation.Format, Version: preview.Version - 1, Request: request})
	if err != nil {
		return p, err
	}
	// A request that has lapsed may be raised afresh.
	once := fmt.Sprintf("trigger %d %s", preview.Opened.Unix()/int64(renegotiation.Life.Seconds()), note)
	logged, err := w.Append(ctx, Draft{Kind: evidence.KindTrigger, Name: request.Trigger, Ended: preview.Opened, Value: note, Once: once})
	if err != nil {
		return p, err
	}
	err = w.asKey.Do(ctx, http.MethodPost, "/proposals", renegotiation.Opening{Entry: logged.Receipt.ID}, &p)
	return p, err
}

// Preview returns the proposal that Propose would open, with its diff but no id.
func (w *Writer) Preview(ctx context.Context, request renegotiation.Request) (p renegotiation.Proposal, err error) {
	err = w.asKey.Do(ctx, http.MethodPost, "/proposals/preview", request, &p)
	return p, err
}

// Proposals is Client.Proposals for a logging key.
func (w *Writer) Proposals(ctx context.Context) ([]renegotiation.Proposal, error) {
	return w.asKey.Proposals(ctx)
}

// Bundle is Client.Bundle for a logging key.
func (w *Writer) Bundle(ctx context.Context, hash common.Hash) (*pact.Bundle, error) {
	return w.asKey.Bundle(ctx, hash)
}

// Proposals returns those of the last 30 days and those that came into force, oldest first.
func (c *Client) Proposals(ctx context.Context) ([]renegotiation.Proposal, error) {
	var reply renegotiation.Proposals
	err := c.Do(ctx, http.MethodGet, "/proposals", nil, &reply)
	return reply.Proposals, err
}

// Bundle returns the pact's bundle with a hash, whether it is in force or only proposed.
func (c *Client) Bundle(ctx context.Context, hash common.Hash) (*pact.Bundle, error) {
	var reply renegotiation.Terms
	if err := c.Do(ctx, http.MethodGet, "/bundles/"+hash.Hex(), nil, &reply); err != nil {
		return nil, err
	}
	bundle, err := pact.ParseBundle("the host's bundle", []byte(reply.Bundle))
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrBadReply, err)
	}
	if bundle.Hash() != hash || bundle.ID() != c.channel.Pact {
		return nil, fmt.Errorf("%w: it gave another bundle than this pact's %s", ErrBadReply, hash)
	}
	return bundle, nil
}

// Offer opens a proposal on a bundle. The caller must be one of the pact's signers.
func (c *Client) Offer(ctx context.Context, bundle *pact.Bundle) (p renegotiation.Proposal, err error) {
	err = c.Do(ctx, http.MethodPost, "/proposals", renegotiation.Opening{Bundle: string(bundle.Bytes())}, &p)
	return p, err
}

// Endorse leaves the caller's signature on a proposal's bundle with the host.
func (c *Client) Endorse(ctx context.Context, signature pact.Signature) (p renegotiation.Proposal, err error) {
	err = c.Do(ctx, http.MethodPost, "/proposals/"+signature.Bundle.Hex()+"/signatures", signature, &p)
	return p, err
}

// Decline closes a proposal. It takes back no signature.
func (c *Client) Decline(ctx context.Context, id common.Hash, reason string) (p renegotiation.Proposal, err error) {
	err = c.Do(ctx, http.MethodPost, "/proposals/"+id.Hex()+"/refusal", renegotiation.Declining{Reason: reason}, &p)
	return p, err
}
