package chain

import (
	"context"
	"iter"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/units"
)

// CaseHistory is what has happened to one claim and to its clawback.
type CaseHistory struct {
	Filing
	Claim    Proceeding  `json:"claim"`
	Clawback *Proceeding `json:"clawback,omitempty"`
}

// Proceedings yields the claim, and then its clawback if it has one.
func (h *CaseHistory) Proceedings() iter.Seq2[bindings.CaseKind, *Proceeding] {
	return func(yield func(bindings.CaseKind, *Proceeding) bool) {
		if yield(bindings.KindClaim, &h.Claim) && h.Clawback != nil {
			yield(bindings.KindClawback, h.Clawback)
		}
	}
}

// Proceeding is the course of a claim or of a clawback.
type Proceeding struct {
	Rulings    []Ruled     `json:"rulings,omitempty"`
	Appellant  common.Hash `json:"appellantBond,omitzero"`
	Lapsed     bool        `json:"lapsed"` // at least once
	Reopened   bool        `json:"reopened"`
	ReopenedAt time.Time   `json:"-"`
	Closed     *Closed     `json:"closed,omitempty"`
	Payments   []Payment   `json:"payments,omitempty"`

	starts []roundStart
}

// Ruled is a ruling that the escrow accepted, and the votes that carried it.
type Ruled struct {
	Ruling
	Round uint8       `json:"round"`
	Time  time.Time   `json:"time"`
	Votes []Voted     `json:"votes"`
	Tx    common.Hash `json:"tx"`
}

// Voted is a seat, and the hash of the report that it signed.
type Voted struct {
	Seat   common.Address `json:"seat"`
	Report common.Hash    `json:"report"`
}

// Closed is how a proceeding ended.
type Closed struct {
	Outcome bindings.Outcome `json:"outcome"`
	By      bindings.Closing `json:"by"`
	Paid    units.USDC       `json:"paid"`
	Time    time.Time        `json:"time"`
	Tx      common.Hash      `json:"tx"`
}

// CaseHistories returns every case that a pact has had, in the order of filing.
func (v View) CaseHistories(ctx context.Context, p *Pact) ([]*CaseHistory, error) {
	history, err := v.History(ctx, p)
	return history.Cases, err
}

// folder gathers a pact's events by case.
type folder struct {
	pact  *Pact
	cases []*CaseHistory
	byID  map[common.Hash]*CaseHistory
}

func (f *folder) add(e event) error {
	if e.name == bindings.EscrowClaimFiledEventName {
		return f.file(e)
	}
	const caseTopic = 2
	if len(e.Topics) <= caseTopic || f.byID[e.Topics[caseTopic]] == nil {
		return nil // it is about the pact as a whole
	}
	history := f.byID[e.Topics[caseTopic]]
	if e.name == bindings.EscrowClawbackOpenedEventName {
		history.Clawback = &Proceeding{starts: []roundStart{{1, e.time}}}
	}
	if history.Clawback != nil {
		return f.proceed(history.Clawback, e)
	}
	return f.proceed(&history.Claim, e)
}

func (f *folder) file(e event) error {
	filed, err := Escrow.UnpackClaimFiledEvent(&e.Log)
	if err != nil {
		return err
	}
	history := &CaseHistory{Filing: Filing{
		ID: filed.CaseId, Pact: f.pact.ID, Version: filed.Version,
		Predicate: f.pact.Versions[filed.Version-1].Predicates[filed.Predicate].Id,
		Incident:  filed.Incident, IncidentTime: Time(filed.IncidentTime), FiledAt: e.time,
	}}
	history.Claim.starts = []roundStart{{1, e.time}}
	f.cases, f.byID[history.ID] = append(f.cases, history), history
	return nil
}

func (f *folder) proceed(p *Proceeding, e event) error {
	switch e.name {
	case bindings.EscrowRuledEventName:
		ruled, err := Escrow.UnpackRuledEvent(&e.Log)
		if err != nil {
			return err
		}
		votes := make([]Voted, len(ruled.Votes))
		for i, vote := range ruled.Votes {
			votes[i] = Voted{Seat: vote.Seat, Report: vote.Report}
		}
		p.Rulings = append(p.Rulings, Ruled{Ruling: NewRuling(ruled.Ruling), Round: ruled.Round, Time: e.time, Votes: votes, Tx: e.TxHash})
	case bindings.EscrowAppealedEventName:
		appealed, err := Escrow.UnpackAppealedEvent(&e.Log)
		if err != nil {
			return err
		}
		p.Appellant, p.starts = appealed.Appellant, append(p.starts, roundStart{2, e.time})
	case bindings.EscrowCaseLapsedEventName:
		p.Lapsed = true
	case bindings.EscrowCaseReopenedEventName:
		p.Reopened, p.ReopenedAt, p.starts = true, e.time, append(p.starts, roundStart{1, e.time})
	case bindings.EscrowDepositForfeitedEventName:
		lost, err := Escrow.UnpackDepositForfeitedEvent(&e.Log)
		if err != nil {
			return err
		}
		p.Payments = append(p.Payments, Payment{
			Kind: PaymentForfeitedDeposit, From: lost.From, To: lost.To, Amount: Amount(lost.Amount),
		})
	case bindings.EscrowCaseClosedEventName:
		closed, err := Escrow.UnpackCaseClosedEvent(&e.Log)
		if err != nil {
			return err
		}
		p.Closed = &Closed{
			Outcome: bindings.Outcome(closed.Outcome), By: bindings.Closing(closed.Closing),
			Time: e.time, Tx: e.TxHash,
		}
		payments, err := f.pact.casePayments(closed)
		if err != nil {
			return err
		}
		for _, payment := range payments {
			p.Closed.Paid += payment.Amount
		}
		p.Payments = append(p.Payments, payments...)
		p.Lapsed = p.Lapsed || p.Closed.By == bindings.ClosingLapse
	}
	return nil
}
