package juror

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/access"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/server"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/store"
)

type byHearing struct {
	Hearing string `path:"hearing" maxLength:"200" doc:"The hearing's case, kind, incidentTime, round and roundStart, joined by hyphens."`
}

type byHash struct {
	Hash string `path:"hash" maxLength:"200"`
}

// Handler serves the seat's votes to anyone, and its reports, submissions and mirror to each
// pact's readers. The pact's host may read them too, to show them in its console: it already holds
// every payload that they quote. It may also pass on a submission, for which the chain vouches.
func (s *Seat) Handler() http.Handler {
	channels := &roster.Channels{Shelf: s.Accepted, Chain: s.Chain}
	srv := server.New("Surety seat", channels.Find)
	srv.Guard.Limit(s.Limits)
	srv.MountReads(s.Store)
	server.Route(srv.API, srv.Guard.Public(huma.Operation{
		OperationID: "get-vote", Method: http.MethodGet, Path: "/votes/{hearing}", Summary: "Get the seat's vote in a hearing",
	}), s.getVote)
	server.Route(srv.API, srv.Guard.Members(huma.Operation{
		OperationID: "get-abstention", Method: http.MethodGet, Path: "/abstentions/{hearing}", Summary: "Get why the seat last abstained in a hearing",
	}), s.getAbstention)
	server.Route(srv.API, srv.Guard.Members(huma.Operation{
		OperationID: "get-report", Method: http.MethodGet, Path: "/reports/{hash}", Summary: "Get a report by its hash",
	}), s.getReport)
	server.Route(srv.API, srv.Guard.Members(huma.Operation{
		OperationID: "get-submission", Method: http.MethodGet, Path: "/submissions/{hash}", Summary: "Get a submission by its hash",
	}), s.getSubmission)
	server.Route(srv.API, srv.Guard.Members(huma.Operation{
		OperationID: "put-submission", Method: http.MethodPost, Path: "/submissions",
		Summary: "Take a submission whose hash is noted on chain", MaxBodyBytes: wire.MaxBatchBytes,
	}), s.putSubmission)
	return srv
}

func (s *Seat) getVote(ctx context.Context, caller access.Caller, in *byHearing) (casefile.Vote, error) {
	text, err := s.get(ctx, votesBucket, caller, in.Hearing)
	if err != nil {
		return casefile.Vote{}, err
	}
	return casefile.ParseVote(text)
}

// getReport assumes that a report quotes all that its seat may have.
func (s *Seat) getReport(ctx context.Context, caller access.Caller, in *byHash) (casefile.Document, error) {
	if reader := caller.Clearance(); !reader.Covers(caller.Channel.ClearanceOf(s.Key.Address())) {
		return casefile.Document{}, fmt.Errorf("%w: this seat's reports quote payloads, and you may not be given %s", evidence.ErrResidency, reader)
	}
	text, err := s.get(ctx, reportsBucket, caller, in.Hash)
	return casefile.Document{Text: string(text)}, err
}

func (s *Seat) getSubmission(ctx context.Context, caller access.Caller, in *byHash) (casefile.Document, error) {
	text, err := s.get(ctx, submissionsBucket, caller, in.Hash)
	if err != nil {
		return casefile.Document{}, err
	}
	document := casefile.Document{Text: string(text)}
	return document, document.CheckCleared(caller.Clearance())
}

func (s *Seat) get(ctx context.Context, bucket string, caller access.Caller, name string) ([]byte, error) {
	text, err := s.Store.Get(ctx, bucket, storeKey(caller.Channel.Pact, name))
	if errors.Is(err, store.ErrNoValue) {
		return nil, fmt.Errorf("%w among this seat's %s", wire.ErrNotFound, bucket)
	}
	return text, err
}

// putSubmission takes only what the chain vouches for, which bounds what a party can make it store.
func (s *Seat) putSubmission(ctx context.Context, caller access.Caller, in *struct{ Body casefile.Document }) (common.Hash, error) {
	id, hash := caller.Channel.Pact, in.Body.Hash()
	submission, err := casefile.ParseSubmission(in.Body)
	if err != nil {
		return hash, fmt.Errorf("%w: %w", evidence.ErrMalformed, err)
	}
	if err := in.Body.CheckCleared(s.clearance(caller.Channel)); err != nil {
		return hash, err
	}
	view, err := s.Chain.Now(ctx)
	if err != nil {
		return hash, err
	}
	noted, err := view.Submissions(ctx, id, submission.Case)
	if err != nil {
		return hash, err
	}
	if !slices.ContainsFunc(noted, func(n chain.Submission) bool { return n.Hash == hash }) {
		return hash, fmt.Errorf("%w on chain: submission %s of case %s", wire.ErrNotFound, hash, chain.Short(submission.Case))
	}
	_, err = s.Store.PutQuoting(ctx, id, submissionsBucket, storeKey(id, hash.Hex()), []byte(in.Body.Text))
	return hash, err
}
