package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
)

// dueItem is something that a party may do, or that will happen.
type dueItem struct {
	By   time.Time   `json:"by,omitzero"` // zero for what has no deadline
	Pact common.Hash `json:"pact"`
	Case common.Hash `json:"case,omitzero"`
	What string      `json:"what"`
}

// agenda lists what comes next for a pact, its cases, and the pledges that are of concern.
func (s *session) agenda(view chain.View, p *chain.Pact, concerns func(chain.Pledge) bool) []dueItem {
	items := []dueItem{}
	add := func(by time.Time, format string, args ...any) {
		items = append(items, dueItem{By: by, Pact: p.ID, What: fmt.Sprintf(format, args...)})
	}
	switch p.Status {
	case bindings.StatusCoolingOff:
		add(p.CoverStart, "cover starts; until then any signer may run `surety pact cancel %s`", chain.Short(p.ID))
	case bindings.StatusActive:
		add(p.End, "cover ends")
	default:
	}
	for _, pledge := range p.Pledges {
		name := s.bondName(pledge.Ref())
		switch {
		case pledge.Released || !concerns(pledge):
		case pledge.Releasable:
			add(time.Time{}, "the pledge of %s can be freed: `surety pact release %s`", name, chain.Short(p.ID))
		case view.Block.Time.Before(pledge.End):
		case view.Block.Time.Before(pledge.TailEnd):
			add(pledge.TailEnd, "the last claim window on the pledge of %s closes; it can then be released", name)
		}
	}
	for _, c := range p.Cases {
		items = append(items, caseItem(c))
	}
	sortAgenda(items)
	return items
}

func caseItem(c chain.Case) dueItem {
	item := dueItem{By: c.Deadline, Pact: c.Pact, Case: c.ID}
	var format string
	switch c.Phase {
	case bindings.PhaseAnswer:
		format = "%s %s takes answers: `surety case answer %[2]s`"
	case bindings.PhaseVote:
		format = "the seats vote on %s %s"
	case bindings.PhaseAppeal:
		format = "%s %s was " + c.Outcome.String() + "; a party that this costs may run `surety case appeal %[2]s`"
	case bindings.PhaseDue:
		item.By, format = time.Time{}, "%s %s can be settled: `surety case settle %[2]s`"
	case bindings.PhaseLapsed:
		format = "%s %s lapsed; its claimant may run `surety case reopen %[2]s`"
	}
	item.What = fmt.Sprintf(format, c.Kind, chain.Short(c.ID))
	return item
}

func sortAgenda(items []dueItem) {
	slices.SortStableFunc(items, func(a, b dueItem) int { return a.By.Compare(b.By) })
}

func writeAgenda(p *page, items []dueItem) {
	if len(items) == 0 {
		return
	}
	rows := [][]any{{"BY", "PACT", "NEXT"}}
	for _, item := range items {
		by := "any time"
		if !item.By.IsZero() {
			by = chain.Date(item.By)
		}
		rows = append(rows, []any{by, chain.Short(item.Pact), item.What})
	}
	p.gap()
	p.table(rows)
}

func writeOpenCases(p *page, cases []chain.Case) {
	if len(cases) == 0 {
		return
	}
	rows := [][]any{{"OPEN CASE", "PACT", "KIND", "PREDICATE", "ROUND", "PHASE"}}
	for _, c := range cases {
		rows = append(rows, []any{chain.Short(c.ID), chain.Short(c.Pact), c.Kind, c.Predicate, c.Round, c.Phase})
	}
	p.gap()
	p.table(rows)
}
