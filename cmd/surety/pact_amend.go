package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/units"
)

const amendmentHelp = "The pact keeps its id and its pledges, and the old terms hold until all have signed: pass the bundle to\n" +
	"`surety pact sign` and `surety pact open`, and to the host and each seat.\n" + pactArgHelp

func pactAmendingCommands() []command {
	out := func() cli.Flag { return textFlag("out", "", "`FILE` for the bundle; by default NAME.vN.bundle.json") }
	return []command{
		{
			name: "amend", args: "PACT FILE", summary: "Freeze a pact file as the next version of an active pact",
			details: "Its term.length counts from the first start of cover.\n" + amendmentHelp,
			example: "surety pact amend briefing.bundle.json briefing.pact.yaml",
			flags:   []cli.Flag{out()}, run: pactAmend,
		},
		{
			name: "renew", args: "PACT DURATION", summary: "Propose the terms in force, with today's agents, for longer",
			details: amendmentHelp, example: "surety pact renew briefing.bundle.json 90d",
			flags: []cli.Flag{out()}, run: pactRenew,
		},
	}
}

func pactAmend(ctx context.Context, s *session) error {
	draft, err := s.completeDraft(s.arg(1))
	if err != nil {
		return err
	}
	return s.proposeNext(ctx, stem(s.arg(1)), func(*pact.Bundle, *chain.Pact) (*pact.Draft, error) { return draft, nil })
}

func pactRenew(ctx context.Context, s *session) error {
	by, err := units.ParseSeconds(s.arg(1))
	if err != nil {
		return usageError(err.Error())
	}
	return s.proposeNext(ctx, "", func(current *pact.Bundle, state *chain.Pact) (*pact.Draft, error) {
		draft, err := current.Draft()
		if err != nil {
			return nil, err
		}
		if draft.Term.Length > math.MaxUint32-by {
			return nil, errors.New("the term would be longer than 136 years")
		}
		draft.Term.Length += by
		for i := range draft.Roles {
			role := &draft.Roles[i]
			holder, _ := state.Holder(role.Name)
			if holder.Ref() != role.Agent.Ref() {
				role.Agent = s.agentOf(holder.Ref())
			}
			role.AgentPact = common.Hash{} // its own pact may have been replaced since
		}
		return draft, nil
	})
}

func (s *session) agentOf(bond bindings.BondRef) pact.Agent {
	agent := pact.Agent{Owner: pact.Party{Address: bond.Owner}, Name: bond.Name}
	if name := s.name(bond.Owner); name != bond.Owner.Hex() {
		agent.Owner.Label = name
	}
	return agent
}

// proposeNext freezes the next version of the pact that the first argument names.
func (s *session) proposeNext(ctx context.Context, name string, next func(*pact.Bundle, *chain.Pact) (*pact.Draft, error)) error {
	view, r, err := s.openedRoster(ctx, s.arg(0))
	if err != nil {
		return err
	}
	current, err := r.BundleAt(r.State.End)
	if err != nil {
		return err
	}
	draft, err := next(current, r.State)
	if err != nil {
		return err
	}
	setting := party.Proposal(ctx, view, s.resolve)
	setting.Amends = pact.Amendment{Pact: r.State.ID, Version: current.Number() + 1}
	bundle, err := draft.Freeze(setting)
	if err != nil {
		return err
	}
	if err := checkAmendment(ctx, view, bundle); err != nil {
		return err
	}
	p := proposal{pact: r.State.ID, view: view, needed: bundle.Signers()}
	if err := s.asAmendment(ctx, &p, bundle, r.State); err != nil {
		return err
	}
	out := fmt.Sprintf("%s.v%d.bundle.json", cmp.Or(name, chain.Short(r.State.ID)), bundle.Number())
	return s.writeBundle(bundle, out, p.needed, func(text *page) { writeChanges(text, bundle, current) })
}

// checkAmendment has the escrow check the new terms before anyone signs. It does that before it
// looks for signatures.
func checkAmendment(ctx context.Context, view chain.View, bundle *pact.Bundle) error {
	err := view.Try(ctx, party.OnTerms(bundle).Submit(view.Network, nil))
	if chain.RevertsWith[*bindings.EscrowMissingConsent](err) {
		return nil
	}
	return err
}
