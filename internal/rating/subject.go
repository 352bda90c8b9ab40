package rating

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
)

// maxNameBytes is the escrow's limit on a bond's name. It serves for a certification's too.
const maxNameBytes = 64

// Subject is what a record is about: an agent or a pact, and never both.
type Subject struct {
	Agent bindings.BondRef
	Pact  common.Hash
}

// OfAgent returns the subject that is an agent.
func OfAgent(agent bindings.BondRef) Subject { return Subject{Agent: agent} }

// OfPact returns the subject that is a pact.
func OfPact(id common.Hash) Subject { return Subject{Pact: id} }

// IsPact reports whether the subject is a pact.
func (s Subject) IsPact() bool { return s.Pact != common.Hash{} }

// String returns the id that a record has.
func (s Subject) String() string {
	if s.IsPact() {
		return s.Pact.Hex()
	}
	return strings.ToLower(s.Agent.Owner.Hex()) + "/" + s.Agent.Name
}

// ParseSubject reads owner/name or a pact's id. An owner that is not an address goes to contact,
// which may be nil.
func ParseSubject(text string, contact func(name string) (common.Address, error)) (s Subject, err error) {
	owner, name, isAgent := strings.Cut(text, "/")
	if !isAgent {
		// The text is not repeated: it may be a private key pasted by mistake.
		if s.Pact.UnmarshalText([]byte(text)) != nil || !s.IsPact() {
			return Subject{}, errors.New("an id is an agent's owner/name, or a pact's 0x and 64 hex digits")
		}
		return s, nil
	}
	if err := checkName(name); err != nil {
		return Subject{}, fmt.Errorf("an agent's %w", err)
	}
	s.Agent.Name = name
	switch {
	case s.Agent.Owner.UnmarshalText([]byte(owner)) == nil:
	case contact == nil:
		return Subject{}, errors.New("an agent's owner is an address: 0x and 40 hex digits")
	default:
		s.Agent.Owner, err = contact(owner)
	}
	return s, err
}

func checkName(name string) error {
	if name == "" || len(name) > maxNameBytes || !utf8.ValidString(name) || strings.ContainsRune(name, 0) {
		return fmt.Errorf("name is text of 1 to %d bytes", maxNameBytes)
	}
	return nil
}
