// Package panel talks to the servers that a pact names: its seats, its evidence host and its
// mirrors. It trusts none of them.
package panel

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
)

// voteTimeout keeps one silent seat from holding up the votes of the rest.
const voteTimeout = 10 * time.Second

// ErrNoURL reports a seat that has no server, such as a person's.
var ErrNoURL = errors.New("the seat has no URL")

// Servers are one pact's. They are safe for concurrent use.
type Servers struct {
	id      common.Hash
	channel evidence.Channel
	keeps   evidence.Clearance
	bundle  *pact.Bundle
	host    *client.Client // nil in a pact with no log
	mirrors []*client.Client
	seats   []seat // of both panels, less those with no URL
}

type seat struct {
	pact.Seat
	round uint8
	*client.Client
}

// Of returns a pact's servers: the latest host and mirrors, and the seats of every version. The
// reader signs in where a route asks for it, and may be nil for a caller that wants only votes and
// checkpoints.
func Of(r roster.Roster, reader evidence.Signer) (*Servers, error) {
	var failures []error
	connect := func(url string) *client.Client {
		c, err := client.New(url, r.Channel, reader)
		failures = append(failures, err)
		return c
	}
	s := &Servers{id: r.Channel.Pact, channel: r.Channel, bundle: r.Latest()}
	if url := s.bundle.Evidence.URL; url != "" {
		s.host = connect(url)
	}
	for _, mirror := range s.bundle.Evidence.Mirrors {
		s.mirrors = append(s.mirrors, connect(mirror.URL))
	}
	// Newest first, so that a seat which has moved is asked where it is now.
	for _, bundle := range slices.Backward(r.Bundles) {
		for i, panel := range []pact.Panel{bundle.Jury.Panel, bundle.Jury.Appeal} {
			for _, named := range panel.Seats {
				round := uint8(i + 1)
				known := slices.ContainsFunc(s.seats, func(s seat) bool { return s.Key.Address == named.Key.Address && s.round == round })
				if named.URL != "" && !known {
					s.seats = append(s.seats, seat{Seat: named, round: round, Client: connect(named.URL)})
				}
			}
		}
	}
	return s, errors.Join(failures...)
}

// Votes asks the seats of a hearing's panel at once, and returns the votes that they serve,
// whose signatures are still to be checked. An error is about the other seats; one that has not voted is no error.
func (s *Servers) Votes(ctx context.Context, hearing bindings.Hearing) ([]casefile.Vote, error) {
	ctx, cancel := context.WithTimeout(ctx, voteTimeout)
	defer cancel()
	votes := make([]casefile.Vote, len(s.seats))
	err := s.each(func(i int, seat seat) error {
		if seat.round != hearing.Round {
			return nil
		}
		var err error
		votes[i], _, err = seat.vote(ctx, hearing)
		return err
	})
	return slices.DeleteFunc(votes, func(v casefile.Vote) bool { return v.Format == 0 }), err
}

// Report fetches from a seat the report that it signed.
func (s *Servers) Report(ctx context.Context, key common.Address, hash common.Hash) (casefile.Document, error) {
	seat, err := s.seatOf(key)
	if err != nil {
		return casefile.Document{}, err
	}
	return seat.document(ctx, "/reports/", hash)
}

// Submission fetches a submission from the first seat that has it.
func (s *Servers) Submission(ctx context.Context, hash common.Hash) (casefile.Document, error) {
	failures := []error{fmt.Errorf("no seat gave submission %s", hash)}
	for _, seat := range s.seats {
		document, err := seat.document(ctx, "/submissions/", hash)
		if err == nil {
			err = document.CheckCleared(s.keeps)
		}
		if err == nil {
			return document, nil
		}
		failures = append(failures, err)
	}
	return casefile.Document{}, errors.Join(failures...)
}

// Submit sends a submission whose hash is noted on chain to every seat that may have it, and counts
// those that took it. One is enough, since seats fetch from each other.
func (s *Servers) Submit(ctx context.Context, submission casefile.Document) (int, error) {
	took := make([]bool, len(s.seats))
	err := s.each(func(i int, seat seat) error {
		err := submission.CheckCleared(s.channel.ClearanceOf(seat.Key.Address))
		if err == nil {
			err = seat.Do(ctx, http.MethodPost, "/submissions", submission, nil)
		}
		took[i] = err == nil
		return err
	})
	return len(slices.DeleteFunc(took, func(ok bool) bool { return !ok })), err
}

func (s *Servers) each(call func(int, seat) error) error {
	failures := make([]error, len(s.seats))
	var calls sync.WaitGroup
	for i, seat := range s.seats {
		calls.Go(func() {
			if err := call(i, seat); err != nil {
				failures[i] = fmt.Errorf("seat %s: %w", seat.Name, err)
			}
		})
	}
	calls.Wait()
	return errors.Join(failures...)
}

func (s seat) document(ctx context.Context, path string, hash common.Hash) (casefile.Document, error) {
	var document casefile.Document
	err := s.Do(ctx, http.MethodGet, path+hash.Hex(), nil, &document)
	if err == nil && document.Hash() != hash {
		err = fmt.Errorf("%w: another document than %s", client.ErrBadReply, hash)
	}
	if err != nil {
		return casefile.Document{}, fmt.Errorf("seat %s: %w", s.Name, err)
	}
	return document, nil
}
