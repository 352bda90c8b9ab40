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

type named struct {
	Name string `path:"name" maxLength:"200"`
}

// Handler serves the seat's votes to anyone, and its reports, submissions and mirror to each
// pact's readers.
func (s *Seat) Handler() http.Handler {
	channels := &roster.Channels{Shelf: s.Accepted, Chain: s.Chain}
	srv := server.New("Surety seat", channels.Find)
	srv.MountReads(s.Store)
	server.Route(srv.API, srv.Guard.Public(huma.Operation{
		OperationID: "get-vote", Method: http.MethodGet, Path: "/votes/{name}", Summary: "The seat's vote in a hearing",
	}), s.getVote)
	server.Route(srv.API, srv.Guard.Readers(huma.Operation{
		OperationID: "get-report", Method: http.MethodGet, Path: "/reports/{name}", Summary: "A report, by its hash",
	}), s.getDocument(reportsBucket))
	server.Route(srv.API, srv.Guard.Readers(huma.Operation{
		OperationID: "get-submission", Method: http.MethodGet, Path: "/submissions/{name}", Summary: "A submission, by its hash",
	}), s.getDocument(submissionsBucket))
	server.Route(srv.API, srv.Guard.Readers(huma.Operation{
		OperationID: "put-submission", Method: http.MethodPost, Path: "/submissions",
		Summary: "Take a submission whose hash is noted on chain", MaxBodyBytes: wire.MaxBatchBytes,
	}), s.putSubmission)
	return srv
}

func (s *Seat) getVote(ctx context.Context, caller access.Caller, in *named) (casefile.Vote, error) {
	text, err := s.get(ctx, votesBucket, caller, in.Name)
	if err != nil {
		return casefile.Vote{}, err
	}
	return casefile.ParseVote(text)
}

func (s *Seat) getDocument(bucket string) func(context.Context, access.Caller, *named) (casefile.Document, error) {
	return func(ctx context.Context, caller access.Caller, in *named) (casefile.Document, error) {
		text, err := s.get(ctx, bucket, caller, in.Name)
		return casefile.Document{Text: string(text)}, err
	}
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
	_, err = s.Store.PutOnce(ctx, submissionsBucket, storeKey(id, hash.Hex()), []byte(in.Body.Text))
	return hash, err
}
