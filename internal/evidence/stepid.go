package evidence

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"
)

// StepID names an entry by its role and its ref. Unlike an entry's id it is known before the entry
// is numbered and signed, and only that role's keys can log an entry that answers to it.
type StepID struct {
	Role string
	Ref  common.Hash
}

// NameStep returns the id of the step that a role logs under a label in a run.
func NameStep(pact common.Hash, role, run, label string) StepID {
	return StepID{Role: role, Ref: sha256.Sum256(fmt.Appendf(nil, "Surety step\n%s\n%s\n%s\n%s", pact, role, run, label))}
}

// StepID returns the id to which the entry answers.
func (h Header) StepID() StepID { return StepID{Role: h.Role, Ref: h.Ref} }

func (id StepID) String() string { return id.Role + "/" + id.Ref.Hex() }

// MarshalText implements encoding.TextMarshaler.
func (id StepID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (id *StepID) UnmarshalText(text []byte) error {
	role, ref, _ := strings.Cut(string(text), "/")
	if id.Role = role; CheckName(role) != nil || id.Ref.UnmarshalText([]byte(ref)) != nil {
		return fmt.Errorf("%w: a step's id is a role, a slash, 0x and 64 hexadecimal digits, not %.80q", ErrMalformed, text)
	}
	return nil
}
