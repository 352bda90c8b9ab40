package renegotiation

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/yamldoc"
)

const maxReason = 4096 // bytes

// Present returns the terms in force with the agents that fill the roles now, to change and propose.
func Present(current *pact.Bundle, state *chain.Pact) (*pact.Draft, error) {
	draft, err := current.Draft()
	if err != nil {
		return nil, err
	}
	for i := range draft.Roles {
		role := &draft.Roles[i]
		if holder, _ := state.Holder(role.Name); holder.Ref() != role.Agent.Ref() {
			role.Agent = pact.Agent{Owner: pact.Party{Address: holder.Owner}, Name: holder.Name}
		}
		role.AgentPact = common.Hash{} // its own pact may have been replaced since
	}
	draft.Relabel(&current.Pact)
	return draft, nil
}

// Parties returns who has a say in a pact's next version: its principals, and the owner of each
// agent that is not leaving anyway.
func Parties(state *chain.Pact) []common.Address {
	parties := []common.Address{state.Terms().Promisor.Owner, state.Terms().Counterparty.Owner}
	for _, tenure := range state.Holders {
		if sitting := state.Pledges[tenure]; !sitting.Leaving {
			parties = append(parties, sitting.Owner)
		}
	}
	return union(nil, parties)
}

// Signers returns who must sign a pact's next version. An agent that it drops must agree too.
func Signers(next *pact.Bundle, state *chain.Pact) []common.Address {
	return union(next.Signers(), Parties(state))
}

func union(addresses, more []common.Address) []common.Address {
	for _, address := range more {
		if !slices.Contains(addresses, address) {
			addresses = append(addresses, address)
		}
	}
	return addresses
}

// Try has the escrow check new terms before anyone signs. It does that before it looks for signatures.
func Try(ctx context.Context, view chain.View, next *pact.Bundle) error {
	err := view.Try(ctx, party.OnTerms(next).Submit(view.Network, nil))
	if chain.RevertsWith[*bindings.EscrowMissingConsent](err) {
		return nil
	}
	return err
}

// checkFollows reports why a bundle is not a next version of the roster's pact.
func checkFollows(next *pact.Bundle, r roster.Roster) error {
	first := r.Bundles[0]
	if next.Domain() != first.Domain() || next.Anchors != first.Anchors || next.Amends.Pact != r.State.ID {
		return errors.New("the bundle amends another pact")
	}
	if due := len(r.State.Versions) + 1; int(next.Number()) != due {
		return fmt.Errorf("the bundle is version %d, and the next is %d", next.Number(), due)
	}
	return next.CheckFollows(r.InForce())
}

func (r Request) check(current *pact.Bundle) error {
	known := []string{string(pact.NewInformation), string(pact.FailedAssumption), string(pact.ScopeChange)}
	for _, trigger := range current.RenegotiateWhen {
		known = append(known, trigger.ID)
	}
	switch {
	case !slices.Contains(known, r.Trigger):
		return fmt.Errorf("the pact has no trigger %.64q: %s", r.Trigger, yamldoc.Suggest(r.Trigger, known))
	case strings.TrimSpace(r.Reason) == "":
		return errors.New("give a reason, for the other parties to read")
	case r.hasChanges() && r.File != "":
		return errors.New("give changes or a file, and not both")
	}
	return checkReason(r.Reason)
}

func checkReason(reason string) error {
	if len(reason) > maxReason {
		return fmt.Errorf("the reason has %d bytes, and the limit is %d", len(reason), maxReason)
	}
	return nil
}

func (r Request) hasChanges() bool { return len(r.Changes) > 0 && string(r.Changes) != "null" }

// draft returns the terms that the request asks for, or nil if it has none. The host has no
// contacts, so only the names that the terms in force use have addresses.
func (r Request) draft(current *pact.Bundle, state *chain.Pact) (draft *pact.Draft, err error) {
	if r.File != "" {
		if draft, err = pact.Load("file", []byte(r.File)); err == nil {
			draft.Relabel(&current.Pact)
		}
		return draft, err
	}
	if !r.hasChanges() {
		return nil, nil
	}
	present, err := Present(current, state)
	if err != nil {
		return nil, err
	}
	if draft, err = present.Patched(r.Changes); err != nil {
		return nil, err
	}
	if same, err := present.Patched([]byte("{}")); err == nil && reflect.DeepEqual(same.Pact, draft.Pact) {
		return nil, errors.New("the changes leave the terms as they are")
	}
	return draft, nil
}
