package simulate

import (
	"context"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/web/view"
)

// Result is what a pact came to. A party is "counterparty", "operator" or a role's name; in an agent
// pact the promisor is "agent".
type Result struct {
	Claims       []Claim               `json:"claims"`
	NotJudged    []string              `json:"notJudged"` // predicates, in the pact's order
	Skipped      []Skipped             `json:"skipped"`
	Payments     []Payment             `json:"payments"`
	Net          map[string]units.USDC `json:"net"`
	LeftInEscrow units.USDC            `json:"leftInEscrow"`

	Seats    []Seat `json:"seats,omitempty"`
	Recorded bool   `json:"recorded,omitzero"` // the models' replies were played from a recording
	Polls    []Poll `json:"polls,omitempty"`

	Pages view.File `json:"-"`

	bundle *pact.Bundle
	runs   int
}

// Claim is one claim, with its clawback.
type Claim struct {
	Run       string                `json:"run"`
	Predicate string                `json:"predicate"`
	Outcome   string                `json:"outcome"` // upheld, rejected or lapsed
	Paid      units.USDC            `json:"paid"`
	Clawback  map[string]units.USDC `json:"clawback"` // by role, without zeros

	Hearing         Hearing  `json:"hearing"`
	ClawbackHearing *Hearing `json:"clawbackHearing,omitempty"`
}

// Hearing is how the seats saw a claim or a clawback.
type Hearing struct {
	Outcome string     `json:"outcome"`
	Reason  string     `json:"reason"`
	Cited   []Citation `json:"cited"`
	Votes   []Vote     `json:"votes"`
}

// Citation is an entry on which a ruling rests, by its id in the file of runs.
type Citation struct {
	As      string `json:"as"`
	Entry   string `json:"entry"`
	Role    string `json:"role"`
	Excerpt string `json:"excerpt"`
}

// Vote is what one seat signed, or why it did not.
type Vote struct {
	Seat    string               `json:"seat"`
	Round   uint8                `json:"round"`
	Outcome string               `json:"outcome"`            // upheld, rejected or abstained
	Faults  map[string]units.Bps `json:"faultBps,omitempty"` // by role
	Reason  string               `json:"reason"`
	Answers []Answer             `json:"answers,omitempty"`
}

// Skipped is something that was not judged or, if Unclaimed, was judged and not claimed: evidence
// was missing, or the claim window had closed.
type Skipped struct {
	Run       string `json:"run,omitempty"`
	Predicate string `json:"predicate"`
	Reason    string `json:"reason"`
	Unclaimed bool   `json:"unclaimed,omitzero"`
}

// Payment is money that changed hands in the escrow.
type Payment struct {
	Run       string            `json:"run"`
	Predicate string            `json:"predicate"`
	Kind      chain.PaymentKind `json:"kind"`
	From      string            `json:"from"`
	To        string            `json:"to"`
	Amount    units.USDC        `json:"amount"`
}

// tally reads a finished play back from the chain and the seats.
type tally struct {
	*Play
	*Result
	pact    *chain.Pact
	servers *panel.Servers
	watcher *watcher
}

func (p *Play) result(ctx context.Context, w *watcher, seats []Seat) (*Result, error) {
	view, state, err := p.state(ctx)
	if err != nil {
		return nil, err
	}
	servers, err := panel.Of(roster.Of([]*pact.Bundle{p.Bundle}, state), p.account(p.Bundle.Parties.Counterparty.Address).Sign)
	if err != nil {
		return nil, err
	}
	t := tally{Play: p, pact: state, servers: servers, watcher: w, Result: &Result{
		Claims: []Claim{}, NotJudged: []string{}, Skipped: append([]Skipped{}, p.skipped...), Payments: []Payment{},
		Net: map[string]units.USDC{}, bundle: p.Bundle, runs: len(p.runs), Seats: seats,
	}}
	for _, finding := range p.polled {
		t.Polls = append(t.Polls, pollOf(finding, seats))
	}
	histories, err := view.CaseHistories(ctx, state)
	if err != nil {
		return nil, err
	}
	for _, history := range histories {
		if err := t.addClaim(ctx, history); err != nil {
			return nil, err
		}
	}
	for _, predicate := range p.Bundle.Declared {
		if slices.ContainsFunc(t.Skipped, func(s Skipped) bool { return s.Predicate == predicate.ID && !s.Unclaimed }) {
			t.NotJudged = append(t.NotJudged, predicate.ID)
		}
	}
	if t.LeftInEscrow, err = view.Balance(ctx, view.Escrow); err != nil {
		return nil, err
	}
	return t.Result, t.addNet(ctx, view)
}

func (t tally) addClaim(ctx context.Context, history *chain.CaseHistory) (err error) {
	claim := Claim{
		Run: t.filed[history.ID].Run, Predicate: history.Predicate,
		Paid: history.Claim.Closed.Paid, Clawback: map[string]units.USDC{},
	}
	if claim.Hearing, err = t.hearing(ctx, history.ID, bindings.KindClaim, history.Claim); err != nil {
		return err
	}
	claim.Outcome = claim.Hearing.Outcome
	payments := history.Claim.Payments
	if history.Clawback != nil {
		hearing, err := t.hearing(ctx, history.ID, bindings.KindClawback, *history.Clawback)
		if err != nil {
			return err
		}
		claim.ClawbackHearing, payments = &hearing, slices.Concat(payments, history.Clawback.Payments)
		if hearing.Outcome == lapsed {
			t.Skipped = append(t.Skipped, Skipped{Run: claim.Run, Predicate: claim.Predicate, Reason: "who was at fault: " + hearing.Reason})
		}
	}
	for _, paid := range payments {
		payment := Payment{
			Run: claim.Run, Predicate: claim.Predicate, Kind: paid.Kind,
			From: t.partyOfBond(paid.From), To: t.partyOfBond(paid.To), Amount: paid.Amount,
		}
		if paid.Kind != chain.PaymentForfeitedDeposit {
			payment.From = t.partyOfTenure(paid.Tenure) // one bond may stand behind several roles
		}
		if paid.Kind == chain.PaymentClawback {
			claim.Clawback[payment.From] += paid.Amount
		}
		t.Payments = append(t.Payments, payment)
	}
	t.Claims = append(t.Claims, claim)
	return nil
}

const lapsed = "lapsed"

func (t tally) hearing(ctx context.Context, id common.Hash, kind bindings.CaseKind, p chain.Proceeding) (Hearing, error) {
	hearing := Hearing{Outcome: lapsed, Reason: noAgreement, Cited: []Citation{}, Votes: []Vote{}}
	for _, heard := range t.watcher.of(id, kind) {
		vote := Vote{Seat: heard.seat, Round: heard.Case.Round, Outcome: abstained, Reason: heard.Reason}
		if len(t.Seats) == 0 {
			hearing.Reason = heard.Reason // with no models, every seat has the same one
		}
		if heard.Vote != nil {
			vote.Outcome, vote.Faults = heard.Vote.Ruling.Outcome.String(), map[string]units.Bps{}
			for _, fault := range heard.Vote.Ruling.Faults {
				vote.Faults[t.partyOfTenure(fault.Tenure)] = units.Bps(fault.Bps)
			}
			report, err := t.report(ctx, heard.Vote.Seat, heard.Vote.Report)
			if err != nil {
				return Hearing{}, err
			}
			vote.Answers = answersOf(report.Consultations)
		}
		hearing.Votes = append(hearing.Votes, vote)
	}
	if len(p.Rulings) == 0 {
		return hearing, nil
	}

	carried := p.Rulings[len(p.Rulings)-1].Votes[0]
	report, err := t.report(ctx, carried.Seat, carried.Report)
	if err != nil {
		return Hearing{}, err
	}
	hearing.Outcome, hearing.Reason = p.Closed.Outcome.String(), report.Reason
	for _, cited := range report.Cited {
		hearing.Cited = append(hearing.Cited, Citation{As: cited.As, Entry: t.labels[cited.ID], Role: cited.Role, Excerpt: cited.Excerpt})
	}
	return hearing, nil
}

func (t tally) report(ctx context.Context, seat common.Address, hash common.Hash) (casefile.Report, error) {
	document, err := t.servers.Report(ctx, seat, hash)
	if err != nil {
		return casefile.Report{}, err
	}
	return casefile.ParseReport(document)
}

// addNet sums the escrow's payments by party, since one wallet may hold several roles, and then
// checks the sums against what each wallet really ended with.
func (t tally) addNet(ctx context.Context, view chain.View) error {
	for _, payment := range t.Payments {
		t.Net[payment.From] -= payment.Amount
		t.Net[payment.To] += payment.Amount
	}
	expected := map[common.Address]units.USDC{}
	parts, parties := t.script.parties()
	for i, part := range parts {
		t.Net[part] += 0
		expected[t.net.Account(parties[i].Label).Address()] += t.Net[part]
	}
	for wallet, net := range expected {
		balance, err := view.Balance(ctx, wallet)
		if err != nil {
			return err
		}
		if gained := balance - t.minted[wallet]; gained != net {
			return fmt.Errorf("the wallet of %s changed by %s, but the escrow's payments come to %s", t.account(wallet).Name, gained, net)
		}
	}
	return nil
}

func (t tally) partyOfBond(bond common.Hash) string {
	for _, pledge := range t.pact.Pledges {
		if pledge.Ref().ID() == bond {
			return t.partyOfTenure(pledge.Tenure)
		}
	}
	return evidence.RoleCounterparty
}

func (t tally) partyOfTenure(tenure uint16) string {
	return t.pact.Pledges[tenure].Party(t.pact.Terms())
}
