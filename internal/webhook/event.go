// Package webhook tells a party what happens in its pacts. It runs in that party's own home and reads
// the chain itself, so an agent does not depend on the operator to hear of a case.
package webhook

import (
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/units"
)

// format is the version of an event's body, and of a subscription's file.
const format = 1

// Type says what an event tells of.
type Type string

// The types of event that are read from the chain.
const (
	ClaimFiled     Type = "claim.filed"
	ClawbackOpened Type = "clawback.opened"
	CaseReheard    Type = "case.reheard" // a second round, or a reopening, takes answers again
	CaseDeadline   Type = "case.deadline"
	CaseRuled      Type = "case.ruled"
	CaseClosed     Type = "case.closed"
	SwapNominated  Type = "swap.nominated"
	SwapCompleted  Type = "swap.completed"
	BondLow        Type = "bond.low"
	PactAmended    Type = "pact.amended"
	PactExpiring   Type = "pact.expiring"
	PactEnded      Type = "pact.ended"
)

// The types of event that are the evidence host's word.
const (
	ExpiryNear          Type = "expiry.near"
	ExpiryMet           Type = "expiry.met"
	ProposalOpened      Type = "proposal.opened"
	ProposalSigned      Type = "proposal.signed"
	RunHalted           Type = "run.halted"
	QualificationLapsed Type = "qualification.lapsed"
)

// Test is the type of the event that `surety webhook test` sends.
const Test Type = "webhook.test"

// Types lists what a subscription can choose from.
var Types = []Type{
	ClaimFiled, ClawbackOpened, CaseReheard, CaseDeadline, CaseRuled, CaseClosed, SwapNominated, SwapCompleted, BondLow,
	PactAmended, PactExpiring, PactEnded, ExpiryNear, ExpiryMet, ProposalOpened, ProposalSigned, RunHalted, QualificationLapsed,
}

// Event is the body of a webhook.
type Event struct {
	Format    int       `json:"format"`
	ID        string    `json:"id"` // the same in every process, and after any restart
	Type      Type      `json:"type"`
	Timestamp time.Time `json:"timestamp"` // when it happened, by the chain's clock
	Data      Data      `json:"data"`

	// standing marks what still calls for action, which even a new subscriber is told.
	standing bool
}

// Data holds what an event is about. A field that does not apply is left out.
type Data struct {
	Pact    common.Hash    `json:"pact,omitzero"`
	Party   common.Address `json:"party"` // who is being told
	Message string         `json:"message"`

	Can      string    `json:"can,omitempty"` // answer, appeal, reopen or sign
	Deadline time.Time `json:"deadline,omitzero"`

	Case      common.Hash   `json:"case,omitzero"`
	Kind      string        `json:"kind,omitempty"` // claim or clawback
	Predicate string        `json:"predicate,omitempty"`
	Incident  common.Hash   `json:"incident,omitzero"`
	Round     uint8         `json:"round,omitempty"`
	Outcome   string        `json:"outcome,omitempty"`
	Faults    []chain.Fault `json:"faults,omitempty"`
	Paid      *units.USDC   `json:"paid,omitempty"`

	Role    string      `json:"role,omitempty"`
	Leaver  string      `json:"leaver,omitempty"` // OWNER/NAME
	Arrival string      `json:"arrival,omitempty"`
	Left    *units.USDC `json:"left,omitempty"`
	Signed  *units.USDC `json:"signed,omitempty"`

	Version  uint8       `json:"version,omitempty"`
	Proposal common.Hash `json:"proposal,omitzero"`
	Run      string      `json:"run,omitempty"`
}
