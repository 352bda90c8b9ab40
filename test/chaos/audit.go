//go:build unix

package main

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/units"
)

// findings are what went wrong, a sentence each.
type findings []string

func (f *findings) add(format string, args ...any) { *f = append(*f, fmt.Sprintf(format, args...)) }

// audit sets the books beside the receipts and the stories. It does no I/O.
func audit(b books) report {
	r := report{faults: b.faults, stuck: slices.Clone(b.overdue), slowest: map[string]time.Duration{}}
	for _, p := range b.pacts {
		r.auditLog(p)
		r.auditCases(p)
	}
	r.auditMoney(b)

	served := map[ballot]bool{}
	for vote := range b.votes {
		if served[vote.ballot] {
			r.doubled.add("seat %s served two votes in one hearing of case %s", vote.seat, chain.Short(vote.hearing.CaseID))
		}
		served[vote.ballot] = true
	}
	for _, misread := range b.misreads {
		r.lost.add("a faulty node changed the history of %s, with no error", misread)
	}
	for _, nonce := range b.unmined {
		r.stuck.add("%s was never used", nonce)
	}
	return r
}

// took notes how long the services needed for something, and whether that was in time.
func (r *report) took(work string, due, done time.Time) (inTime bool) {
	r.slowest[work] = max(r.slowest[work], done.Sub(due))
	return done.Sub(due) <= deadline
}

func (r *report) auditLog(p pactBooks) {
	if p.headless != nil {
		r.lost.add("pact %s: nothing can be proven: %v", p.name, p.headless)
	}
	if !p.done {
		r.stuck.add("pact %s: the writers did not finish (%v)", p.name, p.refusal)
	}
	logged, acknowledged := map[int64]common.Hash{}, map[common.Hash]bool{}
	for _, entry := range p.log {
		logged[entry.Index] = entry.ID
	}
	for _, receipt := range p.receipts {
		r.entries++
		acknowledged[receipt.ID] = true
		first := slices.IndexFunc(p.anchors, func(a chain.Anchor) bool { return a.Size > receipt.Index })
		switch about := fmt.Sprintf("pact %s: acknowledged entry %d", p.name, receipt.Index); {
		case logged[receipt.Index] != receipt.ID:
			r.lost.add("%s is not in the log, whole and in its place", about)
		case first < 0:
			r.stuck.add("%s was never anchored", about)
		case p.unproven[receipt.Index] != nil:
			r.lost.add("%s has no proof under the last anchor: %v", about, p.unproven[receipt.Index])
		case !r.took("anchor", receipt.ended, p.anchors[first].Time):
			r.stuck.add("%s was anchored late", about)
		}
	}
	// The writers insist on a receipt for each draft, so any other entry, but the host's seal, is a draft's second.
	for _, entry := range p.log {
		if p.done && !acknowledged[entry.ID] && entry.Header.Kind != evidence.KindGrant && entry.Header.Kind != evidence.KindSeal {
			r.doubled.add("pact %s: entry %d repeats a draft", p.name, entry.Index)
		}
	}
	for head, err := range p.forks {
		r.doubled.add("pact %s: the log has forked from its head of size %d: %v", p.name, head.Size, err)
	}
}

func (r *report) auditCases(p pactBooks) {
	for _, claim := range p.claims {
		about := fmt.Sprintf("pact %s, case %s", p.name, chain.Short(claim.id))
		i := slices.IndexFunc(p.cases, func(h *chain.CaseHistory) bool { return h.ID == claim.id })
		if i < 0 {
			r.stuck.add("%s could not be filed", about)
			continue
		}
		h := p.cases[i]
		r.claims++
		r.auditProceeding(about+": the claim", &h.Claim, h.FiledAt, claim.outcome)
		if claim.outcome == bindings.OutcomeUpheld && h.Claim.Closed != nil {
			r.clawbacks++
			r.auditProceeding(about+": the clawback", cmp.Or(h.Clawback, new(chain.Proceeding)), h.Claim.Closed.Time, claim.outcome)
		}
	}
	for _, pledge := range p.state.Pledges {
		if !pledge.Released {
			r.stuck.add("pact %s: pledge %d was never released", p.name, pledge.Tenure)
		}
	}
}

func (r *report) auditProceeding(about string, p *chain.Proceeding, opened time.Time, want bindings.Outcome) {
	switch {
	case len(p.Rulings) == 0:
		r.lost.add("%s got no ruling", about)
		return
	case len(p.Rulings) > 1:
		r.doubled.add("%s got %d rulings", about, len(p.Rulings))
	case p.Rulings[0].Outcome != want:
		r.lost.add("%s was %s, and should have been %s", about, p.Rulings[0].Outcome, want)
	}
	ruled := p.Rulings[0].Time
	r.took("ruling", opened.Add(shortWindow), ruled) // the escrow takes none that is late
	if p.Closed == nil || !r.took("settlement", ruled.Add(shortWindow), p.Closed.Time) {
		r.stuck.add("%s was not settled in time", about)
	}
	paid := map[common.Hash]bool{}
	for _, payment := range p.Payments {
		if paid[payment.From] {
			r.doubled.add("%s took twice from bond %s", about, chain.Short(payment.From))
		}
		paid[payment.From] = true
	}
}

// auditMoney works out every bond from the stories alone, as if each claim had run its course.
func (r *report) auditMoney(b books) {
	for _, name := range parties {
		gain := units.USDC(0)
		for _, p := range b.pacts {
			for _, claim := range p.claims {
				gain += claim.gains[name] * units.OneUSDC
			}
		}
		want, got := posted+gain, b.bonds[name].Free+b.bonds[name].Pledged
		switch {
		case got == want:
		case (got > want) == (gain >= 0):
			r.doubled.add("%s has %s, and should have %s: too much has moved", name, got, want)
		default:
			r.lost.add("%s has %s, and should have %s: too little has moved", name, got, want)
		}
	}
	if want := posted * units.USDC(len(parties)); b.held != want {
		r.lost.add("the escrow holds %s, and should hold %s", b.held, want)
	}
}
