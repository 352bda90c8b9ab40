// Package brief tells an agent that has lost its context all that a pact asks of it. It does no I/O
// and reads no clock.
package brief

import (
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/renegotiation"
	"github.com/surety/surety/internal/units"
)

// Brief is one party's view of one pact.
type Brief struct {
	Pact    common.Hash `json:"pact"`
	Name    string      `json:"name"`
	Subject string      `json:"subject,omitempty"`
	Version uint8       `json:"version"`
	Status  string      `json:"status" doc:"As the escrow has it, or paused; unknown if it is not open or no node answers."`
	AsOf    time.Time   `json:"asOf"`

	Role   string         `json:"role"`
	Tenure uint16         `json:"tenure"`
	Owner  common.Address `json:"owner" doc:"The account that signs and answers for the role."`

	Duties   []Duty    `json:"duties"`
	Limits   Limits    `json:"limits"`
	Expiry   Expiry    `json:"expiry"`
	Triggers []Trigger `json:"triggers" doc:"When to ask for new terms."`
	Warnings []string  `json:"warnings"`
	Cases    []Case    `json:"cases" doc:"Those in which the owner can still answer or appeal."`
	Progress

	Text string `json:"text" doc:"All of this in short, for a model's prompt."`
}

// Duty is a predicate whose breach can reach the role, or that judges its work.
type Duty struct {
	Predicate       string        `json:"predicate"`
	Description     string        `json:"description,omitempty"`
	SuccessCriteria string        `json:"successCriteria,omitempty"`
	When            string        `json:"when,omitempty"`
	AppliesTo       string        `json:"appliesTo,omitempty" doc:"The role whose steps are judged. Absent for deliveries."`
	EvaluateAt      []pact.Stage  `json:"evaluateAt"`
	Severity        pact.Severity `json:"severity"`
	Cost            units.USDC    `json:"cost" doc:"What a breach pays the counterparty."`
	Why             string        `json:"why" doc:"How a breach reaches the role."`
}

// Limits bound the role's work and its loss.
type Limits struct {
	TimeBudget   units.Seconds `json:"timeBudget,omitempty" doc:"Seconds in each run."`
	MaxRun       units.Seconds `json:"maxRun" doc:"Seconds."`
	AtRisk       units.USDC    `json:"atRisk"`
	Capabilities []string      `json:"capabilities,omitempty"`
	Delivers     bool          `json:"delivers"`
}

// Expiry says when the role's work ends.
type Expiry struct {
	Ends time.Time `json:"ends,omitzero" required:"false" doc:"The end of the pact, or of the tenure if that is sooner."`
	When string    `json:"when,omitempty" doc:"The condition on which the pact expires sooner."`
}

// Trigger is a reason to renegotiate that the pact names.
type Trigger struct {
	ID          string `json:"id"`
	On          string `json:"on"`
	Description string `json:"description,omitempty"`
}

// Case is a claim or a clawback in which the owner can still act.
type Case struct {
	ID        common.Hash `json:"id"`
	Kind      string      `json:"kind" enum:"claim,clawback"`
	Predicate string      `json:"predicate"`
	Can       string      `json:"can" enum:"answer,appeal"`
	Deadline  time.Time   `json:"deadline"`
}

// Progress is the part of a brief that only the evidence host knows.
type Progress struct {
	Facts     []Fact                       `json:"facts" doc:"Those in force. Their values are fetched apart."`
	Runs      []renegotiation.Run          `json:"runs" doc:"The latest of those in flight."`
	MoreRuns  int                          `json:"moreRuns,omitempty" doc:"How many more are in flight."`
	Halts     []Halt                       `json:"halts"`
	Handoff   *renegotiation.LoggedHandoff `json:"handoff,omitempty" doc:"From the role's last agent."`
	Proposals []renegotiation.Proposal     `json:"proposals" doc:"Those that are open."`
	Lapses    []rating.Lapse               `json:"lapses" doc:"Roles whose agents fall short of their qualifications."`

	Warned  time.Time `json:"warned,omitzero" required:"false" doc:"Since when term.warnWhen has held."`
	Expired time.Time `json:"expired,omitzero" required:"false" doc:"When term.expiresWhen came true."`
}

// Fact is a fact entry in force.
type Fact struct {
	Name   string      `json:"name"`
	ID     common.Hash `json:"id"`
	Logged time.Time   `json:"logged"`
}

// Halt is a run that waits for the arbiter.
type Halt struct {
	Run    string      `json:"run"`
	Entry  common.Hash `json:"entry" doc:"The decision or dispute that halted it."`
	Since  time.Time   `json:"since"`
	Reason string      `json:"reason,omitempty"`
}
