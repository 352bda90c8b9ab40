// Package renewal makes the audit that parties read before they renew a pact: how each agent has
// done, and what has changed. It does no I/O and reads no clock.
package renewal

import (
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/units"
)

// Audit covers the time since the version in force began.
type Audit struct {
	Pact    common.Hash `json:"pact"`
	Version uint8       `json:"version"`
	Since   time.Time   `json:"since"`
	Agents  []Agent     `json:"agents"`

	// Past leads from the version numbered From to the terms and agents of today.
	From     uint8    `json:"from"`
	Past     Changes  `json:"past"`
	Proposed *Changes `json:"proposed"` // from today's; nil if no terms are proposed

	Gaps []string `json:"gaps"` // what could not be had
}

// Agent is the record of one tenure.
type Agent struct {
	Tenure uint16         `json:"tenure"`
	Role   string         `json:"role"`
	Owner  common.Address `json:"owner"`
	Name   string         `json:"name"`
	Left   time.Time      `json:"left,omitzero"` // when its tenure ended, or will

	Results   *Results       `json:"results"` // the host's word; nil if it gave none
	Trust     *rating.Record `json:"trust"`
	Slashes   int            `json:"slashes"`
	Slashed   units.USDC     `json:"slashed"`
	OpenCases int            `json:"openCases"` // that can reach it
	Pledge    units.USDC     `json:"pledge"`    // what is left
}

// Sources are what an audit is made from.
type Sources struct {
	State    *chain.Pact
	Cases    []*chain.CaseHistory
	Earlier  *pact.Bundle // the version before the one in force or, failing that, that one as it was signed
	Present  *pact.Pact   // the terms in force, with today's agents
	Proposed *pact.Pact   // may be nil
	Tally    *Tally       // may be nil
	Trust    map[bindings.BondRef]*rating.Record
	Gaps     []string
}

// Since returns when the time that a pact's audit covers began.
func Since(state *chain.Pact) time.Time { return state.Versions[len(state.Versions)-1].Start }

// Tenures returns those that an audit covers.
func Tenures(state *chain.Pact) (pledges []chain.Pledge) {
	for _, pledge := range state.Pledges {
		if pledge.End.After(Since(state)) {
			pledges = append(pledges, pledge)
		}
	}
	return pledges
}

// Make returns the audit.
func Make(s Sources) Audit {
	a := Audit{
		Pact: s.State.ID, Version: s.State.Terms().Version, Since: Since(s.State), Agents: []Agent{},
		From: s.Earlier.Number(), Past: Compare(&s.Earlier.Pact, s.Present), Gaps: append([]string{}, s.Gaps...),
	}
	if s.Proposed != nil {
		a.Proposed = new(Compare(s.Present, s.Proposed))
	}
	for _, pledge := range Tenures(s.State) {
		a.Agents = append(a.Agents, s.agent(pledge))
	}
	return a
}

func (s Sources) agent(pledge chain.Pledge) Agent {
	agent := Agent{
		Tenure: pledge.Tenure, Role: pledge.Party(s.State.Terms()), Owner: pledge.Owner, Name: pledge.Name,
		Trust: s.Trust[pledge.Ref()], Pledge: pledge.Amount,
	}
	if pledge.Leaving {
		agent.Left = pledge.End
	}
	if s.Tally != nil {
		agent.Results = s.Tally.of(pledge.Tenure)
	}
	for _, c := range s.State.Cases {
		if pledge.Tenure == bindings.PromisorTenure || slices.Contains(c.Liable, pledge.Tenure) {
			agent.OpenCases++
		}
	}
	for _, c := range s.Cases {
		for _, proceeding := range c.Proceedings() {
			if proceeding.Closed == nil || proceeding.Closed.Time.Before(Since(s.State)) {
				continue
			}
			for _, payment := range proceeding.Payments {
				if payment.Tenure == pledge.Tenure && payment.Amount > 0 && payment.Kind != chain.PaymentForfeitedDeposit {
					agent.Slashes, agent.Slashed = agent.Slashes+1, agent.Slashed+payment.Amount
				}
			}
		}
	}
	return agent
}
