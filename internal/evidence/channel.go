// Package evidence defines a pact's signed, append-only log: its entries, the rules that admit
// them, and the proofs about it. It does no I/O and reads no clock.
package evidence

import (
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// The roles under which a pact's principals write. No workflow role may take these names.
const (
	RoleOperator     = "operator"
	RoleCounterparty = "counterparty"
	RoleAgent        = "agent" // the one worker of an agent pact
	RoleArbiter      = "arbiter"
	RoleHost         = "host" // signs with the HostKey, and is no Writer
)

// Channel holds what a pact says about its log. Host and readers derive it from the same
// bundle, so they admit the same entries.
type Channel struct {
	Pact    common.Hash
	ChainID uint64
	Anchors common.Address // the contract that keeps the log's roots
	HostKey common.Address // signs checkpoints and receipts

	Writers     []Writer
	FactSigners map[string]string // the role that signs each fact
	Readers     []common.Address  // parties, seats and auditors
	Residency   Residency
	MaxRun      time.Duration

	AnchorWithin time.Duration
	// RefusesLate has a host refuse work that it could no longer anchor in time.
	RefusesLate bool
}

// Writer is a party that may authorise logging keys for a role.
type Writer struct {
	Role   string
	Owner  common.Address
	Works  bool   // may log work; an operator or counterparty logs only facts and closings
	Tenure uint16 // the index of the pledge behind that work

	// Until is when the tenure ends, if that is before the pact does. It may finish the runs that
	// began earlier.
	Until time.Time
}
