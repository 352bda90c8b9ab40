package gather

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/web/view"
)

// seatsTimeout keeps a silent seat from holding up what the chain alone can show.
const seatsTimeout = 8 * time.Second

// seats asks a pact's seats for their documents, as the host. That gets more than a viewer may have, so
// it applies the viewer's clearance as a seat would.
type seats struct {
	*reading
	servers func() (*panel.Servers, error)
}

// round is one panel's hearing of a claim or a clawback.
type round struct {
	chain.Sitting
	running bool
	ballots []ballot // in the panel's order
}

// ballot is what is known of one seat in a round.
type ballot struct {
	seat      common.Address
	ruling    chain.Ruling // of no outcome if it has not voted
	carried   bool         // its vote is in the ruling on chain
	report    *casefile.Report
	note      string
	abstained string // why, by its own word
}

func (r *reading) seats() *seats {
	return &seats{r, sync.OnceValues(func() (*panel.Servers, error) { return panel.Of(r.Roster, r.Host.Key.Sign) })}
}

// rounds returns each round in which the seats could vote.
func (s *seats) rounds(ctx context.Context, h *chain.CaseHistory) (rounds []round) {
	c, isOpen := s.State.Case(h.ID)
	for _, sitting := range s.sittings(h) {
		rounds = append(rounds, round{Sitting: sitting, running: isOpen && c.Phase == bindings.PhaseVote && c.Hearing() == sitting.Hearing})
	}
	ctx, cancel := context.WithTimeout(ctx, seatsTimeout)
	defer cancel()
	var polls sync.WaitGroup
	for i := range rounds {
		polls.Go(func() { s.poll(ctx, &rounds[i]) })
	}
	polls.Wait()
	return rounds
}

func (r *reading) sittings(h *chain.CaseHistory) []chain.Sitting {
	return h.Sittings(r.State.Versions[h.Version-1].Terms, r.at.Block.Time)
}

// poll fills in a round's ballots. The chain has only the votes that carried.
func (s *seats) poll(ctx context.Context, r *round) {
	r.ballots = make([]ballot, len(r.Panel.Seats))
	var asking sync.WaitGroup
	for i, seat := range r.Panel.Seats {
		b := &r.ballots[i]
		b.seat = seat
		at := -1
		if r.Ruled != nil {
			at = slices.IndexFunc(r.Ruled.Votes, func(v chain.Voted) bool { return v.Seat == seat })
		}
		if at < 0 {
			asking.Go(func() { s.addVote(ctx, b, r.Hearing) })
			continue
		}
		b.ruling, b.carried = r.Ruled.Ruling, true
		asking.Go(func() { s.addReport(ctx, b, r.Ruled.Votes[at].Report) })
	}
	asking.Wait()
}

// addVote trusts a seat's server only for a vote that the escrow would take.
func (s *seats) addVote(ctx context.Context, b *ballot, hearing bindings.Hearing) {
	b.note = "Its vote, if it gave one, could not be had."
	servers, err := s.servers()
	if err != nil {
		return
	}
	vote, voted, err := servers.Vote(ctx, b.seat, hearing)
	switch {
	case errors.Is(err, panel.ErrNoURL):
		b.note = "It has no server, so only a vote that carries a ruling shows here."
	case err != nil:
	case !voted:
		b.note = ""
		b.abstained, _ = servers.Abstention(ctx, b.seat, hearing) // that it gave no vote is known without it
	case vote.Seat == b.seat && vote.Hearing == hearing && vote.Check(ctx, s.at) == nil:
		b.ruling = vote.Ruling
		s.addReport(ctx, b, vote.Report)
	}
}

func (s *seats) addReport(ctx context.Context, b *ballot, hash common.Hash) {
	if b.note = ""; s.erased {
		return
	}
	var document casefile.Document
	var report casefile.Report
	servers, err := s.servers()
	if err == nil {
		document, err = servers.Report(ctx, b.seat, hash)
	}
	if err == nil {
		report, err = casefile.ParseReport(document)
	}
	switch {
	case errors.Is(err, panel.ErrNoURL):
		b.note = "It has no server, so its reasons are in its vote file."
	case err != nil:
		b.note = "Its report could not be had."
	case !s.clearance.Covers(s.Channel.ClearanceOf(b.seat)):
		b.note = "Its report may quote what the pact's residency keeps from you."
	default:
		b.report = &report
	}
}

// statements also returns a sentence on each submission that cannot be shown.
func (s *seats) statements(ctx context.Context, h *chain.CaseHistory) (statements []view.Statement, gaps []string, err error) {
	if s.erased {
		return nil, []string{"The pact's retention is over, and its evidence is erased. Statements and the seats' reasons quote it, so they are not shown."}, nil
	}
	noted, err := s.at.Submissions(ctx, s.id, h.ID)
	if err != nil {
		return nil, nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, seatsTimeout)
	defer cancel()
	for _, n := range noted {
		var document casefile.Document
		var submission casefile.Submission
		servers, err := s.servers()
		if err == nil {
			document, err = servers.Submission(ctx, n.Hash)
		}
		if err == nil {
			submission, err = casefile.ParseSubmission(document)
		}
		switch party := s.party(n.Party); {
		case err != nil || submission.Party != n.Party || submission.Case != h.ID:
			gaps = append(gaps, fmt.Sprintf("An answer by %s is noted on chain, but no seat gave a valid copy of it.", party))
		case document.CheckCleared(s.clearance) != nil:
			gaps = append(gaps, fmt.Sprintf("An answer by %s shows entries that the pact's residency keeps from you.", party))
		default:
			statements = append(statements, view.Statement{Party: party, Text: submission.Statement, Entries: len(submission.Entries)})
		}
	}
	return statements, gaps, nil
}
