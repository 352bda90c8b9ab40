package chain

import (
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/units"
)

// PaymentKind says why money changed hands.
type PaymentKind string

// The kinds of payment.
const (
	PaymentSlash            PaymentKind = "slash"
	PaymentClawback         PaymentKind = "clawback"
	PaymentForfeitedDeposit PaymentKind = "forfeited deposit"
	PaymentExitPenalty      PaymentKind = "exit penalty"
)

// Payment is money that went from one bond to another.
type Payment struct {
	Kind   PaymentKind `json:"kind"`
	From   common.Hash `json:"fromBond"`
	To     common.Hash `json:"toBond"`
	Tenure uint16      `json:"tenure"` // the pledge that paid; zero for a deposit
	Amount units.USDC  `json:"amount"`
}

// pledgePayments returns what the pact's pledges paid in one of its events.
func (p *Pact) pledgePayments(e event) ([]Payment, error) {
	switch e.name {
	case bindings.EscrowCaseClosedEventName:
		closed, err := Escrow.UnpackCaseClosedEvent(&e.Log)
		if err != nil {
			return nil, err
		}
		return p.casePayments(closed)
	case bindings.EscrowPenaltyPaidEventName:
		paid, err := Escrow.UnpackPenaltyPaidEvent(&e.Log)
		if err != nil {
			return nil, err
		}
		return p.payments(PaymentExitPenalty, p.Terms().Promisor, bindings.Payment{Tenure: paid.Tenure, Amount: paid.Amount})
	}
	return nil, nil
}

func (p *Pact) casePayments(closed *bindings.EscrowCaseClosed) ([]Payment, error) {
	if bindings.CaseKind(closed.Kind) == bindings.KindClaim {
		return p.payments(PaymentSlash, p.Terms().Counterparty, closed.Payments...)
	}
	return p.payments(PaymentClawback, p.Terms().Promisor, closed.Payments...)
}

// payments names the bonds behind payments, and leaves out those of nothing.
func (p *Pact) payments(kind PaymentKind, payee bindings.BondRef, raw ...bindings.Payment) ([]Payment, error) {
	var payments []Payment
	for _, paid := range raw {
		if int(paid.Tenure) >= len(p.Pledges) {
			return nil, fmt.Errorf("the node gave a payment by tenure %d, which pact %s does not have", paid.Tenure, p.ID)
		}
		if paid.Amount.Sign() != 0 {
			from := p.Pledges[paid.Tenure].Ref().ID()
			payments = append(payments, Payment{Kind: kind, From: from, To: payee.ID(), Tenure: paid.Tenure, Amount: Amount(paid.Amount)})
		}
	}
	return payments, nil
}
