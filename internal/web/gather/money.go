package gather

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/web/view"
)

// bondName is what the pact's kind calls the money that pays a claim.
func (r *reading) bondName() string {
	if bindings.Mode(r.Latest().Terms().Mode) == bindings.ModeAgent {
		return "pledge"
	}
	return "joint bond"
}

func (r *reading) isPooled() bool { return bindings.Mode(r.State.Terms().Mode) == bindings.ModePooled }

// firstLoss sums some part of each pledge that a claim falls on.
func (r *reading) firstLoss(part func(chain.Pledge) units.USDC) (sum units.USDC) {
	for _, pledge := range r.State.Pledges {
		if pledge.Tenure == bindings.PromisorTenure || r.isPooled() {
			sum += part(pledge)
		}
	}
	return sum
}

// inDispute returns the most that some open cases can move, deposits aside. Claims share what is left of the bond.
func (r *reading) inDispute(cases []chain.Case) units.USDC {
	var claims, clawbacks units.USDC
	for _, c := range cases {
		if c.Kind == bindings.KindClawback {
			clawbacks += c.Paid
		} else if i := slices.IndexFunc(c.Terms.Predicates, func(p bindings.Predicate) bool { return p.Id == c.Predicate }); i >= 0 {
			claims += units.Bps(c.Terms.Predicates[i].SlashBps).Of(chain.Amount(c.Terms.Bond))
		}
	}
	return min(claims, r.firstLoss(func(p chain.Pledge) units.USDC { return p.Amount })) + clawbacks
}

func paidOn(h *chain.CaseHistory) units.USDC {
	if h.Claim.Closed == nil {
		return 0
	}
	return h.Claim.Closed.Paid
}

func (r *reading) flow(h *chain.CaseHistory) view.Flow {
	terms := r.State.Terms()
	open, isOpen := r.State.Case(h.ID)
	flow, amount := view.Flow{Pooled: r.isPooled(), Recovering: isOpen && open.Kind == bindings.KindClawback}, paidOn(h)
	if isOpen && open.Kind == bindings.KindClaim {
		flow.Pending, amount = true, r.inDispute([]chain.Case{open})
	}
	flow.Bond = view.Account{Part: r.bondName(), Name: r.party(terms.Promisor.Owner).String(), Amount: amount}
	flow.Counterparty = view.Account{Part: "counterparty", Name: r.party(terms.Counterparty.Owner).String(), Amount: amount}
	flow.Unbonded = r.State.Versions[h.Version-1].Bond.Sign() == 0
	if flow.Pooled {
		flow.Bond.Name = "pooled"
	}
	for _, proceeding := range h.Proceedings() {
		for _, paid := range proceeding.Payments {
			if paid.Amount > 0 && (paid.Kind == chain.PaymentClawback || paid.Kind == chain.PaymentSlash && flow.Pooled) {
				pledge := r.State.Pledges[paid.Tenure]
				flow.Sources = append(flow.Sources, view.Account{Part: pledge.Party(terms), Name: r.party(pledge.Owner).String(), Amount: paid.Amount})
			}
		}
	}
	return flow
}

func (r *reading) payments(h *chain.CaseHistory) (payments []view.Payment) {
	for _, proceeding := range h.Proceedings() {
		for _, paid := range proceeding.Payments {
			payment := view.Payment{Kind: string(paid.Kind), From: r.bondByID(paid.From), To: r.bondByID(paid.To), Amount: paid.Amount}
			if proceeding.Closed != nil {
				payment.Tx = transaction(r.at.ChainID, proceeding.Closed.Tx)
			}
			payments = append(payments, payment)
		}
	}
	return payments
}

func (r *reading) bondByID(id common.Hash) view.Bond {
	for _, pledge := range r.State.Pledges {
		if pledge.Ref().ID() == id {
			return r.bond(pledge.Ref())
		}
	}
	return r.bond(r.State.Terms().Counterparty)
}
