package pact

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/units"
)

// Explanation is what a party should know before it signs. It marshals to JSON, and Text prints it.
// An amount that a draft does not give yet is nil.
type Explanation struct {
	Bundle   *Binding  `json:"bundle,omitempty"` // nil for a draft
	Promises []Promise `json:"promises"`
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

// Stake is the most that one party can lose.
type Stake struct {
	Role     string      `json:"role"`
	Party    Party       `json:"party"`
	Pledge   *units.USDC `json:"pledge"`          // in all
	Deposits units.USDC  `json:"depositsPerCase"` // besides, in each case that it brings or appeals and loses
}

// Timeline holds, in seconds, the waits that follow from the terms, if each step is taken when it falls due.
type Timeline struct {
	Unappealed int64 `json:"unappealedCase"` // from filing until a first ruling can be settled
	Longest    int64 `json:"longestCase"`    // from filing, through a lapse and a reopening, to the end
	Release    int64 `json:"release"`        // from the pact's end until pledges return, with no case open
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

func (p *Pact) stakes() []Stake {
	appeal := p.Cases.AppealDeposit
	stakes := []Stake{{Role: p.promisorRole(), Party: p.Promisor().Owner, Pledge: given(p.PromisorPledge()), Deposits: appeal}}
	for _, role := range p.Roles {
		stakes = append(stakes, Stake{Role: role.Name, Party: role.Agent.Owner, Pledge: given(role.Pledge), Deposits: appeal})
	}
	return append(stakes, Stake{
		Role: evidence.RoleCounterparty, Party: p.Parties.Counterparty, Pledge: given(0), Deposits: p.Cases.ClaimDeposit + appeal,
	})
}

func (p *Pact) promisorRole() string {
	if p.Kind == Solo {
		return evidence.RoleAgent
	}
	return evidence.RoleOperator
}

func (p *Pact) timeline() Timeline {
	c := p.Cases
	first := int64(c.Answer) + int64(c.Vote)
	second := int64(c.SecondAnswer) + int64(c.SecondVote)
	unappealed := first + int64(c.Appeal)
	lapsed := first + second // with no ruling there is nothing to appeal
	return Timeline{
		Unappealed: unappealed,
		Longest:    lapsed + int64(c.Reopen) + unappealed + second,
		Release:    int64(p.Term.ClaimWindow),
	}
}

func given(amount units.USDC) *units.USDC {
	if amount == Unset {
		return nil
	}
	return &amount
}
