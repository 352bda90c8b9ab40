package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
)

func evidenceFactsCommand() command {
	return command{
		name: "facts", args: "PACT", summary: "Read the facts in force, before working under them",
		details: "Work is judged under the facts that it names, so this home logs none under a fact that it has not read.\n" +
			"It needs a logging key, and no account.\n" + pactArgHelp,
		example: "surety evidence facts briefing.bundle.json --json",
		flags:   []cli.Flag{hostFlag()},
		run:     evidenceFacts,
	}
}

func evidenceFacts(ctx context.Context, s *session) error {
	l, err := s.pactLog(ctx, nil)
	if err != nil {
		return err
	}
	keyed := l.latestOf(s.keyedIn(l))
	tenure, err := onlyWriter(keyed[:min(1, len(keyed))], s.noLoggingKey(l))
	if err != nil {
		return err
	}
	writer, err := s.logAs(l, tenure)
	if err != nil {
		return err
	}
	facts, err := writer.Facts(ctx)
	if err != nil {
		return err
	}
	values := map[string]json.RawMessage{}
	for name, fact := range facts {
		values[name] = fact.Payload(evidence.Value)
	}
	err = s.print(values, func(p *page) {
		for _, name := range slices.Sorted(maps.Keys(values)) {
			p.linef("%s: %s", name, values[name])
		}
		if len(values) == 0 {
			p.linef("No fact is in force.")
		}
	})
	for _, fact := range facts {
		if err == nil {
			err = l.host.Seen.Add(fact.ID)
		}
	}
	return err
}

func (s *session) noLoggingKey(l pactLog) error {
	return fmt.Errorf("%s has no logging key for the pact: run `surety evidence key %s`", s.home.Dir, chain.Short(l.Pact))
}

// withFactsHint adds the way out to the refusal of work under a fact that the home has not read.
func withFactsHint(err error, l pactLog) error {
	if errors.Is(err, client.ErrUnseenFact) {
		return fmt.Errorf("%w: run `surety evidence facts %s`, check the work against it, and log it again", err, chain.Short(l.Pact))
	}
	return err
}
