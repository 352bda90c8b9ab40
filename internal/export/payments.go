package export

import (
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/units"
)

// checkPayments works out what a proceeding should have paid. The file cannot show what was left of
// a pledge at the time, so less than is due is no contradiction, and more is.
func (v *verifier) checkPayments(p Proceeding) {
	about := fmt.Sprintf("%s, payments", p.Kind)
	if p.Closed == nil && len(p.Payments) == 0 {
		v.add(Unchecked, about, "the %s was still open when it was exported", p.Kind)
		return
	}
	due, err := v.checkClosing(p)
	if err == nil {
		err = v.checkForfeits(p)
	}
	if err != nil {
		v.add(Fails, about, "%v", err)
		return
	}
	if p.Closed.By == bindings.ClosingConcession.String() {
		v.add(Unchecked, about, "it ended when a party gave in, which only the chain can confirm")
	}
	if bindings.Mode(v.terms.Mode) == bindings.ModePooled && p.Closed.Paid > 0 {
		v.add(Unchecked, about, "each contributor's part follows what was left of its pledge, which only the chain can confirm")
	}
	if paid := p.Closed.Paid; paid < due {
		v.add(Unchecked, about, "%s was paid of %s due, as when a pledge runs short, which only the chain can confirm", paid, due)
	} else {
		v.add(Holds, about, "%s was due from the pledges and was paid, and any deposits went where they should", due)
	}
}

// checkClosing returns what was due from the pledges.
func (v *verifier) checkClosing(p Proceeding) (due units.USDC, err error) {
	var stands chain.Ruling
	if len(p.Rulings) > 0 {
		stands = p.Rulings[len(p.Rulings)-1].Ruling
	}
	switch {
	case p.Closed == nil:
		return 0, errors.New("it paid before it was closed")
	case p.Closed.By == bindings.ClosingConcession.String():
		stands = chain.Ruling{Outcome: p.Closed.Outcome}
	case p.Closed.Outcome != stands.Outcome:
		return 0, fmt.Errorf("it was settled as %s, which is not its last ruling", p.Closed.Outcome)
	}

	kind, payee, most := chain.PaymentSlash, v.terms.Counterparty, map[uint16]units.USDC{}
	switch {
	case stands.Outcome != bindings.OutcomeUpheld:
	case p.Kind == bindings.KindClaim:
		due = units.Bps(v.predicate.SlashBps).Of(chain.Amount(v.terms.Bond))
		for _, tenure := range v.Tenures {
			if tenure.Tenure == bindings.PromisorTenure || bindings.Mode(v.terms.Mode) == bindings.ModePooled {
				most[tenure.Tenure] = due
			}
		}
	default:
		kind, payee = chain.PaymentClawback, v.terms.Promisor
		for _, fault := range stands.Faults {
			most[fault.Tenure] = units.Bps(fault.Bps).Of(v.Proceedings[0].Closed.Paid)
			due += most[fault.Tenure]
		}
	}

	var paid units.USDC
	for _, payment := range slices.DeleteFunc(slices.Clone(p.Payments), isForfeit) {
		if payment.Amount <= 0 || payment.Amount > most[payment.Tenure] {
			return 0, fmt.Errorf("the %s paid %s, and owed at most %s", v.roleOf(payment.Tenure), payment.Amount, most[payment.Tenure])
		}
		if int(payment.Tenure) >= len(v.Tenures) || payment.From != v.Tenures[payment.Tenure].Ref().ID() ||
			payment.To != payee.ID() || payment.Kind != kind {
			return 0, fmt.Errorf("the payment of %s is not a %s between the right bonds", payment.Amount, kind)
		}
		most[payment.Tenure] -= payment.Amount
		paid += payment.Amount
	}
	if paid != p.Closed.Paid || paid > due {
		return 0, fmt.Errorf("its payments come to %s, it is said to have paid %s, and %s was due", paid, p.Closed.Paid, due)
	}
	return due, nil
}

func (v *verifier) checkForfeits(p Proceeding) error {
	forfeits := slices.DeleteFunc(slices.Clone(p.Payments), func(payment Payment) bool { return !isForfeit(payment) })
	procedure, counterparty, promisor := v.terms.Procedure, v.terms.Counterparty.ID(), v.terms.Promisor.ID()

	// A lapse has already returned the deposit.
	if deposit := chain.Amount(procedure.ClaimDeposit); p.Kind == bindings.KindClaim && deposit > 0 &&
		p.Closed.Outcome == bindings.OutcomeRejected && (!p.Lapsed || p.Reopened) {
		want := Payment{Kind: chain.PaymentForfeitedDeposit, From: counterparty, To: promisor, Amount: deposit}
		if len(forfeits) == 0 || forfeits[0] != want {
			return fmt.Errorf("the rejected claim's deposit of %s did not go to the promisor", deposit)
		}
		forfeits = forfeits[1:]
	}

	var lost units.USDC
	for _, forfeit := range forfeits {
		if forfeit.From != p.Appellant || forfeit.Amount <= 0 {
			return fmt.Errorf("a deposit of %s was taken from a bond that had none to lose", forfeit.Amount)
		}
		lost += forfeit.Amount
	}
	deposit := chain.Amount(procedure.AppealDeposit)
	if may, must := appealLost(p); lost == 0 && must && deposit > 0 || lost != 0 && (lost != deposit || !may) {
		return fmt.Errorf("the appellant lost %s of its deposit of %s, which the rulings do not lead to", lost, deposit)
	}
	return nil
}

// appealLost reports whether the appellant may have lost its deposit, and whether it must have. In a
// clawback that also depends on what was left of the pledges.
func appealLost(p Proceeding) (may, must bool) {
	appealed := p.Appellant != common.Hash{} && len(p.Rulings) > 0
	may = appealed && (len(p.Rulings) > 1 || p.Closed.By == bindings.ClosingConcession.String())
	if p.Kind == bindings.KindClawback {
		return may, false
	}
	may = may && p.Closed.Outcome == p.Rulings[0].Outcome
	return may, may
}

func isForfeit(payment Payment) bool {
	return payment.Kind == chain.PaymentForfeitedDeposit
}
