package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/recall"
	"github.com/surety/surety/internal/renegotiation"
	"github.com/surety/surety/internal/yamldoc"
)

func pactRaiseCommand() command {
	return command{
		name: "raise", args: "PACT TRIGGER", summary: "Log a reason to renegotiate, and open a proposal on it",
		details: "It needs the home's logging key, and no account. TRIGGER is one of the pact's, or new_information,\n" +
			"failed_assumption or scope_change. The old terms hold until every party's account has signed.\n" + pactArgHelp,
		example: `surety pact raise briefing.bundle.json scope_change --reason "Bonds are now covered too." --changes '{roles: {researcher: {timeBudget: 16h}}}'`,
		flags: []cli.Flag{
			textFlag("reason", "", "`TEXT`, or @FILE, for the other parties to read"),
			textFlag("changes", "", "`YAML` or JSON, or @FILE: the keys of the pact file to change, with predicates and roles keyed by name"),
			textFlag("file", "", "a whole pact `FILE`, in place of --changes"),
			textFlag("role", "", "the `ROLE`, if the home has keys for more than one"),
			switchFlag("dry-run", "show the changes, but log and propose nothing"),
			hostFlag(),
		},
		run: pactRaise,
	}
}

func pactDeclineCommand() command {
	return command{
		name: "decline", args: "PACT PROPOSAL", summary: "Close a proposal that needs your signature", details: pactArgHelp,
		example: `surety pact decline briefing.bundle.json 0x7c1e90aa --reason "Not at this price." --account harbor-wealth`,
		flags:   []cli.Flag{textFlag("reason", "", "`TEXT`, or @FILE, for the other parties to read"), hostFlag()},
		run:     pactDecline,
	}
}

// proposalFlag belongs on the commands that call termsToAgree.
func proposalFlag() cli.Flag {
	return textFlag("proposal", "", "take the bundle and the signatures of the proposal with this `ID` from the host; BUNDLE then names the pact")
}

func pactRaise(ctx context.Context, s *session) error {
	request, err := s.raisedRequest()
	if err != nil {
		return err
	}
	l, err := s.pactLog(ctx, nil)
	if err != nil {
		return err
	}
	tenure, err := s.loggingTenure(l)
	if err != nil {
		return err
	}
	writer, err := s.logAs(l, tenure)
	if err != nil {
		return err
	}
	if s.flags.Bool("dry-run") {
		preview, err := writer.Preview(ctx, request)
		if err != nil {
			return err
		}
		return s.print(preview, func(p *page) {
			p.linef("This would open a proposal for version %d, with %s.", preview.Version, count(len(preview.Diff), "changed line", "changed lines"))
			for _, change := range preview.Diff {
				p.linef("  %s", change)
			}
		})
	}
	opened, err := writer.Propose(ctx, request)
	if err != nil {
		return err
	}
	r, err := s.rosterOrBundles(ctx, s.arg(0))
	if err != nil {
		return err
	}
	if opened, err = recall.Reviewed(ctx, s.home.Shelf, r, opened, writer.Bundle); err != nil {
		s.progressf("Warning: the proposal's changes cannot be worked out. %s", s.sentence(err))
	}
	return s.printProposal(l.Pact, opened)
}

func (s *session) raisedRequest() (request renegotiation.Request, err error) {
	request.Trigger = s.arg(1)
	if request.Reason, err = s.textOrFile("reason"); err != nil {
		return request, err
	}
	if request.Reason == "" {
		return request, usagef("give --reason")
	}
	if s.flags.IsSet("changes") {
		changes, err := s.textOrFile("changes")
		if err != nil {
			return request, err
		}
		doc, err := yamldoc.Parse("--changes", []byte(changes))
		if err != nil {
			return request, err
		}
		request.Changes = doc.Root.JSON()
	}
	if path := s.flags.String("file"); path != "" {
		text, err := readText(path)
		if err != nil {
			return request, err
		}
		request.File = string(text)
	}
	return request, nil
}

func pactDecline(ctx context.Context, s *session) error {
	reason, err := s.textOrFile("reason")
	if err != nil {
		return err
	}
	h, p, err := s.hostedProposal(ctx, s.arg(1))
	if err != nil {
		return err
	}
	l, err := s.pactLog(ctx, s.asReader(ctx))
	if err != nil {
		return err
	}
	declined, err := l.host.Decline(ctx, p.ID, reason)
	if err != nil {
		return err
	}
	if address, err := s.address(ctx); err == nil && signedBy(p.Signatures, address) >= 0 {
		s.progressf("Warning: you signed it, and others may have copies. Take that back with `surety pact revoke SIGNATURE`.")
	}
	return s.printProposal(h.State.ID, declined)
}

func (s *session) hostedProposal(ctx context.Context, id string) (hosted, renegotiation.Proposal, error) {
	h, err := s.hostedProposals(ctx)
	if err != nil {
		return h, renegotiation.Proposal{}, err
	}
	p, err := h.find(id)
	return h, p, err
}

// termsToAgree returns the terms that --proposal names, or else those of the first argument.
func (s *session) termsToAgree(ctx context.Context) (proposal, error) {
	if !s.flags.IsSet("proposal") {
		bundle, err := s.bundle(s.arg(0))
		if err != nil {
			return proposal{}, err
		}
		return s.proposedTerms(ctx, bundle)
	}
	id := s.flags.String("proposal")
	if s.flags.Bool("yes") && len(strings.TrimPrefix(id, "0x")) != 2*common.HashLength {
		return proposal{}, usagef("with --yes, give the proposal's whole id: a host could make other terms whose id starts the same")
	}
	h, found, err := s.hostedProposal(ctx, id)
	if err != nil {
		return proposal{}, err
	}
	if !found.State.IsOpen() {
		return proposal{}, fmt.Errorf("the proposal is closed, as %s", stateWords(found.State))
	}
	bundle, err := h.bundleOf(ctx, found)
	if err != nil {
		return proposal{}, err
	}
	p, err := s.proposedTerms(ctx, bundle)
	if err != nil {
		return p, err
	}
	p.signWith = fmt.Sprintf("surety pact sign %s --proposal %s", chain.Short(p.pact), found.ID)
	p.fileStem = chain.Short(found.ID)
	for _, signature := range found.Signatures {
		if p.takes(signature.Signer) && p.IsSignedByKey(signature) && signedBy(p.collected, signature.Signer) < 0 {
			p.collected = append(p.collected, signature)
		}
	}
	p.leave = func(signature pact.Signature) (renegotiation.Proposal, error) {
		l, err := s.pactLog(ctx, s.asReader(ctx))
		if err != nil {
			return renegotiation.Proposal{}, err
		}
		return l.host.Endorse(ctx, signature)
	}
	return p, s.home.Shelf.Put(bundle)
}
