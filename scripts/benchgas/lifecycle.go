package main

import (
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/units"
)

// hearing is the gas of one round that upholds a case.
type hearing struct {
	Rule   uint64 `json:"rule"`
	Settle uint64 `json:"settle"`
}

func (h hearing) total() uint64 { return h.Rule + h.Settle }

// lifecycle is the gas of each transaction of one claim, and of its clawback from every agent.
type lifecycle struct {
	Post     uint64  `json:"post,omitzero"`
	File     uint64  `json:"file"`
	Claim    hearing `json:"claim"`
	Withdraw uint64  `json:"withdraw"`
	Clawback hearing `json:"clawback"`
}

func (l lifecycle) claimToPaid() uint64 { return l.Post + l.File + l.Claim.total() + l.Withdraw }

// play takes one incident from its claim to its clawback, and checks where the money went. With
// fromWallet the counterparty posts the deposit first, and withdraws it along with the payment.
func (w *world) play(ctx context.Context, fromWallet bool) (gas lifecycle, err error) {
	before, err := w.holdings(ctx)
	if err != nil {
		return gas, err
	}
	withdrawal := payment
	if fromWallet {
		withdrawal += deposit
		if gas.Post, err = w.toEscrow(ctx, w.counterparty, chain.Escrow.PackPost(bondName, deposit.Big())); err != nil {
			return gas, err
		}
	}
	w.cases++
	incident := crypto.Keccak256Hash(fmt.Append(nil, "run ", w.cases))
	id, began := bindings.CaseID(w.pact, predicate, incident), w.chain.Clock().Add(-time.Minute)
	if gas.File, err = w.toEscrow(ctx, w.counterparty, chain.Escrow.PackFile(w.pact, 0, incident, chain.Unix(began))); err != nil {
		return gas, err
	}
	if gas.Claim, err = w.uphold(ctx, id, nil); err != nil {
		return gas, err
	}
	if gas.Withdraw, err = w.withdraw(ctx, withdrawal); err != nil {
		return gas, err
	}
	faults := make([]bindings.Fault, len(w.agents))
	var recovered units.USDC
	for i := range faults {
		// No two cases have the same weights, since writing a slot's own value again is nearly free.
		faults[i] = bindings.Fault{Tenure: uint16(i + 1), Bps: uint16(10_000/len(faults) - w.cases)}
		recovered += payment * units.USDC(faults[i].Bps) / 10_000
	}
	if gas.Clawback, err = w.uphold(ctx, id, faults); err != nil {
		return gas, err
	}
	want := holdings{before.counterpartyWallet + payment, before.operatorBond - payment + recovered}
	after, err := w.holdings(ctx)
	if err == nil && after != want {
		err = fmt.Errorf("the case left %+v, and should have left %+v", after, want)
	}
	return gas, err
}

func (w *world) withdraw(ctx context.Context, amount units.USDC) (uint64, error) {
	return w.toEscrow(ctx, w.counterparty, chain.Escrow.PackWithdraw(bondName, w.counterparty.Address(), amount.Big()))
}

func (w *world) toEscrow(ctx context.Context, from *keys.Key, data []byte) (uint64, error) {
	return w.send(ctx, from, w.client.ToEscrow(data))
}

// uphold has a threshold of seats rule on the case, and settles it once nobody has appealed.
func (w *world) uphold(ctx context.Context, id common.Hash, faults []bindings.Fault) (gas hearing, err error) {
	c, err := w.awaitDeadline(ctx, id)
	if err != nil {
		return gas, err
	}
	ruling := bindings.Ruling{Outcome: uint8(bindings.OutcomeUpheld), Faults: faults}
	votes := make([]bindings.Vote, threshold)
	for i, seat := range w.seats[:threshold] {
		votes[i] = bindings.Vote{Seat: uint8(i), Report: crypto.Keccak256Hash(id[:], seat.Address().Bytes())}
		if votes[i].Signature, err = seat.SignMessage(w.client.Domain().Vote(c.Hearing(), ruling, seat.Address(), votes[i].Report)); err != nil {
			return gas, err
		}
	}
	if gas.Rule, err = w.toEscrow(ctx, w.relayer, chain.Escrow.PackRule(w.pact, id, ruling, votes)); err != nil {
		return gas, err
	}
	if _, err := w.awaitDeadline(ctx, id); err != nil {
		return gas, err
	}
	gas.Settle, err = w.toEscrow(ctx, w.relayer, chain.Escrow.PackSettle(w.pact, id))
	return gas, err
}

// awaitDeadline moves the clock to the end of the case's present window.
func (w *world) awaitDeadline(ctx context.Context, id common.Hash) (chain.Case, error) {
	view, err := w.client.Now(ctx)
	if err != nil {
		return chain.Case{}, err
	}
	pact, err := view.Pact(ctx, w.pact)
	if err != nil {
		return chain.Case{}, err
	}
	c, open := pact.Case(id)
	if !open {
		return c, fmt.Errorf("case %s is not open", id)
	}
	return c, w.chain.AdvanceTo(ctx, c.Deadline)
}

type holdings struct{ counterpartyWallet, operatorBond units.USDC }

func (w *world) holdings(ctx context.Context) (holdings, error) {
	view, err := w.client.Now(ctx)
	if err != nil {
		return holdings{}, err
	}
	wallet, err := view.Balance(ctx, w.counterparty.Address())
	if err != nil {
		return holdings{}, err
	}
	operator, err := view.Bond(ctx, bondOf(w.operator).ID())
	return holdings{wallet, operator.Free + operator.Pledged}, err
}
