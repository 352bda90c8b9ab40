package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/party"
)

const caseArgHelp = "CASE is a case's id, or the start of one. A clawback has the id of its claim."

func caseCommand() command {
	return command{name: "case", summary: "Follow claims and clawbacks, and act in them", subcommands: []command{
		caseListCommand(), caseShowCommand(), caseAnswerCommand(), caseAppealCommand(),
		caseVerb("concede", "Give in to the other side of a claim, which settles it at once", "briefco", caseMove(party.Actor.Concede)),
		caseVerb("waive", "Give up a clawback, as the operator", "briefco", caseMove(party.Actor.Waive)),
		caseVerb("reopen", "Start a lapsed case again, as its claimant", "harbor-wealth", caseMove(party.Actor.Reopen)),
		caseVoteCommand(), caseSubmitCommand(),
		caseVerb("settle", "Carry out what a due case has come to, as a relayer would", "harbor-wealth", caseMove(party.Actor.Settle)),
		caseExportCommand(), caseVerifyCommand(),
	}}
}

func pactFlag() cli.Flag {
	return textFlag("pact", "", "the `PACT` that the case is in, if neither the home nor the account knows it")
}

// caseVerb is a command that sends transactions about one open case.
func caseVerb(name, summary, account string, plan func(context.Context, *session, openCase) ([]step, error)) command {
	return command{
		name: name, args: "CASE", summary: summary, details: caseArgHelp,
		example: fmt.Sprintf("surety case %s 0x3f9a61c2 --account %s", name, account),
		flags:   []cli.Flag{pactFlag(), dryRunFlag()},
		run: func(ctx context.Context, s *session) error {
			c, err := s.openCase(ctx)
			if err != nil {
				return err
			}
			steps, err := plan(ctx, s, c)
			if err != nil {
				return err
			}
			sent, err := s.transact(ctx, steps...)
			if err != nil {
				return err
			}
			return s.reportCase(ctx, c, sent)
		},
	}
}

// foundCase is a case of any age. It is open if the pact still lists it.
type foundCase struct {
	view    chain.View
	pact    *chain.Pact
	history *chain.CaseHistory
}

type openCase struct {
	chain.Case
	view chain.View
	pact *chain.Pact
}

// knownPacts returns the pact that an argument names or, with none, every opened pact of the home
// and of the account.
func (s *session) knownPacts(ctx context.Context, arg string) (chain.View, []*chain.Pact, error) {
	if arg != "" {
		view, p, err := s.openedPact(ctx, arg)
		return view, []*chain.Pact{p}, err
	}
	view, err := s.view(ctx)
	if err != nil {
		return view, nil, err
	}
	ids, err := s.knownPactIDs(ctx, view)
	if err != nil {
		return view, nil, err
	}
	var pacts []*chain.Pact
	for _, id := range ids {
		p, err := view.Pact(ctx, id)
		if err != nil && !chain.IsUnknownPact(err) {
			return view, nil, err
		}
		if err == nil {
			pacts = append(pacts, p)
		}
	}
	return view, pacts, nil
}

func (s *session) knownPactIDs(ctx context.Context, view chain.View) (ids []common.Hash, err error) {
	address, err := s.address(ctx)
	if err == nil {
		ids, err = view.PactsOf(ctx, address)
	}
	if err != nil && !errors.Is(err, errNoAccount) {
		return nil, err
	}
	bundles, err := s.bundles()
	for _, bundle := range bundles {
		if !slices.Contains(ids, bundle.ID()) {
			ids = append(ids, bundle.ID())
		}
	}
	return ids, err
}

func (s *session) casesIn(ctx context.Context, pactArg string) ([]foundCase, error) {
	view, pacts, err := s.knownPacts(ctx, pactArg)
	if err != nil {
		return nil, err
	}
	var cases []foundCase
	for _, p := range pacts {
		histories, err := view.CaseHistories(ctx, p)
		if err != nil {
			return nil, err
		}
		for _, history := range histories {
			cases = append(cases, foundCase{view, p, history})
		}
	}
	return cases, nil
}

// anyCase returns the case that the first argument names, open or closed.
func (s *session) anyCase(ctx context.Context) (foundCase, error) {
	cases, err := s.casesIn(ctx, s.flags.String("pact"))
	if err != nil {
		return foundCase{}, err
	}
	return pickCase(s.arg(0), "case", cases, func(c foundCase) common.Hash { return c.history.ID })
}

// openCase returns the open case that the first argument names. It needs no event, so it works on
// a node that serves none.
func (s *session) openCase(ctx context.Context) (openCase, error) {
	view, pacts, err := s.knownPacts(ctx, s.flags.String("pact"))
	if err != nil {
		return openCase{}, err
	}
	var cases []openCase
	for _, p := range pacts {
		for _, c := range p.Cases {
			cases = append(cases, openCase{c, view, p})
		}
	}
	c, err := pickCase(s.arg(0), "open case", cases, func(c openCase) common.Hash { return c.ID })
	if err != nil {
		if past, unknown := s.anyCase(ctx); unknown == nil {
			err = fmt.Errorf("case %s is closed: %s", chain.Short(past.history.ID), past.result().stage())
		}
	}
	return c, err
}

func pickCase[C any](arg, what string, cases []C, idOf func(C) common.Hash) (picked C, err error) {
	var ids []common.Hash
	for _, c := range cases {
		if startsID(arg, idOf(c)) {
			picked, ids = c, append(ids, idOf(c))
		}
	}
	switch len(ids) {
	case 0:
		err = fmt.Errorf("no %s has an id that starts with %.66q: see `surety case list`, or name its pact with --pact", what, arg)
	case 1:
	default:
		err = ambiguous(arg, ids)
	}
	return picked, err
}
