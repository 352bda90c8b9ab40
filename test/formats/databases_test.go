//go:build unix

package formats

import (
	"database/sql"
	"path/filepath"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/delegation"
	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pgtest"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/renegotiation"
	"github.com/surety/surety/internal/seal"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/jury"
)

func TestHostOnSQLite(t *testing.T) {
	eachSet(t, func(s set) { s.checkHost(s.open(s.path("homes/briefco/db/evidence.db"))) })
}

func TestHostOnPostgreSQL(t *testing.T) {
	server := pgtest.New(t)
	eachSet(t, func(s set) {
		url := must(server.NewDatabase(s.Context()))(s)
		loader := must(sql.Open("pgx", url))(s)
		must(loader.ExecContext(s.Context(), string(s.read("dumps/postgres.sql"))))(s)
		require.NoError(s, loader.Close())

		db := s.open(url)
		s.checkHost(db)
		s.checkSeal(db)
	})
}

func TestMirror(t *testing.T) {
	eachSet(t, func(s set) {
		db := s.open(s.path("homes/harbor/db/mirror-*.db"))
		s.checkLog(db)
		s.checkSeal(db)
		followed := must(db.Followed(s.Context(), s.bundle.ID()))(s)
		assert.Equal(s, must(db.Head(s.Context(), s.bundle.ID()))(s), followed.Head)
		require.NoError(s, s.roster().Channel.VerifyCheckpoint(followed))
	})
}

func TestSeat(t *testing.T) {
	eachSet(t, func(s set) {
		seat := s.bundle.Jury.Keys()[0]
		accepted := shelf.In(s.path("homes/seat/accepted/" + seat.Hex()))
		assert.Equal(s, s.bundle.Hash(), must(accepted.Get(s.bundle.ID()))(s).Hash())

		db := s.open(s.path("homes/seat/db/seat-" + seat.Hex() + ".db"))
		s.checkLog(db)
		only := func(bucket string) []byte {
			values := must(db.Values(s.Context(), bucket))(s)
			require.Len(s, values, 1, bucket)
			return values[0]
		}
		report := casefile.Document{Text: string(only("reports"))}
		assert.Equal(s, report.Hash(), must(casefile.ParseVote(only("votes")))(s).Report)
		assert.Equal(s, "The figure was a forecast.", must(casefile.ParseSubmission(casefile.Document{Text: string(only("submissions"))}))(s).Statement)

		consultation := decode[casefile.Consultation](s, only("consultations"))
		assert.Equal(s, []casefile.Consultation{consultation}, must(casefile.ParseReport(report))(s).Consultations)
		assert.Equal(s, consultation.Question.Statements, decode[[]jury.Statement](s, only("statements")))
		require.NoError(s, jury.Verify(consultation.Question, decode[jury.Answer](s, only("answers"))))
	})
}

var journalKey = crypto.ToECDSAUnsafe(crypto.Keccak256([]byte("throwaway")))

func TestRelayersJournal(t *testing.T) {
	eachSet(t, func(s set) {
		account := crypto.PubkeyToAddress(journalKey.PublicKey)
		attempts := must(s.open(s.path("homes/relayer/db/transactions.db")).Journal(s.bundle.ChainID, account).Load(s.Context()))(s)
		require.Len(s, attempts, 1)
		tx := attempts[0].Tx
		assert.Equal(s, "a test", attempts[0].Work)
		assert.EqualValues(s, 7, tx.Nonce())
		assert.Equal(s, account, must(types.Sender(types.LatestSignerForChainID(tx.ChainId()), tx))(s))
	})
}

func TestDelegatedWork(t *testing.T) {
	eachSet(t, func(s set) {
		db := s.open(s.path("homes/briefco/db/evidence.db"))
		first := func(pact common.Hash, query evidence.Query) evidence.Logged {
			entries := must(db.Entries(s.Context(), pact, query))(s).Entries
			require.NotEmpty(s, entries)
			return entries[0]
		}
		uses := evidence.UsesIn(first(s.bundle.ID(), evidence.Query{Run: "tin"}).Payload(evidence.Meta))
		require.Len(s, uses, 1)
		helper := must(s.home("briefco").Shelf.Get(uses[0].Pact))(s)
		assert.Equal(s, uses[0].Agent, must(rating.Parse(uses[0].Record))(s).ID)

		work := first(helper.ID(), evidence.Query{ID: uses[0].Receipt.ID})
		require.NoError(s, helper.Channel(helper.ID()).VerifyReceipt(uses[0].Receipt, work.ID))
		fault, _ := delegation.HearReport(helper, &evidence.Step{Meta: work.Payload(evidence.Meta)})
		assert.Nil(s, fault)

		review := first(helper.ID(), evidence.Query{Kind: evidence.KindReview})
		assert.Equal(s, "It took too long.", decode[delegation.Review](s, review.Payload(evidence.Value)).Reason)
	})
}

// checkHost reads what a host keeps beside the log.
func (s set) checkHost(db *store.Store) {
	s.checkLog(db)
	r, served := s.roster(), decode[evaluation.Score](s, s.read("score.json"))
	score := must(evaluation.Evaluator{Store: db}.Score(s.Context(), r, served.At))(s)
	assert.Equal(s, served.Score, score.Score)
	assert.Equal(s, served.Predicates, score.Predicates)
	assert.Len(s, score.Failures, 1)

	desk := renegotiation.Desk{Store: db, Now: func() time.Time { return served.At }}
	proposals := must(desk.Proposals(s.Context(), r))(s)
	require.Len(s, proposals, 1)
	assert.Equal(s, "Bonds are now covered too.", proposals[0].Reason)
	assert.Len(s, proposals[0].Signatures, 1)
	assert.JSONEq(s, string(s.read("amendment.bundle.json")), string(must(desk.Bundle(s.Context(), r, proposals[0].ID))(s).Bytes()))

	assert.Contains(s, must(db.Certifications(s.Context(), s.bundle.Roles[0].Agent.Ref().ID(), served.At))(s), "soc2")
}

// checkLog reads every row and entry, and the value of each kind of note.
func (s set) checkLog(db *store.Store) {
	backup := must(db.Backup(s.Context(), "test", filepath.Join(s.TempDir(), "backup")))(s)
	assert.Greater(s, backup.Entries, int64(10))

	channel, first := s.roster().Channel, map[evidence.Kind]evidence.Logged{}
	for _, entry := range must(db.Entries(s.Context(), s.bundle.ID(), evidence.Query{}))(s).Entries {
		assert.Equal(s, entry.ID, must(channel.Verify(entry.Entry))(s).ID)
		if _, found := first[entry.Header.Kind]; !found {
			first[entry.Header.Kind] = entry
		}
	}
	note := func(kind evidence.Kind) evidence.Note {
		require.Contains(s, first, kind)
		return evidence.Note{Kind: kind, Step: &evidence.Step{ID: first[kind].ID}, Value: first[kind].Payload(evidence.Value)}
	}
	assert.JSONEq(s, `"Oil doubled on Monday."`, string(first[evidence.KindWork].Payload(evidence.Output)))
	assert.JSONEq(s, `["Nordix Energy"]`, string(note(evidence.KindFact).Value))

	decision, ok := gate.ReadDecision(note(evidence.KindGate).Value)
	assert.True(s, ok)
	assert.Equal(s, gate.Deny, decision.Action)
	assert.Equal(s, "no_conflicts", decision.Predicate)

	halts := gate.Stoppages([]evidence.Note{note(evidence.KindDispute), note(evidence.KindRuling)})
	require.Len(s, halts, 1)
	assert.Equal(s, "The source is in doubt.", halts[0].Dispute.Reason)
	assert.Equal(s, &gate.Ruling{Format: 1, Halt: halts[0].ID, Order: gate.Proceed, Reason: "The source is sound."}, halts[0].Ruling)

	answers := evaluation.Answers{}
	answers.Hear(note(evidence.KindSample).Value)
	question := jury.Question{Kind: jury.Faithfulness, Source: "Oil rose 3% on Monday.", Output: "Oil doubled on Monday."}
	assert.Equal(s, evaluation.Answers{evaluation.KeyOf(question): 0}, answers)

	issuer, _ := rating.IssuerOf(s.bundle)
	assert.Len(s, issuer.History(s.bundle.Roles[0].Agent.Ref(), []evidence.Note{note(evidence.KindTrust)}), 1)

	handoff, ok := renegotiation.ReadHandoff(first[evidence.KindHandoff], evidence.Writer{Role: "researcher", Tenure: 1})
	assert.True(s, ok)
	assert.Equal(s, "Nothing is in flight.", handoff.Note)
	assert.Equal(s, "scope_change", decode[renegotiation.Note](s, note(evidence.KindTrigger).Value).Trigger)
	assert.True(s, decode[renegotiation.Turn](s, note(evidence.KindCondition).Value).Holds)
}

func (s set) checkSeal(db *store.Store) {
	entry, sealed, err := db.Seal(s.Context(), s.bundle.ID())
	require.NoError(s, err)
	require.True(s, sealed)
	assert.WithinDuration(s, entry.Header.Ended, decode[seal.Value](s, entry.Payload(evidence.Value)).PactEnd, 4*24*time.Hour)
}
