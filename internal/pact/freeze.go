package pact

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/units"
)

// Proposal holds what Freeze needs from outside the pact's file.
type Proposal struct {
	ChainID         uint64
	Escrow, Anchors common.Address
	MinWindow       time.Duration // the deployment's floor for every window

	// Salt is random. It keeps a bundle's hash from confirming a guess at its content, and makes
	// two pacts on the same terms distinct.
	Salt common.Hash

	// Amends is zero for a new pact.
	Amends Amendment

	// Contact resolves a contact's name. It may be nil if every party has its address.
	Contact func(name string) (common.Address, error)

	// AgentPact finds the agent pact of a role that names none. The role's owner is resolved by
	// then. It may be nil if every role has one.
	AgentPact func(Role) (common.Hash, error)
}

// Freeze turns a draft with no errors or gaps into a bundle, and leaves the draft as it was.
// What is wrong with the draft comes back as a yamldoc.Problems.
func (d *Draft) Freeze(proposal Proposal) (*Bundle, error) {
	if err := d.Check().Err(); err != nil {
		return nil, err
	}
	resolved, err := d.clone()
	if err != nil {
		return nil, err
	}
	c := newChecker(&resolved, d.source)
	c.resolveContacts(proposal.Contact)
	for _, w := range c.windows() {
		if w.length.Duration() < proposal.MinWindow {
			c.errorf(w.at, "%s is shorter than this network's minimum of %s", w.length, units.Words(proposal.MinWindow))
		}
	}
	if err := c.report.Err(); err != nil {
		return nil, err
	}
	c.resolveAgentPacts(proposal.AgentPact)
	// Checked again, since two names may have turned out to be one account.
	if err := c.run().Err(); err != nil {
		return nil, err
	}

	// The proposer reads the bundle back just as the other parties will.
	data, err := canonical(&Bundle{
		Format: Format, ChainID: proposal.ChainID, Escrow: proposal.Escrow, Anchors: proposal.Anchors,
		Salt: proposal.Salt, Amends: proposal.Amends, Pact: resolved,
	})
	if err != nil {
		return nil, err
	}
	return ParseBundle("bundle of "+d.source.file, data)
}

func (p *Pact) clone() (Pact, error) {
	var clone Pact
	data, err := json.Marshal(p)
	if err == nil {
		err = json.Unmarshal(data, &clone)
	}
	if err != nil {
		return Pact{}, fmt.Errorf("copy the pact: %w", err)
	}
	return clone, nil
}

func (c *checker) resolveContacts(contact func(string) (common.Address, error)) {
	c.eachParty(func(at path, party *Party) {
		if party.resolved() || party.Label == "" {
			return
		}
		var err error
		if contact != nil {
			party.Address, err = contact(party.Label)
		}
		if err != nil {
			c.errorf(at, "%v", err)
		} else if !party.resolved() {
			c.errorf(at, "%.64q has no address", party.Label)
		}
	})
}

func (c *checker) resolveAgentPacts(find func(Role) (common.Hash, error)) {
	for i := range c.Roles {
		role, at := &c.Roles[i], path("roles").index(i).key("agentPact")
		var err error
		if role.AgentPact == (common.Hash{}) && find != nil {
			role.AgentPact, err = find(*role)
		}
		if err != nil {
			c.errorf(at, "%v", err)
		} else if role.AgentPact == (common.Hash{}) {
			c.errorf(at, "give the id of the agent's own pact, which must permit joint work")
		}
	}
}
