package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/modeltest"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/roster"
)

func (w *world) setDown(down bool, names ...string) {
	for _, name := range names {
		w.net.SetDown(name, down)
	}
}

func (w *world) servers(as string) *panel.Servers {
	servers, err := panel.Of(roster.Of([]*pact.Bundle{w.bundle}, w.state()), w.net.Account(as).Sign)
	require.NoError(w, err)
	return servers
}

func TestTwoModelsDownSlashNobodyAndStopNoMechanicalCase(t *testing.T) {
	w := newWorld(t, "week-18", "week-19")
	w.models[0].SetDown(true)
	w.models[1].SetDown(true)
	w.file("week-19", "faithful")
	w.file("week-18", "kyc_current")
	w.finish()
	w.assertBonds(change{counterparty: 2000, operator: 1500}, change{operator: -2000, sender: -1500})
}

func TestWithNoSecondRulingTheFirstStandsAndTheAppealCostsNothing(t *testing.T) {
	w := newWorld(t, "week-15")
	id := w.file("week-15", "on_time")
	w.until(id, bindings.KindClaim, bindings.PhaseAppeal)
	w.setDown(true, "appeal-a", "appeal-b")
	w.appeal(counterparty, id)
	w.finish()
	w.assertBonds(change{counterparty: -50, operator: 50}, nil)
}

func TestALapsedClaimIsReopenedAndASeatKeepsItsFirstAnswer(t *testing.T) {
	w := newWorld(t, "week-19")
	w.setDown(true, "seat-b", "seat-c", "appeal-a", "appeal-b", "appeal-c")
	id := w.file("week-19", "faithful")
	w.until(id, bindings.KindClaim, bindings.PhaseLapsed)
	w.assertBonds(nil, nil)

	// Seat a's model would now acquit, and the operator gives it a new question to answer.
	w.models[0].SetRules(modeltest.Rules{})
	w.setDown(false, "seat-b")
	w.send(counterparty, chain.Escrow.PackReopen(w.bundle.ID(), id))
	statement, err := casefile.Submission{Case: id, Party: w.bond(operator).Owner, Statement: "Look again."}.Encode()
	require.NoError(t, err)
	took, _ := w.servers(operator).Submit(t.Context(), statement)
	assert.Zero(t, took, "its hash is not on chain yet")
	w.send(operator, chain.Escrow.PackAnswer(w.bundle.ID(), id, statement.Hash()))

	// Only seat a is sent it, so seat b must fetch it from there.
	w.setDown(true, "seat-b")
	took, _ = w.servers(operator).Submit(t.Context(), statement)
	assert.Equal(t, 1, took)
	w.setDown(false, "seat-b")

	assert.Equal(t, bindings.OutcomeUpheld, w.until(id, bindings.KindClaim, bindings.PhaseAppeal).Outcome)
	assert.Equal(t, []bindings.Outcome{bindings.OutcomeUpheld, bindings.OutcomeUpheld}, w.votes["a"])
	assert.Equal(t, 1, w.models[0].Requests())

	histories, err := w.view().CaseHistories(t.Context(), w.state())
	require.NoError(t, err)
	vote := histories[0].Claim.Rulings[0].Votes[1]
	document, err := w.servers(counterparty).Report(t.Context(), vote.Seat, vote.Report)
	require.NoError(t, err)
	report, err := casefile.ParseReport(document)
	require.NoError(t, err)
	assert.Equal(t, "Look again.", report.Consultations[0].Question.Statements[0].Text)

	_, err = w.servers(devnet.RelayerAccount).Report(t.Context(), vote.Seat, vote.Report)
	assert.ErrorContains(t, err, "not a reader")
}

func TestAnOperatorThatGoesDarkPaysAndNoAgentDoes(t *testing.T) {
	w := newWorld(t, "week-16")
	w.setDown(true, devnet.HostAccount)
	id := w.file("week-16", "no_conflicts")
	c := w.until(id, bindings.KindClaim, bindings.PhaseVote)
	require.NoError(t, w.net.Advance(t.Context(), c.VoteMiddle().Add(-1e9), nil))
	assert.Empty(t, w.votes, "the host may still come back")

	w.finish()
	w.assertBonds(change{counterparty: 5000}, change{operator: -5000})
}

func TestASeatThatIsCutOffDoesNotCallEvidenceMissing(t *testing.T) {
	w := newWorld(t, "week-15")
	w.setDown(true, devnet.HostAccount, "seat-b", "seat-c", "appeal-a", "appeal-b", "appeal-c")
	w.file("week-15", "no_conflicts")
	w.finish()
	assert.Empty(t, w.votes)
}

func TestOneSeatsMirrorCoversTheHostsOutage(t *testing.T) {
	w := newWorld(t, "week-15")
	w.setDown(true, "seat-b", "seat-c")
	id := w.file("week-15", "no_conflicts")
	w.until(id, bindings.KindClaim, bindings.PhaseVote)

	w.setDown(true, devnet.HostAccount)
	w.setDown(false, "seat-b", "seat-c")
	w.finish()
	w.assertBonds(change{counterparty: -50, operator: 50}, nil)
}
