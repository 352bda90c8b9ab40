package main

import (
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/agenda"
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
	for _, item := range agenda.Of(p, view.Block.Time, concerns, s.bondName) {
		if item.Command != "" {
			item.What += ": `" + item.Command + "`"
		}
		items = append(items, dueItem{By: item.By, Pact: item.Pact, Case: item.Case, What: item.What})
	}
	return items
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
