package e2e

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/modeltest"
	"github.com/surety/surety/internal/units"
)

func TestBondClaimSlashClawbackReturn(t *testing.T) {
	w := newWorld(t, "week-16")
	w.assertBonds(nil, nil)

	id := w.file("week-16", "no_conflicts")
	w.until(id, bindings.KindClaim, bindings.PhaseAppeal)
	w.assertBonds(change{counterparty: -50}, nil)

	w.until(id, bindings.KindClawback, bindings.PhaseAnswer)
	w.assertBonds(change{counterparty: 5000}, change{operator: -5000})

	w.advance(6 * day)
	w.assertBonds(change{counterparty: 5000, operator: 5000}, change{operator: -5000, researcher: -3500, summarizer: -1500})

	w.send(operator, chain.Escrow.PackGiveNotice(w.bundle.ID()))
	w.advance(21*day - time.Minute)
	err := w.try(researcher, chain.Escrow.PackWithdraw(w.bond(researcher).Name, w.bond(researcher).Owner, (1500*units.OneUSDC).Big()))
	require.ErrorContains(t, err, "needs 1,500.00 USDC free")

	w.advance(time.Minute)
	for name, left := range (change{counterparty: 6000, operator: 11000, researcher: 1500, summarizer: 3500, sender: 2500}) {
		bond, amount := w.bond(name), units.USDC(left)*units.OneUSDC
		w.send(name, chain.Escrow.PackWithdraw(bond.Name, bond.Owner, amount.Big()))
		balance, err := w.view().Balance(t.Context(), bond.Owner)
		require.NoError(t, err)
		assert.Equal(t, amount, balance, name)
	}
	left, err := w.view().Balance(t.Context(), w.net.Client.Escrow)
	require.NoError(t, err)
	assert.Zero(t, left)
}

func TestAFalseClaimAndItsAppealCostTheirDeposits(t *testing.T) {
	w := newWorld(t, "week-15")
	id := w.file("week-15", "no_conflicts")
	assert.Equal(t, bindings.OutcomeRejected, w.until(id, bindings.KindClaim, bindings.PhaseAppeal).Outcome)
	w.appeal(counterparty, id)
	w.finish()
	w.assertBonds(change{counterparty: -250, operator: 250}, nil)
}

func TestAnOperatorThatAppealsInVainPaysForIt(t *testing.T) {
	w := newWorld(t, "week-18")
	id := w.file("week-18", "kyc_current")
	w.until(id, bindings.KindClaim, bindings.PhaseAppeal)
	w.appeal(operator, id)
	w.finish()
	w.assertBonds(change{counterparty: 2200, operator: 1300}, change{operator: -2000, sender: -1500})
}

func TestAnAppealOverturnsAWrongRuling(t *testing.T) {
	w := newWorld(t, "week-15")
	w.script(modeltest.Rules{Unfaithful: []string{"Yields eased"}})
	id := w.file("week-15", "faithful")
	assert.Equal(t, bindings.OutcomeUpheld, w.until(id, bindings.KindClaim, bindings.PhaseAppeal).Outcome)

	w.script(modeltest.Rules{})
	w.appeal(operator, id)
	w.finish()
	w.assertBonds(change{counterparty: -50, operator: 50}, nil)
}

func TestAnAgentAppealsTheBlame(t *testing.T) {
	w := newWorld(t, "week-19")
	w.script(modeltest.Rules{Unfaithful: falseSummary.Unfaithful, Origin: []string{"Gold fell"}})
	id := w.file("week-19", "faithful")
	assert.Equal(t, []chain.Fault{{Tenure: 1, Bps: 10000}}, w.until(id, bindings.KindClawback, bindings.PhaseAppeal).Faults)

	w.script(falseSummary)
	require.ErrorContains(t, w.try(sender, chain.Escrow.PackAppeal(w.bundle.ID(), id, w.bond(sender).Name)), "costs something")
	w.appeal(researcher, id)
	w.finish()
	w.assertBonds(change{counterparty: 2000, operator: 2000}, change{operator: -2000, summarizer: -2000})
}

func TestConcedingAFalseOrRepeatedClaimRecoversNothing(t *testing.T) {
	w := newWorld(t, "week-15", "week-17")
	page, err := w.net.Log.Entries(t.Context(), w.bundle.ID(), evidence.Query{Run: "week-17", Role: "summarizer"})
	require.NoError(t, err)
	second := evidence.RunSummary{Incident: page.Entries[0].ID, Began: page.Entries[0].Header.Started}
	w.send(operator, chain.Escrow.PackConcede(w.bundle.ID(), w.fileIncident(second, "on_time")))

	wrongTime := w.runs["week-17"]
	wrongTime.Began = wrongTime.Began.Add(time.Second)
	w.send(operator, chain.Escrow.PackConcede(w.bundle.ID(), w.fileIncident(wrongTime, "on_time")))
	w.send(operator, chain.Escrow.PackConcede(w.bundle.ID(), w.file("week-17", "no_conflicts")))

	w.finish()
	w.assertBonds(change{counterparty: 6000}, change{operator: -6000})
}

func TestABlocklistedCounterpartyHoldsUpNobody(t *testing.T) {
	w := newWorld(t, "week-17")
	w.file("week-17", "on_time")
	block := w.net.Client.ToToken(chain.Token.PackSetBlocklisted(w.bond(counterparty).Owner, true))
	require.NoError(t, w.net.Account(devnet.RelayerAccount).Send(t.Context(), block))
	w.finish()
	w.assertBonds(change{counterparty: 500, operator: 500}, change{operator: -500, researcher: -375, summarizer: -125})

	all := (1500 * units.OneUSDC).Big()
	require.ErrorContains(t, w.try(counterparty, chain.Escrow.PackWithdraw("default", w.bond(counterparty).Owner, all)), "--to")
	w.send(counterparty, chain.Escrow.PackWithdraw("default", w.net.Account(devnet.HostAccount).Address(), all))
}
