package pact

import (
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/units"
)

// RoleSwap proposes another agent for a role. Like a bundle, it is signed by detached signatures.
type RoleSwap struct {
	Format  int            `json:"format"`
	ChainID uint64         `json:"chainId"`
	Escrow  common.Address `json:"escrow"`

	Pact     common.Hash `json:"pact"`
	Version  uint8       `json:"version"`
	Document common.Hash `json:"document"` // that version's bundle
	Role     uint8       `json:"role"`     // its index in that version
	Leaver   uint16      `json:"leaver"`   // the tenure that ends

	Arrival   Agent         `json:"arrival"`
	AgentPact common.Hash   `json:"agentPact"`
	Pledge    units.USDC    `json:"pledge"`
	Overlap   units.Seconds `json:"overlap"`
	Handoff   Handoff       `json:"handoff"`
}

// Handoff is what the signers of a swap attest to. The escrow records its hash.
type Handoff struct {
	Log   evidence.Head `json:"log"`            // as anchored when the swap was proposed
	Entry common.Hash   `json:"entry,omitzero"` // the handoff entry, which that log holds
	Note  string        `json:"note,omitzero"`  // the operator's check of the arrival's qualifications
}

// ParseRoleSwap reads a swap's file. The error is a yamldoc.Problems.
func ParseRoleSwap(file string, data []byte) (RoleSwap, error) {
	var swap RoleSwap
	doc, _, err := readStored(file, data, "swap", &swap)
	if err == nil && swap.Pledge < 0 {
		at, _ := doc.Root.Find("pledge")
		at.Errorf("is negative")
		err = doc.Err()
	}
	return swap, err
}

// CheckSwappable reports why the terms permit no other agent in a role.
func (p *Pact) CheckSwappable(role string) error {
	if slices.ContainsFunc(p.Roles, func(r Role) bool { return r.Name == role && r.Swap == SwapNone }) {
		return fmt.Errorf("the pact permits no swap in role %s: only an amendment that every party signs can change its agent", role)
	}
	return nil
}

// Marshal returns the swap's file.
func (s RoleSwap) Marshal() ([]byte, error) {
	s.Format = Format
	return canonical(s)
}

// Hash returns what a signature's file knows the swap by.
func (s RoleSwap) Hash() (common.Hash, error) {
	data, err := s.Marshal()
	return crypto.Keccak256Hash(data), err
}

// Domain returns the deployment to which signatures on the swap are bound.
func (s RoleSwap) Domain() bindings.Domain {
	return bindings.Domain{ChainID: s.ChainID, Escrow: s.Escrow}
}

// Binding returns the swap as the escrow takes it.
func (s RoleSwap) Binding() (bindings.Swap, error) {
	handoff, err := canonical(s.Handoff)
	return bindings.Swap{
		Pact: s.Pact, Document: s.Document, Version: s.Version, Role: s.Role, Leaver: s.Leaver,
		Arrival: s.Arrival.Ref(), AgentPact: s.AgentPact, Pledge: s.Pledge.Big(), Overlap: uint32(s.Overlap),
		Handoff: crypto.Keccak256Hash(handoff),
	}, err
}
