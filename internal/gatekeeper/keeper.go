// Package gatekeeper runs a host's gate: it reads what a decision rests on, has package gate make
// it, and logs it.
package gatekeeper

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/jury"
)

// tries bounds how often a draft is judged anew because a fact changed under it.
const tries = 3

// Config describes a keeper.
type Config struct {
	Store *store.Store
	Now   func() time.Time
	Log   *slog.Logger
	Jury  *jury.Panel // nil if the host has none

	// Note signs an entry as the host, and returns it once it is durable.
	Note func(context.Context, evidence.Channel, evidence.Header, map[string]evidence.Payload) (evidence.Receipted, error)
}

// Keeper is safe for concurrent use, and several processes may share its database.
type Keeper struct {
	Config
	cache    *cache
	refusers []Refuser
}

// New returns a keeper that refuses the new runs of a pact that is not in force.
func New(config Config) *Keeper {
	return &Keeper{Config: config, cache: newCache(), refusers: []Refuser{outOfForce, vacantRole, endedTenure}}
}

// Check answers a request from the logging key that signed in.
func (k *Keeper) Check(ctx context.Context, r roster.Roster, caller common.Address, request wire.CheckRequest) (wire.CheckAnswer, error) {
	draft, err := k.admit(ctx, r.Channel, caller, request)
	if err != nil {
		return wire.CheckAnswer{}, err
	}
	for try := 1; ; try++ {
		c := &check{Keeper: k, roster: r, draft: draft, linker: k.newLinker(r.Channel.Pact)}
		c.Stage, c.At = request.Stage, k.Now()
		answer, err := c.answer(ctx)
		switch {
		case errors.Is(err, evidence.ErrSealed):
			return wire.CheckAnswer{Decision: gate.Decision{
				Format: gate.Format, Action: gate.Deny, Stage: c.Stage, At: c.At.UTC(), Results: []gate.Standing{},
				Reason: "the pact is over and its log is sealed, so not even this decision is logged",
			}}, nil
		case !errors.Is(err, evidence.ErrOutdatedFacts) || try == tries:
			return answer, err
		}
	}
}

// admit turns a stranger away before any work is done for it. The log checks the draft's signature.
func (k *Keeper) admit(ctx context.Context, channel evidence.Channel, caller common.Address, request wire.CheckRequest) (evidence.Entry, error) {
	if request.Drafter.Key != caller {
		return evidence.Entry{}, fmt.Errorf("%w: %s signed in, and the draft names key %s", evidence.ErrUnauthorised, caller, request.Drafter.Key)
	}
	grantee := evidence.Grantee{Role: request.Drafter.Role, Tenure: request.Drafter.Tenure, Key: caller}
	state, err := k.Store.KeyState(ctx, channel.Pact, grantee)
	if err != nil {
		return evidence.Entry{}, err
	}
	if err := channel.AdmitDrafter(grantee, state); err != nil {
		return evidence.Entry{}, err
	}
	if len(channel.ReadingTenures([]evidence.Grantee{grantee})) == 0 {
		return evidence.Entry{}, fmt.Errorf("%w: the owner of the key's tenure has left", wire.ErrNotReader)
	}
	if err := gate.CheckStage(request.Stage); err != nil {
		return evidence.Entry{}, err
	}
	return channel.DraftEntry(request.SignedDraft)
}

// check is one try at a decision.
type check struct {
	*Keeper
	gate.Check
	roster roster.Roster
	draft  evidence.Entry
	linker *linker

	bundle     *pact.Bundle
	firstEntry int64 // of the draft's run; evidence.Unlogged if it has none yet
	begins     bool  // the draft would begin a run, and nothing refuses that
}

func (c *check) answer(ctx context.Context) (answer wire.CheckAnswer, err error) {
	if err := c.read(ctx); err != nil {
		return answer, err
	}
	rules := gate.RulesOf(c.bundle)
	decision := c.decideWithJury(ctx, rules)
	if decision.Fails() {
		if decision, err = c.decideWithHistory(ctx, rules); err != nil {
			return answer, err
		}
	}
	if len(decision.Cites()) == 0 {
		return c.log(ctx, decision)
	}
	// Two checks at once could spend one denied draft twice, and a seat would honour only the first.
	err = c.Store.WithLock(ctx, "gate-"+c.bundle.ID().Hex(), func(ctx context.Context) error {
		if decision, err = c.decideWithHistory(ctx, rules); err == nil {
			answer, err = c.log(ctx, decision)
		}
		return err
	})
	return answer, err
}

// read gathers all that a draft which passes needs.
func (c *check) read(ctx context.Context) (err error) {
	channel, h := c.roster.Channel, &c.draft.Header
	if h.Facts, err = c.Store.Facts(ctx, channel.Pact); err != nil {
		return err
	}
	if c.Draft, err = c.linker.link(ctx, evidence.Logged{Index: evidence.Unlogged, Entry: c.draft}); err != nil {
		return err
	}
	latest, err := c.Store.LatestRun(ctx, channel.Pact, h.Run)
	if err != nil {
		return err
	}
	began, isNew := h.Started, channel.BeginsRun(latest, h.Started)
	if c.firstEntry = evidence.Unlogged; !isNew {
		began, c.firstEntry = latest.Began, latest.Index
	}
	if c.bundle = c.roster.Latest(); c.roster.State != nil {
		if c.bundle, err = c.roster.BundleAt(began); err != nil {
			return err
		}
	}
	if isNew {
		if err := c.admitRun(ctx); err != nil {
			return err
		}
	}
	return c.readNotes(ctx, false)
}

func (c *check) decideWithHistory(ctx context.Context, rules *gate.Rules) (gate.Decision, error) {
	if err := c.readNotes(ctx, true); err != nil {
		return gate.Decision{}, err
	}
	decision, _ := rules.Decide(c.Check)
	return decision, nil
}

func (c *check) log(ctx context.Context, decision gate.Decision) (wire.CheckAnswer, error) {
	value, err := json.Marshal(decision)
	if err != nil {
		return wire.CheckAnswer{}, err
	}
	own := evidence.Salted(map[string]json.RawMessage{evidence.Value: value})
	payloads, header := maps.Clone(own), c.draft.Header
	maps.Copy(payloads, c.draft.Payloads)
	header.Ref = c.refOf(decision)
	note, err := c.Note(ctx, c.roster.Channel, header, payloads)
	if refusal, ok := errors.AsType[*evidence.BatchError](err); ok {
		err = refusal.Err
	}
	if err != nil {
		return wire.CheckAnswer{}, err
	}
	note.Entry.Payloads = own
	return wire.CheckAnswer{Decision: decision, ID: note.Receipt.ID, Receipt: &note.Receipt, Note: &note.Entry}, nil
}
