package view

import (
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/units"
)

// Overview is a party's pacts and money.
type Overview struct {
	Free, Pledged units.USDC
	InDispute     units.USDC // the most that the open cases in which it has standing can move
	OpenCases     int
	Pacts         []PactRow
	Unread        int // the hosted pacts that could not be read
	Bonds         []BondRow
	Due           []Event
}

// PactRow is a pact in a list.
type PactRow struct {
	Name               Link
	Parts              []string // the viewer's
	Status             Badge
	Score              Score
	Pledged, InDispute units.USDC
}

// BondRow is a bond's balances.
type BondRow struct {
	Bond
	Free, Pledged units.USDC
}

// Pact is one pact.
type Pact struct {
	ID                     common.Hash
	Name, Subject          string
	Status                 Badge
	Promisor, Counterparty Party
	BondName               string // what its kind of pact calls the bond
	Bond, Left, Paid       units.USDC
	InDispute              units.USDC
	Released               bool // every pledge is
	Version                uint8
	Changes                []string // from the version before

	Score    Score
	Promises []PromiseRow
	Tenures  []Tenure
	Timeline []Event
	Cases    []CaseRow
	Terms    []pact.Topic

	Runs        []RunRow
	RunsPager   Pager
	OnlyFailing bool
}

// PromiseRow is a predicate, and how it has fared in the score's window.
type PromiseRow struct {
	ID, Description string
	Severity        pact.Severity
	Cost            units.USDC
	Kept, Judged    int64
}

// Tenure is one agent's time in a role, or the promisor's.
type Tenure struct {
	Role       string
	Bond       Bond
	Start, End time.Time
	Pledge     units.USDC
	Earlier    units.USDC // of the pledge, which backs only work under earlier terms
	Status     Badge
}

// CaseRow is a case in a list.
type CaseRow struct {
	Name    Link
	FiledAt time.Time
	Stage   Badge
	Paid    units.USDC
}

// RunRow is a run in a list.
type RunRow struct {
	Name   Link
	Began  time.Time
	Result Badge
	Broken []string
}

// Run is one run of a pact.
type Run struct {
	Pact, Incident common.Hash
	Name           string

	PactName string
	Began    time.Time
	Result   Badge
	Results  []Result
	Lineage  Lineage
	Marked   []Entry // those in which a failure showed, or began
	Entries  []Entry // one page of all
	Pager    Pager
}

// Result is how a run stands against one predicate.
type Result struct {
	Predicate, Description string
	Outcome                Badge
	Detail                 string
	Case                   Link
}

// Case is a claim and its clawback.
type Case struct {
	ID, Pact common.Hash

	Title             string
	PactName, Run     Link
	Promise           pact.Predicate
	Stage             Badge
	Now               string // what an open case is waiting for, or how one ended if that needs saying
	Blame             string // the rule, where there are agents to claw back from
	Claimant, Against Party

	Flow       Flow
	Payments   []Payment
	Timeline   []Event
	Rounds     []Round
	Statements []Statement
	Evidence   []Entry
	Legend     []string // what the highlights in the evidence are
	Gaps       []string // what could not be shown, and why
}

// Payment is money that changed hands in a case.
type Payment struct {
	Kind     string
	From, To Bond
	Amount   units.USDC
	Tx       Link
}

// Round is one panel's hearing of a claim or a clawback.
type Round struct {
	Title     string
	Ruling    Badge
	Threshold int
	Votes     []Vote // one for each seat
}

// Vote is where a seat stands.
type Vote struct {
	Seat    Party
	Model   string
	Outcome Badge
	Faults  string
	Reason  string
	Note    string // why there is no vote, or no reason
	Answers []Answer
}

// Answer is what a seat's model said to one question.
type Answer struct {
	Question, Reasons string
	Quotations        []Quotation
}

// Quotation is words of the evidence, and what a model made of them.
type Quotation struct{ As, Text string }

// Statement is what a party put before the seats.
type Statement struct {
	Party   Party
	Text    string
	Entries int
}

// Entry is an entry of the log, as far as the viewer may see it.
type Entry struct {
	ID       common.Hash
	Index    int64
	Title    string
	Ended    time.Time
	Took     time.Duration // of work
	Marks    []Badge
	Payloads []Payload
}

// Payload is a part of an entry's content, or the reason for its absence.
type Payload struct {
	Name   string
	Text   Passage
	Absent string
}

// Agent is an agent's record and bond.
type Agent struct {
	BondRow
	Record     rating.Record
	Issuer     Party
	Dimensions []Dimension
	Changes    []BondChange // the latest, newest first
	Earlier    int          // the changes before those
}

// Dimension is one quality of a trust record. Its score is nil if there are no data.
type Dimension struct {
	Name  string
	Score *int
}

// BondChange is one change to a bond's balances.
type BondChange struct {
	At     time.Time
	Change Badge
	Amount units.USDC
	Tx     Link
}

// Template implements Body.
func (Overview) Template() string { return "overview" }

// Heading implements Body.
func (Overview) Heading() string { return "Overview" }

// Template implements Body.
func (Pact) Template() string { return "pact" }

// Heading implements Body.
func (p Pact) Heading() string { return p.Name }

// Template implements Body.
func (Run) Template() string { return "run" }

// Heading implements Body.
func (r Run) Heading() string { return "Run " + r.Name }

// Template implements Body.
func (Case) Template() string { return "case" }

// Heading implements Body.
func (c Case) Heading() string { return c.Title }

// Template implements Body.
func (Agent) Template() string { return "agent" }

// Heading implements Body.
func (a Agent) Heading() string { return a.Name }
