package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/renegotiation"
	"github.com/surety/surety/internal/roster"
)

const amendmentHelp = "The pact keeps its id and its pledges, and the old terms hold until all have signed. With a party's account,\n" +
	"the bundle also goes to the host as a proposal, for `surety pact sign --proposal`. Each seat must accept it.\n" + pactArgHelp

func pactAmendingCommands() []command {
	out := func() cli.Flag { return textFlag("out", "", "`FILE` for the bundle; by default NAME.vN.bundle.json") }
	return []command{
		{
			name: "amend", args: "PACT FILE", summary: "Propose a pact file as the next version of an active pact",
			details: "Its term.length counts from the first start of cover.\n" + amendmentHelp,
			example: "surety pact amend briefing.bundle.json briefing.pact.yaml --account briefco",
			flags:   []cli.Flag{out(), hostFlag()}, run: pactAmend,
		},
		{
			name: "renew", args: "PACT [DURATION] [FILE]", summary: "Give the renewal audit, and propose the pact for longer",
			details: "DURATION is added to the term, and is term.renewEvery by default. FILE gives new terms; without it, they are\n" +
				"those in force, with today's agents.\n" + amendmentHelp,
			example: "surety pact renew briefing.bundle.json --dry-run --account briefco\nsurety pact renew briefing.bundle.json 90d --account briefco",
			flags:   []cli.Flag{out(), switchFlag("dry-run", "print only the audit"), hostFlag()}, run: pactRenew,
		},
		pactRaiseCommand(), pactProposalsCommand(), pactDeclineCommand(),
	}
}

func pactAmend(ctx context.Context, s *session) error {
	draft, err := s.completeDraft(s.arg(1))
	if err != nil {
		return err
	}
	view, r, err := s.openedRoster(ctx, s.arg(0))
	if err != nil {
		return err
	}
	bundle, err := s.freezeNext(ctx, view, r, draft)
	if err != nil {
		return err
	}
	return s.proposeNext(ctx, view, r, bundle, stem(s.arg(1)), map[string]any{}, func(*page) {})
}

func (s *session) freezeNext(ctx context.Context, view chain.View, r roster.Roster, draft *pact.Draft) (*pact.Bundle, error) {
	setting := party.Proposal(ctx, view, s.resolve)
	setting.Amends = pact.Amendment{Pact: r.State.ID, Version: r.State.Terms().Version + 1}
	return draft.Freeze(setting)
}

// proposeNext writes a pact's next version and offers it to the host. It adds to a result, and to a preface.
func (s *session) proposeNext(
	ctx context.Context, view chain.View, r roster.Roster, bundle *pact.Bundle, name string, result map[string]any, preface func(*page),
) error {
	current, err := r.BundleAt(r.State.End)
	if err != nil {
		return err
	}
	if err := renegotiation.Try(ctx, view, bundle); err != nil {
		return err
	}
	if err := bundle.CheckFollows(r.InForce()); err != nil {
		return err
	}
	out, err := s.keepBundle(bundle, fmt.Sprintf("%s.v%d.bundle.json", cmp.Or(name, chain.Short(r.State.ID)), bundle.Number()))
	if err != nil {
		return err
	}
	signers := renegotiation.Signers(bundle, r.State)
	result["pact"], result["version"], result["file"], result["signers"] = bundle.ID(), bundle.Number(), out, signers
	offered, notOffered := s.offer(ctx, current, bundle)
	if notOffered == nil {
		result["proposal"] = offered.ID
	} else {
		s.progressf("It is not at the host as a proposal: %s", s.sentence(notOffered))
	}
	return s.print(result, func(p *page) {
		preface(p)
		writeChanges(p, bundle, current)
		p.linef("Wrote %s, the bundle of version %d.", out, bundle.Number())
		if notOffered == nil {
			s.writeNextStep(p, r.State.ID, offered)
		} else {
			p.linef("Send it to %s, to run `surety pact sign`.", s.names(signers))
		}
	})
}

func (s *session) offer(ctx context.Context, current, next *pact.Bundle) (renegotiation.Proposal, error) {
	if current.Evidence.URL == "" {
		return renegotiation.Proposal{}, errors.New("the pact has no host")
	}
	if _, err := s.key(ctx); err != nil {
		return renegotiation.Proposal{}, err
	}
	l, err := s.pactLog(ctx, s.asReader(ctx))
	if err != nil {
		return renegotiation.Proposal{}, err
	}
	return l.host.Offer(ctx, next)
}
