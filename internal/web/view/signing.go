package view

import (
	"encoding/base64"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/units"
)

// Upload asks for a bundle's file.
type Upload struct{ Trouble Prose }

// Template implements Body.
func (Upload) Template() string { return "upload" }

// Heading implements Body.
func (Upload) Heading() string { return "Review a bundle" }

// Signing is all that a signature on a bundle agrees to.
type Signing struct {
	Name     string
	Version  uint8
	Hash     common.Hash
	Stakes   []pact.Stake // the viewer's
	Pledges  []NewPledge  // likewise
	Changes  []string     // from the version in force
	Topics   []pact.Topic
	Cautions []string
	Proposal Prose // how it stands, if the host collects its signatures

	Form   WalletForm // zero if it does not need the viewer's signature
	Expiry time.Time
}

// NewPledge is what a bundle would take from one of the viewer's bonds.
type NewPledge struct {
	Bond                string
	Amount, Free, Lacks units.USDC
	Post                string // the path that posts what it lacks
}

// Template implements Body.
func (Signing) Template() string { return "signing" }

// Heading implements Body.
func (s Signing) Heading() string {
	if s.Version > 1 {
		return fmt.Sprintf("%s, version %d", s.Name, s.Version)
	}
	return s.Name
}

// Signed hands over a signature's file.
type Signed struct {
	Name     string
	FileName string
	File     []byte
	Expiry   time.Time
	Pledges  []NewPledge
	Proposal Prose // how it stands, if the host took the signature
	Trouble  Prose
}

// Base64 is the file, for a data URL.
func (s Signed) Base64() string { return base64.StdEncoding.EncodeToString(s.File) }

// Template implements Body.
func (Signed) Template() string { return "signed" }

// Heading implements Body.
func (s Signed) Heading() string { return "You signed " + s.Name }
