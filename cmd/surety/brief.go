package main

import (
	"context"
	"errors"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/brief"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/recall"
)

func briefCommand() command {
	return command{
		name: "brief", args: "[PACT]", summary: "Tell an agent that has lost its context what its pacts ask of it",
		details: "It covers each role that the home has a logging key for, and needs no account. The text is fit for a prompt.\n" +
			"Cases and dates are read from the chain, and not taken from the evidence host.\n" + pactArgHelp,
		example: "surety brief\nsurety brief briefing.bundle.json --role summarizer --json",
		flags:   []cli.Flag{textFlag("role", "", "only this `ROLE`")},
		run:     showBriefs,
	}
}

func showBriefs(ctx context.Context, s *session) error {
	bundles, err := s.namedOrAllBundles(s.arg(0))
	if err != nil {
		return err
	}
	reading, cancel := context.WithTimeout(ctx, clockTimeout)
	defer cancel()
	view, noNode := s.view(reading)
	trouble := func(err error) { s.progressf("Warning: %s", s.sentence(err)) }
	if noNode != nil {
		trouble(noNode)
	}
	var briefs []brief.Brief
	for _, bundle := range bundles {
		p := recall.Pact{Home: s.home, ID: bundle.ID(), Now: presentTime(view.Block)}
		if noNode == nil {
			if p.State, err = view.Pact(ctx, p.ID); err != nil && !chain.IsUnknownPact(err) {
				trouble(err)
			}
		}
		if p.State != nil && p.State.Finished() && s.arg(0) == "" {
			continue
		}
		found, err := p.Briefs(ctx, trouble)
		if err != nil {
			return err
		}
		briefs = append(briefs, found...)
	}
	briefs = slices.DeleteFunc(briefs, func(b brief.Brief) bool { return s.flags.IsSet("role") && b.Role != s.flags.String("role") })
	if len(briefs) == 0 {
		return errors.New("the home has no logging key for such a role in a live pact: its owner can make one with `surety evidence key PACT`")
	}
	return s.print(briefs, func(p *page) {
		for _, b := range briefs {
			p.gap()
			p.lines(b.Text)
		}
	})
}

func (s *session) namedOrAllBundles(arg string) ([]*pact.Bundle, error) {
	if arg == "" {
		return s.bundles()
	}
	bundle, err := s.bundle(arg)
	return []*pact.Bundle{bundle}, err
}
