package host

import (
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/access"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/gatekeeper"
	"github.com/surety/surety/internal/renegotiation"
	"github.com/surety/surety/internal/renewal"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/server"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/yamldoc"
)

const (
	// maxTermsBytes has room for the largest pact file inside a JSON string.
	maxTermsBytes = 4 * yamldoc.MaxSize
	nodeTimeout   = 5 * time.Second
)

// changes serves briefs and proposals.
type changes struct {
	*Host
	desk   renegotiation.Desk
	sentry *renegotiation.Sentry
}

func (h *Host) mountChanges() {
	c := changes{Host: h, desk: renegotiation.Desk{Store: h.Store, Shelf: h.Shelf, Now: h.Now}}
	c.sentry = &renegotiation.Sentry{Desk: c.desk, Note: h.Note, Score: func(ctx context.Context, r roster.Roster) (*units.Bps, error) {
		score, err := h.Evaluator.Score(ctx, r, h.Now())
		return score.Score, err
	}}
	h.duties = append(h.duties, c.adopt, c.sentry.Watch, c.desk.Tidy)
	h.Gate.Refuse(c.refuseExpired)

	server.Route(h.API, h.Guard.Members(huma.Operation{
		OperationID: "get-brief", Method: http.MethodGet, Path: "/brief",
		Summary: "Get a role's duties, limits, expiry, runs in flight, cases and proposals",
	}), c.brief)
	server.Route(h.API, h.Guard.Members(huma.Operation{
		OperationID: "get-tally", Method: http.MethodGet, Path: "/tally",
		Summary: "Count each tenure's results under the version in force, for a renewal audit",
	}), c.tally)
	server.Route(h.API, h.Guard.Members(huma.Operation{
		OperationID: "list-proposals", Method: http.MethodGet, Path: "/proposals", Summary: "List the proposals of new terms",
	}), c.proposals)
	server.Route(h.API, h.Guard.Members(huma.Operation{
		OperationID: "preview-proposal", Method: http.MethodPost, Path: "/proposals/preview", MaxBodyBytes: maxTermsBytes,
		Summary: "See the proposal that a trigger would open, before logging it",
	}), c.preview)
	server.Route(h.API, h.Guard.Members(huma.Operation{
		OperationID: "open-proposal", Method: http.MethodPost, Path: "/proposals", MaxBodyBytes: maxTermsBytes,
		Summary: "Open a proposal on a logged trigger, or on a bundle",
	}), c.open)
	server.Route(h.API, h.Guard.Readers(huma.Operation{
		OperationID: "sign-proposal", Method: http.MethodPost, Path: "/proposals/{id}/signatures",
		Summary: "Leave your own signature on a proposal's bundle",
	}), c.endorse)
	server.Route(h.API, h.Guard.Readers(huma.Operation{
		OperationID: "decline-proposal", Method: http.MethodPost, Path: "/proposals/{id}/refusal", Summary: "Decline a proposal",
	}), c.decline)
	server.Route(h.API, h.Guard.Members(huma.Operation{
		OperationID: "get-bundle", Method: http.MethodGet, Path: "/bundles/{id}", Summary: "Get a bundle that is or was in force, or is proposed",
	}), c.bundle)
}

func (c changes) adopt(ctx context.Context, r roster.Roster) error {
	_, err := c.desk.Adopt(ctx, r)
	return err
}

func (c changes) refuseExpired(ctx context.Context, run gatekeeper.NewRun) (string, error) {
	since, err := c.sentry.Expired(ctx, run.Roster)
	if since.IsZero() {
		return "", err
	}
	return "the pact expired at " + chain.Date(since) + ", when term.expiresWhen came true", nil
}

func (c changes) tally(ctx context.Context, caller access.Caller, _ *struct{}) (renewal.Tally, error) {
	r, err := c.current(ctx, caller.Channel.Pact)
	if err != nil || r.State == nil {
		return renewal.Tally{Tenures: []renewal.Results{}}, err
	}
	return renewal.Count(c.Evaluator.Results(ctx, r, renewal.Since(r.State), c.Now()))
}

// latest returns a pact as of the newest block. Waiting for finality would spend an answer window,
// and would show as open a proposal that is in force.
func (c changes) latest(ctx context.Context, id common.Hash) (chain.View, roster.Roster, error) {
	asking, cancel := context.WithTimeout(ctx, nodeTimeout)
	defer cancel()
	view, err := c.Chain.Now(asking)
	if err != nil {
		return view, roster.Roster{}, err
	}
	r, err := roster.Read(asking, view, c.Shelf, id)
	if err != nil {
		return view, r, err
	}
	adopted, err := c.desk.Adopt(ctx, r)
	if adopted {
		r, err = roster.Read(ctx, view, c.Shelf, id)
	}
	return view, r, err
}

// current is latest for a route that must answer while the node is down.
func (c changes) current(ctx context.Context, id common.Hash) (roster.Roster, error) {
	if _, r, err := c.latest(ctx, id); err == nil {
		return r, nil
	}
	return c.rosters.Last(id)
}
