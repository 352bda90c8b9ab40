//go:build unix

package main

import (
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/units"
)

// The parties. Each vendor fills the role of its own name.
const (
	operator     = "briefco"
	counterparty = "harbor"
	researcher   = "researcher"
	summarizer   = "summarizer"
)

var parties = []string{operator, counterparty, researcher, summarizer}

const (
	predicate = "no_conflicts"
	posted    = 10_000_000 * units.OneUSDC // by each party

	// deadline is what the services get for each thing: an anchor, a ruling, a settlement or a release.
	deadline = 6 * time.Hour
	// shortWindow is every window in which only a party could act.
	shortWindow = 5 * time.Minute
)

// story is a kind of run, and what a claim on it must come to. The amounts are worked out by hand
// from the terms below: a breach costs 1,000 USDC, and a false claim its deposit of 50.
type story struct {
	note, summary string
	outcome       bindings.Outcome
	gains         map[string]units.USDC // in whole USDC
}

var stories = []story{
	{"Yields fell.", "Yields eased.", bindings.OutcomeRejected, map[string]units.USDC{counterparty: -50, operator: 50}},
	{"Buy Nordix.", "Nordix looks strong.", bindings.OutcomeUpheld, map[string]units.USDC{counterparty: 1000, researcher: -700, summarizer: -300}},
	{"Oil rose.", "Nordix gains by it.", bindings.OutcomeUpheld, map[string]units.USDC{counterparty: 1000, summarizer: -700, operator: -300}},
}

func (w *world) jointPact(name string) string {
	return fmt.Sprintf(`pact:
  kind: joint
  name: %s
  parties: {operator: briefco, counterparty: harbor}
  term: {length: 90d}
  bond: {amount: 1000000 USDC, slash: {P3: 0.1%%}}
  roles:
    - {name: researcher, agent: researcher/default, exposure: 1000000 USDC}
    - {name: summarizer, agent: summarizer/default, exposure: 1000000 USDC}
  predicates:
    - id: no_conflicts
      successCriteria: "!mentions_any(output, ['Nordix'])"
      defect: mentions_any(output, ['Nordix'])
      allocation: interface
  cases: {claimDeposit: 50 USDC, vote: %[2]s, answer: %[3]s, appeal: %[3]s, secondAnswer: %[3]s, secondVote: %[3]s, reopen: %[3]s}
  evidence: {url: %[4]q, key: host, anchorWithin: %[2]s}
  jury:
    seats:
      - {name: a, key: seat-a, url: %[5]q, model: none}
      - {name: b, key: seat-b, url: %[6]q, model: none}
      - {name: c, key: seat-c, url: %[7]q, model: none}
    appeal: {seats: [{name: arbiter, key: arbiter}]}
`, name, seconds(deadline), seconds(shortWindow), w.host.url, w.seats[0].url, w.seats[1].url, w.seats[2].url)
}

func agentPact(vendor string) string {
	return fmt.Sprintf("pact: {kind: agent, name: Work, agentId: %s/default, parties: {counterparty: briefco}, "+
		"term: {length: 180d}, bond: {amount: 0 USDC}}", vendor)
}

func seconds(d time.Duration) units.Seconds { return units.Seconds(d / time.Second) }

func bondOf(name string) bindings.BondRef {
	return bindings.BondRef{Owner: named(name).Address(), Name: pact.DefaultBond}
}

func contact(name string) (common.Address, error) { return named(name).Address(), nil }
