//go:build unix

package formats

import (
	"encoding/json"
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/bench"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/export"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/proof"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/recording"
	"github.com/surety/surety/internal/records"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/wallet"
	"github.com/surety/surety/jury"
)

const recordedReply = `{"choices": [{"message": {"content": "A scripted reply."}}]}`

func TestPactFileAndBundles(t *testing.T) {
	eachSet(t, func(s set) {
		assert.Equal(s, "Weekly briefing", s.bundle.Name)
		assert.Equal(s, 10_000*units.OneUSDC, s.bundle.Bond.Amount)
		assert.Equal(s, 4_000*units.OneUSDC, s.bundle.Roles[0].Pledge)

		// A file that was frozen once must mean the same if it is frozen again.
		contacts := must(s.home("briefco").Contacts())(s)
		again := must(must(pact.Load("pact", s.read("briefing.pact.yaml")))(s).Freeze(pact.Proposal{
			ChainID: s.bundle.ChainID, Escrow: s.bundle.Escrow, Anchors: s.bundle.Anchors, Salt: s.bundle.Salt,
			Contact:   func(name string) (common.Address, error) { return contacts[name], nil },
			AgentPact: func(pact.Role) (common.Hash, error) { return s.bundle.Roles[0].AgentPact, nil },
		}))(s)
		assert.JSONEq(s, string(must(json.Marshal(s.bundle.Pact))(s)), string(must(json.Marshal(again.Pact))(s)))

		amendment := must(pact.ParseBundle("amendment", s.read("amendment.bundle.json")))(s)
		assert.Equal(s, s.bundle.ID(), amendment.Amends.Pact)
		assert.EqualValues(s, 2, amendment.Number())
		assert.Equal(s, 16*time.Hour, amendment.Roles[0].TimeBudget.Duration())
	})
}

func TestSignatureAndSwap(t *testing.T) {
	eachSet(t, func(s set) {
		signature := must(pact.ParseSignature("signature", s.read("signature.json")))(s)
		assert.Equal(s, s.bundle.Hash(), signature.Bundle)
		consent := bindings.Consent{Signer: signature.Signer, Nonce: signature.Nonce, Expiry: new(big.Int).SetUint64(signature.Expiry)}
		digest := must(s.bundle.Domain().Consent(s.bundle.Terms(), consent).Digest())(s)
		assert.Equal(s, s.bundle.Parties.Counterparty.Address, must(evidence.Recover(digest, signature.Data))(s))

		swap := must(pact.ParseRoleSwap("swap", s.read("swap.json")))(s)
		assert.Equal(s, s.bundle.ID(), swap.Pact)
		assert.Equal(s, "summary", swap.Arrival.Name)
		assert.Equal(s, 4_000*units.OneUSDC, swap.Pledge)
		assert.Equal(s, 12*time.Hour, swap.Overlap.Duration())
		assert.NotZero(s, swap.Handoff.Entry)
	})
}

func TestCaseExportWithItsDocuments(t *testing.T) {
	eachSet(t, func(s set) {
		file := must(export.Parse("case", s.read("case.json")))(s)
		checks := must(export.Verify(s.Context(), file))(s)
		assert.Zero(s, checks.Count(export.Fails), "%v", checks)
		assert.Greater(s, checks.Count(export.Holds), 5)
		claim := file.Proceedings[0]
		assert.Equal(s, 2_000*units.OneUSDC, claim.Closed.Paid)

		submission := must(casefile.ParseSubmission(casefile.Document{Text: file.Submissions[0].Text}))(s)
		assert.Equal(s, "The figure was a forecast.", submission.Statement)
		assert.Len(s, submission.Entries, 1)

		report := must(casefile.ParseReport(casefile.Document{Text: claim.Rulings[0].Votes[0].ReportText}))(s)
		require.Len(s, report.Consultations, 1)
		asked := report.Consultations[0]
		assert.Equal(s, "Oil doubled on Monday.", asked.Question.Output)
		require.NoError(s, jury.Verify(asked.Question, asked.Answer))

		vote := must(casefile.ParseVote(s.read("vote.json")))(s)
		assert.Equal(s, bindings.OutcomeUpheld, vote.Ruling.Outcome)
		digest := must(vote.Message(s.bundle.Domain()).Digest())(s)
		assert.Equal(s, s.bundle.Jury.Appeal.Keys()[0], must(evidence.Recover(digest, vote.Signature))(s))
		assert.Equal(s, "Oil did not double.", must(casefile.ParseReport(casefile.Document{Text: vote.ReportText}))(s).Reason)
	})
}

func TestProofsAndReceipts(t *testing.T) {
	eachSet(t, func(s set) {
		inclusion := must(proof.Parse(s.read("inclusion.proof.json")))(s)
		assert.Len(s, must(inclusion.Check())(s), 1)
		assert.Equal(s, s.bundle.ID(), inclusion.Inclusion.Entry.Header.Pact)

		fork := must(proof.Parse(s.read("fork.proof.json")))(s)
		must(fork.Check())(s)
		assert.NotZero(s, fork.Fork.Instead)

		assert.Contains(s, must(s.surety("acme", "evidence", "check", "receipts.json", "--offline"))(s), "signed for 1 entry")
	})
}

func TestTrustRecordAndScore(t *testing.T) {
	eachSet(t, func(s set) {
		record := must(rating.Parse(s.read("trust.json")))(s)
		issuer, _ := rating.IssuerOf(s.bundle)
		require.NoError(s, issuer.Verify(record, rating.OfAgent(s.bundle.Roles[0].Agent.Ref())))
		assert.Equal(s, "soc2", record.Certifications[0].Name)

		score := decode[evaluation.Score](s, s.read("score.json"))
		assert.Equal(s, evaluation.Poor, score.Standing)
		assert.Equal(s, "faithful", score.Failures[0].Predicate)
	})
}

func TestRecordsFile(t *testing.T) {
	eachSet(t, func(s set) {
		parsed := must(records.Parse("records", s.read("records.jsonl"), s.bundle.WritingRules()))(s)
		assert.Len(s, parsed, 4)
		note := must(must(records.Replay(parsed))(s).Work("week-1", []string{"note"}))(s)[0]
		assert.JSONEq(s, `"Yields fell."`, string(note.Output))
		assert.Equal(s, time.Date(2026, 4, 6, 10, 0, 0, 0, time.UTC), note.Ended)
	})
}

func TestJuryFiles(t *testing.T) {
	eachSet(t, func(s set) {
		config := must(jury.ParseConfig("jury", s.read("jury.yaml")))(s)
		assert.Equal(s, "scripted", config.Seats[0].Model)
		assert.Equal(s, 16384, config.Seats[0].ContextTokens)

		cases := must(bench.Load(s.path("cases.jsonl")))(s).Cases
		require.Len(s, cases, 2)
		results := must(bench.ReadResults(s.path("bench.results")))(s)
		assert.Empty(s, bench.Seats(config)[0].Pending(cases, results), "a stored answer is not used")

		assert.JSONEq(s, recordedReply, askRecorded(s.T, must(recording.Replay(s.read("replies.json")))(s), "http://recorded.invalid"))
	})
}

func TestNetworkFileAndKeystore(t *testing.T) {
	eachSet(t, func(s set) {
		network := must(chain.ParseNetwork("network", s.read("network.json")))(s)
		assert.Equal(s, s.bundle.Domain(), network.Domain())

		keystore := must(wallet.Open(s.path("keystore.json")))(s)
		assert.Equal(s, keystore.Address, must(keystore.Unlock("throwaway"))(s).Address())
	})
}

func TestConfigFileAndBackup(t *testing.T) {
	eachSet(t, func(s set) {
		must(s.surety("harbor", "restore", "serve", "dumps/serve.backup", "--config", "surety.yaml", "--db", "restored.db", "--yes"))(s)
		s.checkHost(s.open(s.path("restored.db")))
	})
}
