package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/records"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/yamldoc"
)

func (s *session) checkOffline(ctx context.Context, stage pact.Stage) (answer wire.CheckAnswer, err error) {
	terms, err := readTerms(s.arg(0))
	if err != nil {
		return answer, err
	}
	rules, err := gate.Compile(terms)
	if err != nil {
		return answer, fmt.Errorf("%s: %w", s.arg(0), err)
	}
	draft, err := s.offlineDraft(ctx, terms.WritingRules())
	if err != nil {
		return answer, err
	}
	answer.Decision, _ = rules.Decide(gate.Check{Stage: stage, Draft: draft, At: time.Now(), Unanswered: "no model is asked offline"})
	return answer, nil
}

// readTerms reads a pact file, which may have gaps, or a bundle.
func readTerms(path string) (*pact.Pact, error) {
	data, err := readFile(path, maxInputBytes)
	if err != nil {
		return nil, err
	}
	if isBundle(data) {
		bundle, err := pact.ParseBundle(path, data)
		if err != nil {
			return nil, err
		}
		return &bundle.Pact, nil
	}
	draft, err := pact.Load(path, data)
	if err != nil {
		return nil, err
	}
	return &draft.Pact, nil
}

func (s *session) offlineDraft(ctx context.Context, channel evidence.Channel) (*evidence.Step, error) {
	roles := rolesOf(slices.DeleteFunc(slices.Clone(channel.Writers), func(w evidence.Writer) bool { return !w.Works }))
	role := s.flags.String("role")
	switch {
	case role == "" && len(roles) == 1:
		role = roles[0]
	case role == "":
		return nil, usagef("choose one of %s with --role", strings.Join(roles, ", "))
	case !slices.Contains(roles, role):
		return nil, fmt.Errorf("the pact has no working role %q: %s", role, yamldoc.Suggest(role, roles))
	}
	var given client.Draft
	if err := s.readStep(ctx, &given); err != nil {
		return nil, err
	}
	earlier, err := s.replayRecords(channel)
	if err != nil {
		return nil, err
	}
	draft := &evidence.Step{Index: evidence.Unlogged, Role: role, Input: given.Input, Output: given.Output, Meta: given.Meta, Facts: earlier.Facts}
	if draft.Consumes, err = earlier.Work(s.flags.String("run"), s.flags.StringSlice("consumes")); err != nil {
		return nil, fmt.Errorf("--consumes: %w", err)
	}

	ready := given.Started
	for _, parent := range draft.Consumes {
		if parent.Ended.After(ready) {
			ready = parent.Ended
		}
	}
	draft.Ended = cmp.Or(given.Ended, ready, time.Now())
	if draft.Started = cmp.Or(given.Started, draft.Ended); draft.Ended.Before(draft.Started) {
		return nil, usagef("--ended is before --started")
	}
	return draft, nil
}

func (s *session) replayRecords(channel evidence.Channel) (records.Replayed, error) {
	path := s.flags.String("records")
	if path == "" {
		return records.Replayed{}, nil
	}
	data, err := readFile(path, records.MaxFileBytes)
	if err != nil {
		return records.Replayed{}, err
	}
	all, err := records.Parse(path, data, channel)
	if err != nil {
		return records.Replayed{}, err
	}
	return records.Replay(all)
}
