// Package agenda lists what comes next in a pact, from its state on chain.
package agenda

import (
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
)

// Item is something that a party may do, or that will happen.
type Item struct {
	By      time.Time // zero for what has no deadline
	Pact    common.Hash
	Case    common.Hash
	What    string
	Command string // that does it, if one does
}

// Concerns returns the test for the pledges that matter to a party. The promisor's tail is also the
// counterparty's last chance to claim.
func Concerns(p *chain.Pact, party common.Address) func(chain.Pledge) bool {
	return func(pledge chain.Pledge) bool {
		return pledge.Owner == party || pledge.Tenure == bindings.PromisorTenure && p.Terms().Counterparty.Owner == party
	}
}

// Of lists what comes next for a pact, its cases, and the pledges that are of concern, soonest first.
func Of(p *chain.Pact, now time.Time, concerns func(chain.Pledge) bool, bondName func(bindings.BondRef) string) (items []Item) {
	id := chain.Short(p.ID)
	add := func(by time.Time, what, command string) {
		items = append(items, Item{By: by, Pact: p.ID, What: what, Command: command})
	}
	switch p.Status {
	case bindings.StatusCoolingOff:
		add(p.CoverStart, "cover starts; until then any signer may cancel", "surety pact cancel "+id)
	case bindings.StatusActive:
		add(p.End, "cover ends", "")
	default:
	}
	for _, pledge := range p.Pledges {
		name := bondName(pledge.Ref())
		switch {
		case pledge.Released || !concerns(pledge):
		case pledge.Releasable:
			add(time.Time{}, fmt.Sprintf("the pledge of %s can be freed", name), "surety pact release "+id)
		case now.Before(pledge.End):
		case now.Before(pledge.TailEnd):
			add(pledge.TailEnd, fmt.Sprintf("the last claim window on the pledge of %s closes; it can then be released", name), "")
		}
	}
	for _, c := range p.Cases {
		items = append(items, ofCase(c))
	}
	slices.SortStableFunc(items, func(a, b Item) int { return a.By.Compare(b.By) })
	return items
}

func ofCase(c chain.Case) Item {
	item, id := Item{By: c.Deadline, Pact: c.Pact, Case: c.ID}, chain.Short(c.ID)
	name := fmt.Sprintf("%s %s", c.Kind, id)
	switch c.Phase {
	case bindings.PhaseAnswer:
		item.What, item.Command = name+" takes answers", "surety case answer "+id
	case bindings.PhaseVote:
		item.What = "the seats vote on " + name
	case bindings.PhaseAppeal:
		item.What, item.Command = fmt.Sprintf("%s was %s; a party that this costs may appeal", name, c.Outcome), "surety case appeal "+id
	case bindings.PhaseDue:
		item.By, item.What, item.Command = time.Time{}, name+" can be settled", "surety case settle "+id
	case bindings.PhaseLapsed:
		item.What, item.Command = name+" lapsed; its claimant may reopen it", "surety case reopen "+id
	}
	return item
}
