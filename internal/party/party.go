// Package party builds what a pact's parties sign and send. It returns calls rather than sending
// them, so that a command can show them and ask first.
package party

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/units"
)

// Post returns the calls that move an amount from the owner's wallet into its bond. If the escrow
// needs an approval first, it is for that amount and no more.
func Post(ctx context.Context, view chain.View, bond bindings.BondRef, amount units.USDC) ([]ethereum.CallMsg, error) {
	allowance, err := view.Allowance(ctx, bond.Owner)
	if err != nil {
		return nil, err
	}
	post := view.ToEscrow(chain.Escrow.PackPost(bond.Name, amount.Big()))
	if allowance >= amount {
		return []ethereum.CallMsg{post}, nil
	}
	return []ethereum.CallMsg{view.ToToken(chain.Token.PackApprove(view.Escrow, amount.Big())), post}, nil
}

// Proposal returns what a draft needs from a deployment to become a bundle, with a fresh salt. Each
// role that names no agent pact gets its AgentPact.
func Proposal(ctx context.Context, view chain.View, contact func(string) (common.Address, error)) pact.Proposal {
	return pact.Proposal{
		ChainID: view.ChainID, Escrow: view.Escrow, Anchors: view.Anchors, MinWindow: view.MinWindow.Duration(),
		Salt: random(), Contact: contact,
		AgentPact: func(role pact.Role) (common.Hash, error) { return AgentPact(ctx, view, role.Agent) },
	}
}

// AgentPact returns an agent's newest pact that can back joint work.
func AgentPact(ctx context.Context, view chain.View, agent pact.Agent) (common.Hash, error) {
	ids, err := view.PactsOf(ctx, agent.Owner.Address)
	if err != nil {
		return common.Hash{}, err
	}
	for _, id := range slices.Backward(ids) {
		p, err := view.Pact(ctx, id)
		if err != nil {
			return common.Hash{}, err
		}
		// One under notice would cost the agent its exit penalty as soon as it ran out.
		if terms := p.Terms(); terms.JointWork && terms.Promisor == agent.Ref() && p.Status != bindings.StatusEnded && !p.EndedEarly {
			return id, nil
		}
	}
	return common.Hash{}, fmt.Errorf("%s has no running agent pact that permits joint work: "+
		"its owner can start one with `surety pact init --template agent`", agent)
}

// File returns the call that claims a breach of a predicate in a run, and the deposit that it takes.
func File(
	network chain.Network, p *chain.Pact, predicate string, incident common.Hash, began time.Time,
) (ethereum.CallMsg, units.USDC, error) {
	terms := p.VersionAt(began)
	index := slices.IndexFunc(terms.Predicates, func(p bindings.Predicate) bool { return p.Id == predicate })
	if index < 0 {
		return ethereum.CallMsg{}, 0, fmt.Errorf("the pact had no predicate %q when that run began", predicate)
	}
	call := network.ToEscrow(chain.Escrow.PackFile(p.ID, uint8(index), incident, chain.Unix(began)))
	return call, chain.Amount(terms.Procedure.ClaimDeposit), nil
}

func random() (h common.Hash) {
	rand.Read(h[:])
	return h
}
