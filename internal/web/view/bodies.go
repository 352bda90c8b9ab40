package view

import "github.com/ethereum/go-ethereum/common"

// Overview is a party's pacts and money.
type Overview struct{}

// Pact is one pact.
type Pact struct{ ID common.Hash }

// Run is one run of a pact.
type Run struct {
	Pact, Incident common.Hash
	Name           string
	Broken         []string // the predicates that it failed
}

// Case is a claim and its clawback.
type Case struct{ ID, Pact common.Hash }

// Agent is an agent's record and bond.
type Agent struct{}

func (Overview) Template() string { return "heading" }
func (Pact) Template() string     { return "heading" }
func (Run) Template() string      { return "heading" }
func (Case) Template() string     { return "heading" }
func (Agent) Template() string    { return "heading" }
func (Overview) Heading() string  { return "Overview" }
func (Pact) Heading() string      { return "Pact" }
func (Run) Heading() string       { return "Run" }
func (Case) Heading() string      { return "Case" }
func (Agent) Heading() string     { return "Agent" }
