package main

import (
	"context"
	"fmt"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/party"
)

func caseAppealCommand() command {
	appeal := caseVerb("appeal", "Send a case to the second panel, as a party that its ruling costs something", "acme", caseAppeal)
	appeal.details = "The deposit comes from the bond's free balance, or else the wallet. It is lost if the second ruling is no better.\n" + caseArgHelp
	appeal.flags = append(appeal.flags, textFlag("name", "", "`NAME` of the bond that appeals, if the account has several in the pact"))
	return appeal
}

func (c openCase) String() string { return party.CaseName(c.Case) }

func (c openCase) step(data []byte, format string, args ...any) step {
	return step{call: c.view.ToEscrow(data), what: fmt.Sprintf(format, args...)}
}

func caseAppeal(ctx context.Context, s *session, c openCase) ([]step, error) {
	actor, err := s.actor(ctx, c.view)
	if err != nil {
		return nil, err
	}
	bond := bindings.BondRef{Owner: actor.Address, Name: s.flags.String("name")}
	if !s.flags.IsSet("name") {
		if bond, err = actor.Appellant(c.pact, c.Case); err != nil {
			return nil, err
		}
	}
	return s.funded(ctx, c.view, actor.Appeal(c.Case, bond))
}

// caseMove plans a verb that needs only the case.
func caseMove(move func(party.Actor, chain.Case) party.Move) func(context.Context, *session, openCase) ([]step, error) {
	return func(ctx context.Context, s *session, c openCase) ([]step, error) {
		actor, err := s.actor(ctx, c.view)
		if err != nil {
			return nil, err
		}
		return s.funded(ctx, c.view, move(actor, c.Case))
	}
}

// reportCase says where a case stands after some transactions.
func (s *session) reportCase(ctx context.Context, c openCase, sent []transaction) error {
	_, p, err := s.openedPact(ctx, c.Pact.Hex())
	if err != nil {
		return err
	}
	result := map[string]any{"case": c.ID, "pact": c.Pact, "transactions": sent}
	now, open := p.Case(c.ID)
	if !open {
		return s.printf(result, "Case %s is closed: `surety case show %[1]s` has the payments.", chain.Short(c.ID))
	}
	result["open"] = now
	return s.printf(result, "Case %s: %s.", chain.Short(c.ID), now.Stage())
}
