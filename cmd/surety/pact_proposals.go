package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/atomicfile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/recall"
	"github.com/surety/surety/internal/renegotiation"
	"github.com/surety/surety/internal/roster"
)

func pactProposalsCommand() command {
	return command{
		name: "proposals", args: "PACT [PROPOSAL]", summary: "List the proposals of new terms, or review one",
		details: "It reads with the account or, if none is named, a logging key. It also keeps in the home any version that\n" +
			"has come into force. A review's changes are worked out here, and not taken from the host.\n" + pactArgHelp,
		example: "surety pact proposals briefing.bundle.json --account acme\nsurety pact proposals briefing.bundle.json 0x7c1e90aa --account acme",
		flags:   []cli.Flag{textFlag("out", "", "write the proposal's bundle to `FILE`, for a seat, a relayer or a new party"), hostFlag()},
		run:     pactProposals,
	}
}

// proposalSource is a host, as an account or a logging key reads it.
type proposalSource interface {
	Proposals(context.Context) ([]renegotiation.Proposal, error)
	Bundle(context.Context, common.Hash) (*pact.Bundle, error)
}

// hosted is the proposals at a pact's host, with the pact as the chain has it.
type hosted struct {
	roster.Roster
	source    proposalSource
	proposals []renegotiation.Proposal
}

// hostedProposals lists those of the pact that the first argument names, and picks up its versions.
func (s *session) hostedProposals(ctx context.Context) (h hosted, err error) {
	if _, h.Roster, err = s.openedRoster(ctx, s.arg(0)); err != nil {
		return h, err
	}
	l, err := s.pactLog(ctx, s.asReader(ctx))
	if err != nil {
		return h, err
	}
	h.source = l.host
	if _, err := s.account(); errors.Is(err, errNoAccount) {
		if keyed := l.latestOf(s.keyedIn(l)); len(keyed) > 0 {
			if h.source, err = s.logAs(l, keyed[0]); err != nil {
				return h, err
			}
		}
	}
	if h.proposals, err = h.source.Proposals(ctx); err != nil {
		return h, err
	}
	for i := range h.proposals {
		h.proposals[i].Diff = nil // that is the host's word, and a review works it out
	}
	h.Roster, err = recall.PickUp(ctx, s.home.Shelf, h.Roster, h.source.Bundle)
	return h, err
}

func (h hosted) find(arg string) (renegotiation.Proposal, error) {
	var ids []common.Hash
	found := slices.DeleteFunc(slices.Clone(h.proposals), func(p renegotiation.Proposal) bool { return !startsID(arg, p.ID) })
	for _, p := range found {
		ids = append(ids, p.ID)
	}
	switch len(found) {
	case 0:
		return renegotiation.Proposal{}, fmt.Errorf("the host has no such proposal: see `surety pact proposals %s`", chain.Short(h.State.ID))
	case 1:
		return found[0], nil
	}
	return renegotiation.Proposal{}, ambiguous(arg, ids)
}

func pactProposals(ctx context.Context, s *session) error {
	if s.flags.IsSet("out") && s.arg(1) == "" {
		return usagef("--out goes with a PROPOSAL")
	}
	h, err := s.hostedProposals(ctx)
	if err != nil {
		return err
	}
	if s.arg(1) != "" {
		return s.reviewProposal(ctx, h)
	}
	if len(h.proposals) == 0 {
		return s.printf(orEmpty(h.proposals), "Pact %s has no proposals.", s.pactName(h.State.ID))
	}
	rows := [][]any{{"PROPOSAL", "VERSION", "BY", "TRIGGER", "STATE", "AWAITS"}}
	for _, p := range h.proposals {
		rows = append(rows, []any{chain.Short(p.ID), p.Version, p.By, cmp.Or(p.Trigger, "-"), stateWords(p.State), cmp.Or(s.names(p.Awaits), "-")})
	}
	return s.print(h.proposals, func(p *page) { p.table(rows) })
}

func (s *session) reviewProposal(ctx context.Context, h hosted) error {
	p, err := h.find(s.arg(1))
	if err != nil {
		return err
	}
	if p, err = recall.Reviewed(ctx, s.home.Shelf, h.Roster, p, h.source.Bundle); err != nil {
		return err
	}
	if out := s.flags.String("out"); out != "" {
		bundle, err := h.bundleOf(ctx, p)
		if err != nil {
			return err
		}
		if err := checkReplaceable(out, "a bundle", isBundle); err != nil {
			return err
		}
		if err := atomicfile.Write(out, bundle.Bytes()); err != nil {
			return err
		}
	}
	return s.printProposal(h.State.ID, p)
}

func (h hosted) bundleOf(ctx context.Context, p renegotiation.Proposal) (*pact.Bundle, error) {
	if !p.HasTerms() {
		return nil, errors.New("the proposal has no terms yet: give some with `surety pact amend` or `surety pact raise --changes`")
	}
	bundle, err := h.source.Bundle(ctx, p.ID)
	if first := h.Bundles[0]; err == nil && (bundle.Domain() != first.Domain() || bundle.Anchors != first.Anchors || bundle.Number() == 1) {
		return nil, errors.New("the proposal's bundle is no amendment on this network")
	}
	return bundle, err
}

func (s *session) printProposal(id common.Hash, p renegotiation.Proposal) error {
	return s.print(p, func(text *page) {
		text.linef("Proposal %s, by %s: %s.", p.ID, p.By, stateWords(p.State))
		if p.Trigger != "" {
			text.linef("Trigger %s: %q", p.Trigger, p.Reason)
		}
		if p.Refusal != nil {
			text.linef("%s declined it: %q", s.name(p.Refusal.By), p.Refusal.Reason)
		}
		if len(p.Diff) > 0 {
			text.linef("Changes from version %d:", p.Version-1)
		}
		for _, change := range p.Diff {
			text.linef("  %s", change)
		}
		s.writeNextStep(text, id, p)
	})
}

func (s *session) writeNextStep(text *page, id common.Hash, p renegotiation.Proposal) {
	switch name := chain.Short(id); p.State {
	case renegotiation.AwaitsTerms:
		text.linef("A party can give terms with `surety pact amend %s FILE`, or decline it with `surety pact decline %[1]s %s`.", name, chain.Short(p.ID))
	case renegotiation.AwaitsSignatures:
		text.linef("The old terms hold until %s have signed: `surety pact sign %s --proposal %s`.", s.names(p.Awaits), name, p.ID)
	case renegotiation.Signed:
		text.linef("All have signed. To put it in force: `surety pact open %s --proposal %s`.", name, p.ID)
	default:
	}
}

func stateWords(state renegotiation.State) string { return strings.ReplaceAll(string(state), "_", " ") }
