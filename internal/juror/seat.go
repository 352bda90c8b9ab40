// Package juror is one seat: its own key, mirror and model. It follows the pacts that it accepted,
// verifies each case's record itself, and serves its votes and reports.
package juror

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/ratelimit"
	"github.com/surety/surety/internal/retention"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/jury"
)

const (
	votesBucket       = "votes"
	reportsBucket     = "reports"
	submissionsBucket = "submissions"
)

// Config is what a seat is made of.
type Config struct {
	Key      *keys.Key
	Chain    *chain.Client
	Accepted *shelf.Shelf
	Store    *store.Store // its mirror, answers and votes; no other seat may share it
	Model    *jury.Seat   // nil for a seat that votes only on what code can decide
	Region   string       // where it runs, if that is declared
	Limits   ratelimit.Limits
}

// Seat is safe for concurrent use, with one Step at a time for each pact.
type Seat struct {
	Config
	judge        *Judge // nil without a model
	deliberating sync.WaitGroup
	eraser       retention.Eraser

	mu            sync.Mutex
	servers       map[rosterKey]*panel.Servers
	lackingSince  map[bindings.Hearing]time.Time // by the chain's clock
	abstentions   map[string]string              // what the parties are told, by pact and hearing
	deliberations []*deliberation
}

// Progress is what a seat did about one hearing in one step.
type Progress struct {
	Case   chain.Case
	Vote   *casefile.Vote // nil if it is waiting or abstains, for now
	Reason string
	Spent  Spent // zero unless the case went to the model
}

// New returns a seat.
func New(config Config) *Seat {
	s := &Seat{Config: config, servers: map[rosterKey]*panel.Servers{}, lackingSince: map[bindings.Hearing]time.Time{}}
	s.abstentions = map[string]string{}
	s.eraser.Store = config.Store
	if config.Model != nil {
		s.judge = NewJudge(config.Model, config.Store)
	}
	return s
}

// Judge returns the seat's judge, or nil if it has no model.
func (s *Seat) Judge() *Judge { return s.judge }

// Place returns the seat that a key holds in a pact, on either panel.
func Place(bundle *pact.Bundle, key common.Address) (pact.Seat, bool) {
	seats := slices.Concat(bundle.Jury.Seats, bundle.Jury.Appeal.Seats)
	i := slices.IndexFunc(seats, func(seat pact.Seat) bool { return seat.Key.Address == key })
	if i < 0 {
		return pact.Seat{}, false
	}
	return seats[i], true
}

// CheckModel reports why a model may not answer for a seat of a pact.
func CheckModel(bundle *pact.Bundle, place pact.Seat, model *jury.Seat) error {
	switch {
	case model == nil:
		return errors.New("the seat has no model")
	case bundle.Jury.Prompt != jury.PromptVersion:
		return fmt.Errorf("the pact is for prompt version %s, and this program has version %s", bundle.Jury.Prompt, jury.PromptVersion)
	case !jury.SameModel(place.Model, model.Model()):
		return fmt.Errorf("the pact names model %q for the seat, which runs %q", place.Model, model.Model())
	}
	return nil
}

// Step votes in each of a pact's hearings that is open to the seat, by the chain's final state, and
// then extends its mirror. Call it again and again: it never votes twice in a hearing, and one
// case's trouble holds up no other. It never waits for the model, which works on for as long as ctx
// lasts; a later Step votes on what it found.
func (s *Seat) Step(ctx context.Context, id common.Hash) ([]Progress, error) {
	view, err := s.Chain.Final(ctx)
	if err != nil {
		return nil, err
	}
	r, err := roster.Read(ctx, view, s.Accepted, id)
	if err != nil || len(r.InForce()) == 0 {
		return nil, err
	}
	open := slices.DeleteFunc(slices.Clone(r.State.Cases), func(c chain.Case) bool {
		return c.Phase != bindings.PhaseVote || !slices.Contains(c.Panel().Seats, s.Key.Address())
	})
	going := s.resume(id, open)
	if plan := retention.PlanFor(r, view.Block.Time); plan.Due || r.State.Finished() {
		return nil, s.eraser.Apply(ctx, plan)
	}

	var progress []Progress
	var failures []error
	for _, c := range open {
		_, err := s.Store.Get(ctx, votesBucket, storeKey(id, casefile.HearingKey(c.Hearing())))
		if errors.Is(err, store.ErrNoValue) {
			var heard Progress
			if d := going[c.Hearing()]; d != nil {
				heard, err = s.collect(ctx, d)
			} else {
				heard, err = s.hear(ctx, view, r, c)
			}
			if err == nil {
				progress = append(progress, heard)
			}
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("case %s: %w", chain.Short(c.ID), err))
		}
	}
	return progress, errors.Join(append(failures, s.follow(ctx, r), r.Channel.CheckRegion(s.Key.Address(), s.Region))...)
}

// follow mirrors the log as it is anchored, so that an honest operator's outage during a case does
// not make its evidence missing. It does not wait for an anchor to be final, since the host may not
// last that long.
func (s *Seat) follow(ctx context.Context, r roster.Roster) error {
	view, err := s.Chain.Now(ctx)
	if err != nil {
		return err
	}
	anchor, err := view.LastAnchor(ctx, r.Channel.Pact, r.Channel.HostKey)
	if err != nil {
		return err
	}
	servers, err := s.serversOf(r)
	if err != nil {
		return err
	}
	held, err := s.mirror(ctx, r, servers, anchor)
	if err != nil || held.Complete() {
		return err
	}
	return fmt.Errorf("the anchored log cannot be mirrored: %w", held.Trouble)
}

// mirror starts the log afresh if it followed an anchor that a reorg undid, and the host has since
// anchored other entries in its place. The seat's answers and votes stay.
func (s *Seat) mirror(ctx context.Context, r roster.Roster, servers *panel.Servers, anchor chain.Anchor) (panel.Copy, error) {
	held, err := servers.Mirror(ctx, s.Store, anchor)
	if !errors.Is(err, panel.ErrDiverged) {
		return held, err
	}
	if err := s.Store.Forget(ctx, r.Channel); err != nil {
		return panel.Copy{}, err
	}
	return servers.Mirror(ctx, s.Store, anchor)
}

// cast signs and stores a vote. The report goes first, so that no vote is ever served without one,
// and the first vote stored is the only one ever served.
func (s *Seat) cast(ctx context.Context, report casefile.Report) (*casefile.Vote, error) {
	report.Seat = s.Key.Address()
	vote, document, err := casefile.Blank(report)
	if err == nil {
		err = vote.Sign(s.Chain.Domain(), s.Key)
	}
	if err != nil {
		return nil, err
	}
	id := report.Filing.Pact
	if _, err := s.Store.PutQuoting(ctx, id, reportsBucket, storeKey(id, vote.Report.Hex()), []byte(document.Text)); err != nil {
		return nil, err
	}
	text, err := json.Marshal(vote)
	if err != nil {
		return nil, err
	}
	if text, err = s.Store.PutOnce(ctx, votesBucket, storeKey(id, casefile.HearingKey(vote.Hearing)), text); err != nil {
		return nil, err
	}
	vote, err = casefile.ParseVote(text)
	return &vote, err
}

// serversOf keeps a pact's clients, and with them their sessions, until it gains a version or a tenure.
func (s *Seat) serversOf(r roster.Roster) (*panel.Servers, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	key := rosterKey{pact: r.Channel.Pact, bundles: len(r.Bundles), tenures: len(r.State.Pledges)}
	if s.servers[key] == nil {
		servers, err := panel.Of(r, s.Key.Sign)
		if err != nil {
			return nil, err
		}
		servers.Keep(s.clearance(r.Channel))
		s.servers[key] = servers
	}
	return s.servers[key], nil
}

type rosterKey struct {
	pact             common.Hash
	bundles, tenures int
}

// storeKey keeps one pact's documents from the readers of another.
func storeKey(id common.Hash, name string) string { return id.Hex() + "/" + name }
