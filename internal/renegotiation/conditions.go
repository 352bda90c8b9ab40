package renegotiation

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/predicate"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/units"
)

// Turn is the value of a condition entry: a condition came true, or ceased to be.
type Turn struct {
	Format  int                    `json:"format"`
	Version uint8                  `json:"version"`
	When    string                 `json:"when"`
	Holds   bool                   `json:"holds"`
	Facts   map[string]common.Hash `json:"facts,omitempty"` // the fact entries that it was tested on
	Score   *units.Bps             `json:"score,omitempty"`
}

// Sentry tests a host's pacts' conditions. The log is its only memory, so what it found is mirrored
// and anchored, and outlives a lost database. It is safe for concurrent use.
type Sentry struct {
	Desk
	Note  func(context.Context, evidence.Channel, evidence.Header, map[string]json.RawMessage) (evidence.Receipted, error)
	Score func(context.Context, roster.Roster) (*units.Bps, error)

	facts sync.Map // the last factsRead of each pact
}

type factsRead struct {
	ids    map[string]common.Hash
	values map[string]json.RawMessage
}

// Watch logs each condition that has turned, and opens a proposal for each trigger that holds.
func (s *Sentry) Watch(ctx context.Context, r roster.Roster) error {
	conditions := conditionsOf(r)
	var score *units.Bps
	if slices.ContainsFunc(conditions, pact.Condition.ReadsScore) {
		var err error
		if score, err = s.Score(ctx, r); err != nil {
			return err
		}
	}
	var failures []error
	for _, condition := range conditions {
		since, err := s.test(ctx, r, condition, score)
		if err == nil && since != nil && condition.Name != pact.ExpiresWhen && condition.Name != pact.WarnWhen {
			err = s.fire(ctx, r, condition, *since)
		}
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}

// Expired returns when term.expiresWhen came true under the terms in force, or the zero time. It
// tests the facts afresh, so that no run starts between a fact and the next Watch.
func (s *Sentry) Expired(ctx context.Context, r roster.Roster) (time.Time, error) {
	for _, condition := range conditionsOf(r) {
		if condition.Name == pact.ExpiresWhen {
			if _, err := s.test(ctx, r, condition, nil); err != nil {
				return time.Time{}, err
			}
		}
	}
	return s.Since(ctx, r, pact.ExpiresWhen)
}

// Since returns since when the log shows a condition of the terms in force to hold, or the zero time.
func (s *Sentry) Since(ctx context.Context, r roster.Roster, name string) (time.Time, error) {
	if !slices.ContainsFunc(r.Latest().Conditions(), func(c pact.Condition) bool { return c.Name == name }) {
		return time.Time{}, nil
	}
	since, err := s.held(ctx, r, name)
	if since == nil {
		return time.Time{}, err
	}
	return since.Ended, nil
}

// conditionsOf returns none while there is no cover, or the terms in force are not at hand.
func conditionsOf(r roster.Roster) []pact.Condition {
	if r.State == nil || r.State.Status != bindings.StatusActive || r.Latest().Hash() != r.State.Terms().Document {
		return nil
	}
	return r.Latest().Conditions()
}

// test brings the log up to date on a condition, and returns what held does.
func (s *Sentry) test(ctx context.Context, r roster.Roster, condition pact.Condition, score *units.Bps) (*store.Mark, error) {
	since, turn, err := s.look(ctx, r, condition, score)
	if turn == nil {
		return since, err
	}
	// It looks again under the lock, since another process may be logging the same turn.
	err = s.Store.WithLock(ctx, "conditions "+r.State.ID.Hex(), func(ctx context.Context) error {
		_, turn, err := s.look(ctx, r, condition, score)
		if turn == nil {
			return err
		}
		value, err := json.Marshal(turn)
		if err != nil {
			return err
		}
		header := evidence.Header{Kind: evidence.KindCondition, Name: condition.Name, Ref: turnRef(r.Latest(), condition.Name, turn.Holds)}
		_, err = s.Note(ctx, r.Channel, header, map[string]json.RawMessage{evidence.Value: value})
		return err
	})
	if err != nil {
		return nil, err
	}
	return s.held(ctx, r, condition.Name)
}

// look returns what held does, and the turn that the log lacks, if any. An expiry never turns back.
func (s *Sentry) look(ctx context.Context, r roster.Roster, condition pact.Condition, score *units.Bps) (*store.Mark, *Turn, error) {
	since, err := s.held(ctx, r, condition.Name)
	if err != nil || since != nil && condition.Name == pact.ExpiresWhen {
		return since, nil, err
	}
	facts, err := s.readFacts(ctx, r.State.ID)
	if err != nil {
		return nil, nil, err
	}
	now := predicate.Circumstances{Facts: facts.values}
	if score != nil {
		now.Score = new(float64(*score) / 100)
	}
	holds := condition.Holds(now)
	if holds == (since != nil) {
		return since, nil, nil
	}
	return since, &Turn{Format: Format, Version: r.Latest().Number(), When: condition.Source, Holds: holds, Facts: facts.ids, Score: score}, nil
}

// held returns the entry since which the log shows a condition to hold, or nil.
func (s *Sentry) held(ctx context.Context, r roster.Roster, name string) (*store.Mark, error) {
	rose, found, err := s.Store.LastByRef(ctx, r.Channel.Pact, r.Channel.HostKey, turnRef(r.Latest(), name, true))
	if !found {
		return nil, err
	}
	fell, found, err := s.Store.LastByRef(ctx, r.Channel.Pact, r.Channel.HostKey, turnRef(r.Latest(), name, false))
	if err != nil || found && fell.Index > rose.Index {
		return nil, err
	}
	return &rose, nil
}

func turnRef(terms *pact.Bundle, name string, holds bool) common.Hash {
	return crypto.Keccak256Hash(fmt.Appendf(nil, "Surety condition %s %q %t", terms.Hash(), name, holds))
}

func (s *Sentry) readFacts(ctx context.Context, id common.Hash) (factsRead, error) {
	ids, err := s.Store.Facts(ctx, id)
	if err != nil {
		return factsRead{}, err
	}
	if last, ok := s.facts.Load(id); ok && maps.Equal(last.(factsRead).ids, ids) {
		return last.(factsRead), nil
	}
	read := factsRead{ids: ids, values: map[string]json.RawMessage{}}
	for name, fact := range ids {
		entry, err := s.Store.Entry(ctx, id, fact)
		if err != nil {
			return factsRead{}, err
		}
		read.values[name] = entry.Payload(evidence.Value)
	}
	s.facts.Store(id, read)
	return read, nil
}

// fire opens the proposal of a trigger that came true, unless one on that trigger is open.
func (s *Sentry) fire(ctx context.Context, r roster.Roster, trigger pact.Condition, since store.Mark) error {
	fired := record{Proposal: Proposal{
		ID: since.ID, Entry: since.ID, Version: r.Latest().Number() + 1, Opened: since.Ended, Lapses: since.Ended.Add(Life),
		By: evidence.RoleHost, Proposer: r.Channel.HostKey, Trigger: trigger.Name, Reason: "This came true: " + trigger.Source,
	}}
	covers := func(p record) bool { return p.ID == fired.ID || p.Trigger == fired.Trigger && p.State.IsOpen() }
	records, err := s.docket(ctx, r)
	if _, covered := records.find(covers); err != nil || covered || !isAmendable(r.State) || !s.Now().Before(fired.Lapses) {
		return err
	}
	_, err = s.keep(ctx, r, nil, func(records docket) (record, error) {
		if earlier, covered := records.find(covers); covered {
			return earlier, nil
		}
		return fired, nil
	})
	return err
}
