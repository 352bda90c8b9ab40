package simulate

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/units"
)

// parties returns each place in the pact that names an account, with the part that it plays.
func (s *Script) parties() (parts []string, parties []*pact.Party) {
	d := s.draft
	parts, parties = []string{evidence.RoleCounterparty}, []*pact.Party{&d.Parties.Counterparty}
	if d.Kind == pact.Solo {
		return append(parts, evidence.RoleAgent), append(parties, &d.Agent.Owner)
	}
	parts, parties = append(parts, evidence.RoleOperator), append(parties, &d.Parties.Operator)
	for i := range d.Roles {
		parts, parties = append(parts, d.Roles[i].Name), append(parties, &d.Roles[i].Agent.Owner)
	}
	return parts, parties
}

// nameParties gives every party and agent a name, since each will get a key of the net's own.
func (s *Script) nameParties() {
	d := s.draft
	// No record is theirs and no case needs them. The net is in no region.
	d.Parties.Auditors, d.Conflicts, d.Trust, d.SubPacts = nil, pact.Conflicts{}, pact.Trust{}, nil
	d.Evidence.Region, d.Evidence.Residency = "", nil
	for i := range d.Declared {
		d.Declared[i].Regulator = pact.Party{}
	}
	parts, parties := s.parties()
	renamed := map[string]string{}
	for i, p := range parties {
		written := cmp.Or(p.Label, "the "+parts[i])
		if p.Address != (common.Address{}) {
			written = p.Address.Hex()
		}
		if renamed[written] == "" {
			renamed[written] = p.Label
			if p.Label == "" || isTaken(p.Label) {
				renamed[written] = fmt.Sprintf("party-%d", i+1)
			}
		}
		*p = pact.Party{Label: renamed[written]}
	}
	if d.Kind == pact.Solo {
		d.Agent.Name = cmp.Or(d.Agent.Name, evidence.RoleAgent)
	}
	for i := range d.Roles {
		d.Roles[i].Agent.Name = cmp.Or(d.Roles[i].Agent.Name, d.Roles[i].Name)
		d.Roles[i].AgentPact = common.Hash{}
	}
}

// isTaken reports whether a net, or nameParties, may use the name for another account.
func isTaken(name string) bool {
	prefix, _, _ := strings.Cut(name, "-")
	return slices.Contains([]string{devnet.HostAccount, devnet.RelayerAccount, "seat", "appeal", "party"}, prefix)
}

// Accounts returns the names of the accounts that a net needs to play the script.
func (s *Script) Accounts() []string {
	var names []string
	_, parties := s.parties()
	for _, p := range parties {
		if !slices.Contains(names, p.Label) {
			names = append(names, p.Label)
		}
	}
	return names
}

// open supplies what the file leaves to real life, and opens the pact.
func (p *Play) open(ctx context.Context) (err error) {
	d := p.script.draft
	p.net.Equip(&d.Pact)
	if d.Term.Length, err = p.script.termAroundRecords(); err != nil {
		return err
	}

	pledges := map[pact.Agent]units.USDC{d.Promisor(): d.PromisorPledge()}
	for _, role := range d.Roles {
		if _, hasPact := pledges[role.Agent]; !hasPact {
			if err := p.openAgentPact(ctx, role.Agent); err != nil {
				return fmt.Errorf("agent pact of %s: %w", role.Name, err)
			}
		}
		pledges[role.Agent] += role.Pledge
	}
	for agent, amount := range pledges {
		if err := p.post(ctx, p.net.Account(agent.Owner.Label), agent.Name, amount); err != nil {
			return err
		}
	}
	if err := p.alignPeriods(ctx); err != nil {
		return err
	}
	p.Bundle, err = p.signAndOpen(ctx, d)
	return err
}

// openAgentPact gives an agent the pact of its own that joint work needs. It has no bond, so it
// takes no part in the figures.
func (p *Play) openAgentPact(ctx context.Context, agent pact.Agent) error {
	joint := p.script.draft
	own, err := pact.Load("agent pact", []byte("pact: {kind: agent, name: Agent pact, bond: {amount: 0 USDC}}"))
	if err != nil {
		return err
	}
	own.Agent, own.Parties.Counterparty = agent, joint.Parties.Operator
	if agent.Owner == joint.Parties.Operator {
		own.Parties.Counterparty = joint.Parties.Counterparty
	}
	own.Term.Length, own.Term.CoolingOff = joint.Term.Length, joint.Term.CoolingOff
	_, err = p.signAndOpen(ctx, own)
	return err
}

func (p *Play) signAndOpen(ctx context.Context, draft *pact.Draft) (*pact.Bundle, error) {
	view, err := p.net.Client.Now(ctx)
	if err != nil {
		return nil, err
	}
	bundle, err := draft.Freeze(party.Proposal(ctx, view, func(name string) (common.Address, error) {
		return p.net.Account(name).Address(), nil
	}))
	if err != nil {
		return nil, err
	}
	agreement := party.OnTerms(bundle)
	var signatures []pact.Signature
	for _, signer := range bundle.Signers() {
		signature, err := agreement.Sign(p.account(signer).Key, view.Block.Time.Add(time.Hour))
		if err != nil {
			return nil, err
		}
		signatures = append(signatures, signature)
	}
	if err := p.shelf.Put(bundle); err != nil {
		return nil, err
	}
	return bundle, p.account(bundle.Promisor().Owner.Address).Send(ctx, agreement.Submit(view.Network, signatures))
}

// post mints an amount for an account, and posts it to a bond.
func (p *Play) post(ctx context.Context, owner *devnet.Account, bond string, amount units.USDC) error {
	if amount <= 0 {
		return nil
	}
	if err := p.net.Mint(ctx, owner, amount); err != nil {
		return err
	}
	p.minted[owner.Address()] += amount
	view, err := p.net.Client.Now(ctx)
	if err != nil {
		return err
	}
	calls, err := party.Post(ctx, view, bindings.BondRef{Owner: owner.Address(), Name: bond}, amount)
	if err != nil {
		return err
	}
	return owner.Send(ctx, calls...)
}

func (p *Play) account(address common.Address) *devnet.Account {
	return p.net.Accounts[slices.IndexFunc(p.net.Accounts, func(a *devnet.Account) bool { return a.Address() == address })]
}
