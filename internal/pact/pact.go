// Package pact reads pact files, checks them, freezes them into the bundles that parties sign,
// and explains them in plain words. It does no I/O and reads no clock.
package pact

import (
	"encoding/json"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/internal/units"
)

// Format is the version of the pact file, the bundle and the signature file.
const Format = 1

// Unset marks an amount that a draft does not give yet. No bundle holds it.
const Unset units.USDC = -1

// Kind says who makes a pact's promise.
type Kind string

// The kinds of pact.
const (
	Joint Kind = "joint" // a workflow operator's, with agents in roles
	Solo  Kind = "agent" // one agent's own
)

// Pact is a pact's content with every default applied.
//
// Its JSON form is what parties sign. Every field is left out when zero, and any field added
// later must be too, so that a bundle keeps its hash.
type Pact struct {
	Kind      Kind   `json:"kind,omitzero"`
	Name      string `json:"name,omitzero"`
	Version   string `json:"version,omitzero"`
	Subject   string `json:"subject,omitzero"`
	Agent     Agent  `json:"agentId,omitzero"`   // agent pacts only
	JointWork bool   `json:"jointWork,omitzero"` // agent pacts only: the agent may fill roles in joint pacts

	Parties  Parties  `json:"parties,omitzero"`
	Term     Term     `json:"term,omitzero"`
	Bond     Bond     `json:"bond,omitzero"`
	Cases    Cases    `json:"cases,omitzero"`
	Evidence Evidence `json:"evidence,omitzero"`
	Jury     Jury     `json:"jury,omitzero"`

	Criteria map[string]Criterion       `json:"criteria,omitempty"`
	Schemas  map[string]json.RawMessage `json:"schemas,omitempty"`
	Facts    map[string]string          `json:"facts,omitempty"` // the role that signs each fact
	Roles    []Role                     `json:"roles,omitempty"`

	Priority        []string   `json:"priority,omitempty"` // categories, highest first
	Conflicts       Conflicts  `json:"conflicts,omitzero"`
	GoodStanding    units.Bps  `json:"goodStanding,omitzero"` // the least joint score that is good standing
	RenegotiateWhen []Trigger  `json:"renegotiateWhen,omitempty"`
	Trust           Trust      `json:"trust,omitzero"`
	Delegation      Delegation `json:"delegation,omitzero"` // agent pacts only
	SubPacts        []SubPact  `json:"subPacts,omitempty"`

	// Declared are the file's own predicates. The Predicates method adds the built-in ones.
	Declared []Predicate `json:"predicates,omitempty"`
}

// Parties are a pact's principals, and the auditors who may read its evidence.
type Parties struct {
	Operator     Party   `json:"operator,omitzero"` // joint pacts only
	Counterparty Party   `json:"counterparty,omitzero"`
	Auditors     []Party `json:"auditors,omitempty"`
}

// Term holds the durations of a pact's life.
type Term struct {
	Effective   int64         `json:"effective,omitzero"` // Unix time before which cover is not to start
	Length      units.Seconds `json:"length,omitzero"`    // from the start of cover; zero in a draft that gives none
	CoolingOff  units.Seconds `json:"coolingOff,omitzero"`
	ClaimWindow units.Seconds `json:"claimWindow,omitzero"`
	Notice      units.Seconds `json:"notice,omitzero"`
	MaxRun      units.Seconds `json:"maxRun,omitzero"`
	Overlap     units.Seconds `json:"overlap,omitzero"` // joint pacts only

	RenewEvery  units.Seconds `json:"renewEvery,omitzero"`  // how often the parties review the terms
	WarnBefore  units.Seconds `json:"warnBefore,omitzero"`  // how long before the end they are told of it
	ExpiresWhen string        `json:"expiresWhen,omitzero"` // CEL over facts and score
	WarnWhen    string        `json:"warnWhen,omitzero"`    // the same: that expiry is near
}

// EarliestOpening returns the time from which the pact can be opened without starting its cover
// before the effective date.
func (t Term) EarliestOpening() time.Time { return time.Unix(t.Effective-int64(t.CoolingOff), 0).UTC() }

// Mode says who pledges a joint bond.
type Mode string

// The modes of a bond. An agent pact's is always ModeOperator: its promisor pledges it all.
const (
	ModeOperator Mode = "operator"
	ModePooled   Mode = "pooled"
)

// Bond is the money behind the promise.
type Bond struct {
	Amount      units.USDC `json:"amount,omitzero"`
	Name        string     `json:"name,omitzero"` // the operator's bond; see Pact.Promisor
	Mode        Mode       `json:"mode,omitzero"`
	Clawback    bool       `json:"clawback,omitzero"`
	Slash       Slash      `json:"slash,omitzero"`
	ExitPenalty units.Bps  `json:"exitPenalty,omitzero"` // joint pacts only
}

// Slash is the share of the bond that a breach of each severity costs.
type Slash struct {
	P1 units.Bps `json:"P1,omitzero"`
	P2 units.Bps `json:"P2,omitzero"`
	P3 units.Bps `json:"P3,omitzero"`
}

// Cases holds the deposits and windows of claims and clawbacks.
type Cases struct {
	ClaimDeposit  units.USDC    `json:"claimDeposit,omitzero"`
	AppealDeposit units.USDC    `json:"appealDeposit,omitzero"`
	Answer        units.Seconds `json:"answer,omitzero"`
	Vote          units.Seconds `json:"vote,omitzero"`
	Appeal        units.Seconds `json:"appeal,omitzero"`
	SecondAnswer  units.Seconds `json:"secondAnswer,omitzero"`
	SecondVote    units.Seconds `json:"secondVote,omitzero"`
	Reopen        units.Seconds `json:"reopen,omitzero"`
}

// Evidence says where the pact's log is kept.
type Evidence struct {
	URL          string        `json:"url,omitzero"`
	Key          Party         `json:"key,omitzero"` // signs checkpoints and receipts
	AnchorWithin units.Seconds `json:"anchorWithin,omitzero"`
	Mirrors      []Mirror      `json:"mirrors,omitempty"`
	Retention    units.Seconds `json:"retention,omitzero"` // of payloads, from the pact's end; zero is for ever
	Region       string        `json:"region,omitzero"`    // the host's

	// Residency holds the regions in which a category of payload may be.
	Residency map[string][]string `json:"residency,omitempty"`
}

// Mirror is a server that keeps a copy of the log.
type Mirror struct {
	URL    string `json:"url,omitzero"`
	Region string `json:"region,omitzero"`
	Key    Party  `json:"key,omitzero"` // with which it reads the log
}

// Trust names the oracle whose records say whether an agent is qualified.
type Trust struct {
	Issuer Party  `json:"issuer,omitzero"`
	URL    string `json:"url,omitzero"`
}

// Jury holds the panel of the first round and that of an appeal.
type Jury struct {
	Prompt string `json:"prompt,omitzero"`
	Panel
	Appeal Panel `json:"appeal,omitzero"`
}

// Panel is some seats, and how many of them must sign the same ruling.
type Panel struct {
	Threshold int    `json:"threshold,omitzero"`
	Seats     []Seat `json:"seats,omitempty"`
}

// NewPanel returns a panel of the seats that rules by majority.
func NewPanel(seats []Seat) Panel {
	if len(seats) == 0 {
		return Panel{}
	}
	return Panel{Threshold: len(seats)/2 + 1, Seats: seats}
}

// Seat is one juror. On appeal, a person or a multisig needs no URL or model.
type Seat struct {
	Name   string `json:"name,omitzero"`
	Key    Party  `json:"key,omitzero"`
	URL    string `json:"url,omitzero"`
	Model  string `json:"model,omitzero"`
	Region string `json:"region,omitzero"`
}

// Criterion is a quality that the pact defines in words, for a model to grade.
type Criterion struct {
	Description string   `json:"description,omitzero"`
	Scale       []string `json:"scale,omitempty"` // from worst to best
}

// Swap says what the counterparty must do when a role changes hands.
type Swap string

// The procedures for a swap.
const (
	SwapNotify      Swap = "notify"
	SwapAcknowledge Swap = "acknowledge"
	SwapNone        Swap = "none" // the escrow has no such rule, and treats it as SwapAcknowledge
)

// Role is a part of a joint pact's workflow, and the agent that first fills it.
type Role struct {
	Name           string         `json:"name,omitzero"`
	Agent          Agent          `json:"agent,omitzero"`
	Pledge         units.USDC     `json:"pledge,omitzero"` // the file's exposure or contribution
	TimeBudget     units.Seconds  `json:"timeBudget,omitzero"`
	Capabilities   []string       `json:"capabilities,omitempty"`
	Delivers       bool           `json:"delivers,omitzero"`
	Qualifications Qualifications `json:"qualifications,omitzero"`
	AgentPact      common.Hash    `json:"agentPact,omitzero"`
	Swap           Swap           `json:"swap,omitzero"`
}

// Qualifications are the least trust scores, out of 100, and the certifications that a role needs.
type Qualifications struct {
	Composite      int            `json:"composite,omitzero"`
	Dimensions     map[string]int `json:"dimensions,omitempty"`
	Certifications []string       `json:"certifications,omitempty"`
}

// Promisor returns the owner and name of the bond behind pledge 0: the operator's, or the agent's
// in an agent pact.
func (p *Pact) Promisor() Agent {
	if p.Kind == Solo {
		return p.Agent
	}
	return Agent{Owner: p.Parties.Operator, Name: p.Bond.Name}
}

// PromisorPledge returns the size of pledge 0: the whole bond, less the roles' contributions to a
// pooled one. It is Unset while one of those is.
func (p *Pact) PromisorPledge() units.USDC {
	pledge := p.Bond.Amount
	if p.Bond.Mode != ModePooled {
		return pledge
	}
	for _, role := range p.Roles {
		if role.Pledge < 0 || role.Pledge > pledge {
			return Unset
		}
		pledge -= role.Pledge
	}
	return pledge
}

// FaultRoles returns the roles as blame reads them. An agent pact has the one role "agent".
func (p *Pact) FaultRoles() []fault.Role {
	if p.Kind == Solo {
		return []fault.Role{{Name: evidence.RoleAgent}}
	}
	roles := make([]fault.Role, len(p.Roles))
	for i, r := range p.Roles {
		roles[i] = fault.Role{Name: r.Name, TimeBudget: r.TimeBudget.Duration(), Capabilities: r.Capabilities}
	}
	return roles
}

// unbonded reports whether every pledge is zero, so that no case could move money.
func (p *Pact) unbonded() bool {
	for _, role := range p.Roles {
		if role.Pledge != 0 {
			return false
		}
	}
	return p.Bond.Amount == 0
}

// workers returns the names under which work is logged.
func (p *Pact) workers() []string {
	var names []string
	for _, role := range p.FaultRoles() {
		names = append(names, role.Name)
	}
	return names
}
