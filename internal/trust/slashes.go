package trust

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/units"
)

// slashesIn returns what a pact's settled cases took from the subject. An agent pays in a pooled
// bond whoever was at fault, so its own part there is what the evidence showed, if anything.
func slashesIn(p *chain.Pact, cases []*chain.CaseHistory, subject rating.Subject, shown map[common.Hash]units.Bps) (slashes []rating.Slash) {
	holds := func(tenure uint16) bool { return subject.IsPact() || p.Pledges[tenure].Ref() == subject.Agent }
	for _, c := range cases {
		terms := p.Versions[c.Version-1].Terms
		promise := terms.Predicates[slices.IndexFunc(terms.Predicates, func(q bindings.Predicate) bool { return q.Id == c.Predicate })]
		for kind, proceeding := range c.Proceedings() {
			if !upheld(proceeding) || subject.IsPact() && kind == bindings.KindClawback {
				continue
			}
			slash := rating.Slash{Pact: p.ID, Case: c.ID, Settled: proceeding.Closed.Time, Share: units.Bps(promise.SlashBps)}
			for _, paid := range proceeding.Payments {
				if paid.Kind != chain.PaymentForfeitedDeposit && holds(paid.Tenure) {
					slash.Amount += paid.Amount
				}
			}
			switch {
			case kind == bindings.KindClawback:
				slash.Fault = partOf(proceeding, holds)
			case holds(bindings.PromisorTenure):
				slash.Fault = units.Whole
			default:
				slash.Fault = shown[c.ID]
			}
			if slash.Amount > 0 {
				slashes = append(slashes, slash)
			}
		}
	}
	return slashes
}
