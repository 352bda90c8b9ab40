package juror_test

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/juror"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/pact/pacttest"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/verdict"
	"github.com/surety/surety/jury"
)

const (
	upheld   = bindings.OutcomeUpheld
	rejected = bindings.OutcomeRejected
)

// hosted is the log of one run, of which only a part may be anchored. Its entries are a fact, a
// note, a summary and a delivery, after a grant for each role.
type hosted struct {
	*testing.T
	juror.Basis
	db      *store.Store
	entries []evidence.Receipted
}

const note, summary, delivery = 6, 7, 8

func newHosted(t *testing.T, delivered string) *hosted {
	return newHostedUnder(t, pacttest.Example(t), delivered)
}

func newHostedUnder(t *testing.T, bundle *pact.Bundle, delivered string) *hosted {
	channel := bundle.Channel(bundle.ID())
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "log.db"))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, db.Close()) })

	h := &hosted{T: t, db: db}
	add := func(header evidence.Header, payloads map[string]evidence.Payload, signer string) common.Hash {
		entry, err := channel.Sign(header, payloads, fixture.Signer(signer))
		require.NoError(t, err)
		logged, err := db.Append(t.Context(), channel, []evidence.Entry{entry}, fixture.Start)
		require.NoError(t, err)
		receipt, err := channel.SignReceipt(logged[0].ID, logged[0].Index, fixture.Signer("host"))
		require.NoError(t, err)
		h.entries = append(h.entries, evidence.Receipted{Entry: entry, Receipt: receipt})
		return receipt.ID
	}
	for i, owner := range []string{"briefco", "harbor-wealth", "acme", "brevity", "courier"} {
		w := channel.Writers[i]
		add(evidence.Header{Kind: evidence.KindGrant, Role: w.Role, Tenure: w.Tenure, Key: fixture.Address(w.Role + "/log")}, nil, owner)
	}
	fact := add(evidence.Header{Kind: evidence.KindFact, Role: "counterparty", Name: "conflict_list", Seq: 1, Started: fixture.Start, Ended: fixture.Start},
		map[string]evidence.Payload{evidence.Value: {JSON: `["NRDX"]`}}, "counterparty/log")
	var consumes []common.Hash
	for _, w := range channel.Writers[2:] {
		consumes = []common.Hash{add(evidence.Header{
			Kind: evidence.KindWork, Role: w.Role, Tenure: w.Tenure, Seq: 1, Run: "r", Consumes: consumes,
			Started: fixture.Start, Ended: fixture.Start, Facts: map[string]common.Hash{"conflict_list": fact},
		}, map[string]evidence.Payload{evidence.Output: {JSON: delivered}}, w.Role+"/log")}
	}
	h.Basis = juror.Basis{
		Bundle: bundle, Closed: fixture.Start.Add(49 * time.Hour), Liable: []uint16{1, 2, 3},
		Filing: chain.Filing{
			ID: common.Hash{9}, Pact: bundle.ID(), Incident: h.entries[note].Receipt.ID,
			IncidentTime: fixture.Start, FiledAt: fixture.Start.Add(time.Hour),
		},
	}
	return h
}

func (h *hosted) anchor(size int64) { h.Anchors = []chain.Anchor{{Size: size, Time: fixture.Start}} }

func (h *hosted) submit(by string, before time.Duration, s casefile.Submission) {
	document, err := s.Encode()
	require.NoError(h, err)
	h.Noted = append(h.Noted, juror.Noted{Document: document, Submission: chain.Submission{Party: fixture.Address(by), NotedAt: h.Closed.Add(-before)}})
}

func (h *hosted) show(before time.Duration, entries ...evidence.Receipted) {
	h.submit("harbor-wealth", before, casefile.Submission{Case: h.Filing.ID, Party: fixture.Address("harbor-wealth"), Entries: entries})
}

func (h *hosted) record(kind bindings.CaseKind, predicate string) verdict.Record {
	h.Kind, h.Filing.Predicate = kind, predicate
	record, err := h.Record(h.Context(), h.db, false)
	require.NoError(h, err)
	return record
}

// assertOutcomes checks a claim on no_conflicts, one on evidence_kept, and the first one's clawback.
func (h *hosted) assertOutcomes(want ...bindings.Outcome) {
	h.Helper()
	assert.Equal(h, want, []bindings.Outcome{
		verdict.Decide(h.record(bindings.KindClaim, "no_conflicts"), nil).Outcome,
		verdict.Decide(h.record(bindings.KindClaim, pact.EvidenceKept), nil).Outcome,
		verdict.Decide(h.record(bindings.KindClawback, "no_conflicts"), nil).Outcome,
	})
}

func TestTheRecordEndsAtItsAnchor(t *testing.T) {
	h := newHosted(t, `"NRDX"`)
	h.anchor(delivery + 1)
	h.assertOutcomes(upheld, rejected, upheld)
	h.anchor(delivery)
	h.assertOutcomes(rejected, rejected, rejected)
}

func TestAReceiptedEntryCountsAgainstTheOperatorAlone(t *testing.T) {
	h := newHosted(t, `"NRDX"`)
	h.anchor(delivery)
	h.show(time.Second, h.entries[delivery])
	h.assertOutcomes(upheld, rejected, rejected)

	h.Noted = nil
	h.show(time.Hour, h.entries[delivery])
	h.assertOutcomes(upheld, upheld, rejected)
}

func TestAHostThatNeverAnchorsIsJudgedOnItsReceipts(t *testing.T) {
	h := newHosted(t, `"fine"`)
	h.show(time.Hour, h.entries...)
	h.assertOutcomes(rejected, upheld, rejected)

	h.Filing.Incident = h.entries[summary].Receipt.ID
	h.assertOutcomes(rejected, rejected, rejected)
}

func TestAClaimantCannotMakeEvidenceMissing(t *testing.T) {
	h := newHosted(t, `"fine"`)
	h.anchor(summary)
	h.show(time.Second, h.entries[delivery]) // at the last moment, and without what it consumed

	stripped, forged := h.entries[summary], h.entries[summary]
	stripped.Entry.Payloads = nil
	forged.Receipt.Index = 0
	h.show(time.Hour, stripped, forged)
	h.assertOutcomes(rejected, rejected, rejected)
}

func TestSeatsReadEachPartysOwnLatestStatement(t *testing.T) {
	h := newHosted(t, `"fine"`)
	h.Pledges = []chain.Pledge{{Owner: fixture.Address("briefco")}, {Tenure: 1, Role: "researcher", Owner: fixture.Address("acme")}}
	say := func(by, as, text string, id common.Hash) {
		h.submit(by, time.Hour, casefile.Submission{Case: id, Party: fixture.Address(as), Statement: text})
	}
	say("acme", "acme", "first", h.Filing.ID)
	say("briefco", "briefco", "ours", h.Filing.ID)
	say("acme", "acme", "second", h.Filing.ID)
	say("acme", "briefco", "in another's name", h.Filing.ID)
	say("acme", "acme", "in another case", common.Hash{1})
	assert.Equal(t, []jury.Statement{{Party: "operator", Text: "ours"}, {Party: "researcher", Text: "second"}},
		h.record(bindings.KindClaim, "faithful").Statements)
}
