package pact

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/units"
)

// Oversight says how closely the one who delegates work watches it.
type Oversight string

// The modes of a delegation.
const (
	Full        Oversight = "full"        // each result is used unchecked
	Supervised  Oversight = "supervised"  // each result is checked before it is used
	Constrained Oversight = "constrained" // the agent checks each result, and reports on itself
)

// Delegation holds the terms on which an agent pact's counterparty hands work to the agent.
type Delegation struct {
	Mode         Oversight     `json:"mode,omitzero"`
	Irreversible bool          `json:"irreversible,omitzero"` // the work cannot be undone
	SpotCheck    units.Bps     `json:"spotCheck,omitzero"`    // the share of results checked in any case
	TimeBudget   units.Seconds `json:"timeBudget,omitzero"`   // for one piece of work
	Breaker      Breaker       `json:"breaker,omitzero"`
}

// Breaker stops delegation for Rest once Failures pieces of work have failed Within one period.
type Breaker struct {
	Failures int           `json:"failures,omitzero"`
	Within   units.Seconds `json:"within,omitzero"`
	Rest     units.Seconds `json:"rest,omitzero"`
}

// SubPact is another pact, under which a role hands part of its work on.
type SubPact struct {
	Name       string        `json:"name,omitzero"`
	Pact       common.Hash   `json:"pact,omitzero"`
	Agent      Agent         `json:"agent,omitzero"`
	Role       string        `json:"role,omitzero"` // who delegates
	TimeBudget units.Seconds `json:"timeBudget,omitzero"`
	Parallel   bool          `json:"parallel,omitzero"` // it runs beside the role's other parallel ones
}
