package bindings

import (
	"fmt"
	"slices"
)

// MaxOpenCases is how many cases the escrow lets a pact have open at once.
const MaxOpenCases = 32

// PromisorTenure is the tenure of the operator, or of the agent in an agent pact.
const PromisorTenure uint16 = 0

// Mode says who backs a pact.
type Mode uint8

// The modes.
const (
	ModeAgent Mode = iota
	ModeOperator
	ModePooled
)

// Rule says how a predicate's loss is shared among the agents.
type Rule uint8

// The rules.
const (
	RuleCausal Rule = iota
	RuleInterface
	RuleCapability
	RuleJoint
	RuleOperator
)

// Status is the stage of a pact's life.
type Status uint8

// The statuses.
const (
	StatusCoolingOff Status = iota
	StatusActive
	StatusEnded
	StatusCancelled
)

// CaseKind tells a claim from a clawback.
type CaseKind uint8

// The kinds of case.
const (
	KindClaim CaseKind = iota
	KindClawback
)

// Outcome is what a ruling says.
type Outcome uint8

// The outcomes.
const (
	OutcomeNone Outcome = iota
	OutcomeUpheld
	OutcomeRejected
)

// Phase is where a case stands.
type Phase uint8

// The phases.
const (
	PhaseAnswer Phase = iota
	PhaseVote
	PhaseAppeal
	PhaseDue    // anyone may settle it
	PhaseLapsed // its claimant may reopen it
)

// Closing says what closed a case.
type Closing uint8

// The ways in which a case closes.
const (
	ClosingRuling Closing = iota
	ClosingConcession
	ClosingLapse
)

// BondChange says what happened to a bond's balances.
type BondChange uint8

// The changes. The last is in a pact's events, and so has no number in the escrow.
const (
	BondPosted BondChange = iota
	BondWithdrawn
	BondPledged
	BondReleased
	BondDeposited
	BondCredited
	BondSlashed
)

var (
	modes       = []string{"agent", "operator", "pooled"}
	rules       = []string{"causal", "interface", "capability", "joint", "operator"}
	statuses    = []string{"cooling-off", "active", "ended", "cancelled"}
	caseKinds   = []string{"claim", "clawback"}
	outcomes    = []string{"none", "upheld", "rejected"}
	phases      = []string{"answer", "vote", "appeal", "due", "lapsed"}
	closings    = []string{"ruling", "concession", "lapse"}
	bondChanges = []string{"posted", "withdrawn", "pledged", "released", "deposited", "credited", "slashed"}
)

func (m Mode) String() string       { return nameOf(modes, m) }
func (r Rule) String() string       { return nameOf(rules, r) }
func (s Status) String() string     { return nameOf(statuses, s) }
func (k CaseKind) String() string   { return nameOf(caseKinds, k) }
func (o Outcome) String() string    { return nameOf(outcomes, o) }
func (p Phase) String() string      { return nameOf(phases, p) }
func (c Closing) String() string    { return nameOf(closings, c) }
func (c BondChange) String() string { return nameOf(bondChanges, c) }

// MarshalText returns the mode's name.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// MarshalText returns the rule's name.
func (r Rule) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// MarshalText returns the status's name.
func (s Status) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// MarshalText returns the kind's name.
func (k CaseKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// MarshalText returns the outcome's name.
func (o Outcome) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// MarshalText returns the phase's name.
func (p Phase) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// MarshalText returns the closing's name.
func (c Closing) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// MarshalText returns the change's name.
func (c BondChange) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a kind's name.
func (k *CaseKind) UnmarshalText(text []byte) error { return parseName(caseKinds, text, k) }

// UnmarshalText reads an outcome's name.
func (o *Outcome) UnmarshalText(text []byte) error { return parseName(outcomes, text, o) }

// UnmarshalText reads the status's name.
func (s *Status) UnmarshalText(text []byte) error { return parseName(statuses, text, s) }

// UnmarshalText reads the phase's name.
func (p *Phase) UnmarshalText(text []byte) error { return parseName(phases, text, p) }

func nameOf[E ~uint8](names []string, value E) string {
	if int(value) < len(names) {
		return names[value]
	}
	return fmt.Sprintf("unknown (%d)", uint8(value))
}

func parseName[E ~uint8](names []string, text []byte, value *E) error {
	index := slices.Index(names, string(text))
	if index < 0 {
		return fmt.Errorf("%q is none of %q", text, names)
	}
	*value = E(index)
	return nil
}
