package view

import (
	"net/url"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
)

// Tone is the colour of a badge or a shape, which never speaks without words.
type Tone string

// The tones, which are classes of the stylesheet.
const (
	Plain Tone = "plain"
	Info  Tone = "info"
	Good  Tone = "good"
	Warn  Tone = "warn"
	Bad   Tone = "bad"
)

// Badge is a state, in a word or two.
type Badge struct {
	Text string
	Tone Tone
}

// Link is text, and where it leads if anywhere.
type Link struct{ Text, Href string }

// Bond names a bond, and so the agent that stands behind it.
type Bond struct {
	Owner Party
	Name  string
}

func (b Bond) String() string { return b.Owner.String() + "/" + b.Name }

// Path returns the path of the agent's page.
func (b Bond) Path() string {
	return AgentPath(bindings.BondRef{Owner: b.Owner.Address, Name: b.Name})
}

// Event is a point on a timeline.
type Event struct {
	At   time.Time // zero for what has no deadline
	What Link
	Note Link // such as its transaction, or its pact
	Past bool
	Next bool
}

// Pager is a place in a long list.
type Pager struct {
	First, Last, Total int    // counted from 1
	Previous, Next     string // empty at either end
}

// PactPath returns the path of a pact's page.
func PactPath(id common.Hash) string { return "/console/pacts/" + id.Hex() }

// RunPath returns the path of a run's page.
func RunPath(pact, incident common.Hash) string { return PactPath(pact) + "/runs/" + incident.Hex() }

// CasePath returns the path of a case's page.
func CasePath(id common.Hash) string { return "/console/cases/" + id.Hex() }

// AgentPath returns the path of an agent's page.
func AgentPath(agent bindings.BondRef) string {
	return "/console/agents/" + strings.ToLower(agent.Owner.Hex()) + "/" + url.PathEscape(agent.Name)
}
