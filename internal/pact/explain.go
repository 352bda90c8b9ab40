package pact

import (
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/units"
)

// Explanation is what a party should know before it signs. It marshals to JSON, and Text prints it.
// An amount that a draft does not give yet is nil.
type Explanation struct {
	Bundle   *Binding  `json:"bundle,omitempty"` // nil for a draft
	Promises []Promise `json:"predicates"`
	Stakes   []Stake   `json:"stakes"`
	Timeline Timeline  `json:"timeline"`
	Gaps     []string  `json:"gaps"`
	Warnings []string  `json:"warnings"`
	Pact     Pact      `json:"pact"` // every term, in the bundle's form
}

// Binding identifies a bundle, and the deployment that it is for.
type Binding struct {
	Hash    common.Hash    `json:"hash"`
	ChainID uint64         `json:"chainId"`
	Escrow  common.Address `json:"escrow"`
	Anchors common.Address `json:"anchors"`
	Amends  Amendment      `json:"amends,omitzero"`
}

// Promise is a predicate, with what a breach of it costs and who bears that.
type Promise struct {
	Predicate
	IsBuiltIn bool        `json:"builtIn"`
	Share     units.Bps   `json:"shareBps"`
	Cost      *units.USDC `json:"cost"`
	BorneBy   string      `json:"borneBy"`
}

// Explain describes the draft as it stands, with its gaps.
func (d *Draft) Explain() Explanation { return d.explain(d.Check()) }

// Explain describes everything that signing the bundle agrees to.
func (b *Bundle) Explain() Explanation {
	e := b.explain(Report{Warnings: b.warnings})
	e.Bundle = &Binding{Hash: b.Hash(), ChainID: b.ChainID, Escrow: b.Escrow, Anchors: b.Anchors, Amends: b.Amends}
	return e
}

func (p *Pact) explain(report Report) Explanation {
	e := Explanation{
		Pact: *p, Stakes: p.stakes(), Timeline: p.timeline(),
		Promises: []Promise{}, Gaps: []string{}, Warnings: []string{},
	}
	for _, predicate := range p.Predicates() {
		promise := Promise{Predicate: predicate, IsBuiltIn: predicate.BuiltIn, Share: p.Share(predicate), BorneBy: p.borneBy(predicate)}
		if p.Bond.Amount != Unset {
			promise.Cost = new(promise.Share.Of(p.Bond.Amount))
		}
		e.Promises = append(e.Promises, promise)
	}
	for _, gap := range report.Gaps {
		e.Gaps = append(e.Gaps, gap.Message)
	}
	for _, warning := range report.Warnings {
		e.Warnings = append(e.Warnings, warning.Message)
	}
	return e
}

// During returns the explanation with the dates that follow from those of the cover.
func (e Explanation) During(coverStart, end time.Time) Explanation {
	e.Timeline.CoverStart, e.Timeline.End = coverStart.UTC(), end.UTC()
	e.Stakes = slices.Clone(e.Stakes)
	for i, stake := range e.Stakes {
		if stake.Release > 0 {
			e.Stakes[i].ReleaseBy = time.Unix(end.Unix()+stake.Release, 0).UTC()
		}
	}
	return e
}

// OpenedAt returns the explanation with the dates that it would have if the pact were opened at a time.
// It has none while the term's length is not given.
func (e Explanation) OpenedAt(opened time.Time) Explanation {
	term := e.Pact.Term
	if term.Length == 0 {
		return e
	}
	coverStart := opened.Add(term.CoolingOff.Duration())
	return e.During(coverStart, coverStart.Add(term.Length.Duration()))
}
