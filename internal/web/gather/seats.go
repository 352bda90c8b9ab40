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
	kind    bindings.CaseKind
	number  uint8
	panel   bindings.Panel
	ruled   *chain.Ruled     // nil while there is no ruling
	hearing bindings.Hearing // zero if it is not known
	running bool
	ballots []ballot // in the panel's order
}

// ballot is what is known of one seat in a round.
type ballot struct {
	seat    common.Address
	ruling  chain.Ruling // of no outcome if it has not voted
	carried bool         // its vote is in the ruling on chain
	report  *casefile.Report
	note    string
}

func (r *reading) seats() *seats {
	return &seats{r, sync.OnceValues(func() (*panel.Servers, error) { return panel.Of(r.Roster, r.Host.Key.Sign) })}
}

// rounds returns each round that has a ruling, and the one that awaits votes.
func (s *seats) rounds(ctx context.Context, h *chain.CaseHistory) (rounds []round) {
	terms := s.State.Versions[h.Version-1]
	for kind, proceeding := range h.Proceedings() {
		for _, ruled := range proceeding.Rulings {
			r := round{kind: kind, number: ruled.Round, panel: terms.Panel, ruled: &ruled}
			if ruled.Round > 1 {
				r.panel = terms.SecondPanel
			}
			rounds = append(rounds, r)
		}
	}
	if c, isOpen := s.State.Case(h.ID); isOpen && (c.Phase == bindings.PhaseVote || c.Phase == bindings.PhaseLapsed) {
		rounds = append(rounds, round{kind: c.Kind, number: c.Round, panel: c.Panel(), hearing: c.Hearing(), running: c.Phase == bindings.PhaseVote})
	}
	ctx, cancel := context.WithTimeout(ctx, seatsTimeout)
	defer cancel()
	var polls sync.WaitGroup
	for i := range rounds {
		polls.Go(func() { s.poll(ctx, h.ID, &rounds[i]) })
	}
	polls.Wait()
	return rounds
}

// poll fills in a round's ballots. The chain has only the votes that carried, and only their reports
// name the hearing under which the other seats serve theirs.
func (s *seats) poll(ctx context.Context, id common.Hash, r *round) {
	r.ballots = make([]ballot, len(r.panel.Seats))
	var asking sync.WaitGroup
	var others []*ballot
	known := make(chan bindings.Hearing, len(r.ballots))
	for i, seat := range r.panel.Seats {
		b := &r.ballots[i]
		b.seat = seat
		at := -1
		if r.ruled != nil {
			at = slices.IndexFunc(r.ruled.Votes, func(v chain.Voted) bool { return v.Seat == seat })
		}
		if at < 0 {
			others = append(others, b)
			continue
		}
		b.ruling, b.carried = r.ruled.Ruling, true
		asking.Go(func() {
			if h := s.addReport(ctx, b, r.ruled.Votes[at].Report); h.CaseID == id && h.Kind == r.kind && h.Round == r.number {
				known <- h
			}
		})
	}
	asking.Wait()
	if len(known) > 0 {
		r.hearing = <-known
	}
	for _, b := range others {
		asking.Go(func() { s.addVote(ctx, b, r.hearing) })
	}
	asking.Wait()
}

// addVote trusts a seat's server only for a vote that the escrow would take.
func (s *seats) addVote(ctx context.Context, b *ballot, hearing bindings.Hearing) {
	b.note = "Its vote, if it gave one, could not be had."
	servers, err := s.servers()
	if err != nil || hearing == (bindings.Hearing{}) {
		return
	}
	vote, voted, err := servers.Vote(ctx, b.seat, hearing)
	switch {
	case errors.Is(err, panel.ErrNoURL):
		b.note = "It has no server, so only a vote that carries a ruling shows here."
	case err != nil:
	case !voted:
		b.note = ""
	case vote.Seat == b.seat && vote.Hearing == hearing && vote.Check(ctx, s.at) == nil:
		b.ruling = vote.Ruling
		s.addReport(ctx, b, vote.Report)
	}
}

// addReport returns the hearing that the report names, even if the viewer may not read it.
func (s *seats) addReport(ctx context.Context, b *ballot, hash common.Hash) bindings.Hearing {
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
		b.note, b.report = "", &report
	}
	return report.Hearing
}

// statements also returns a sentence on each submission that cannot be shown.
func (s *seats) statements(ctx context.Context, h *chain.CaseHistory) (statements []view.Statement, gaps []string, err error) {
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
