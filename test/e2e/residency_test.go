package e2e

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/mirror"
	"github.com/surety/surety/internal/pact"
)

// inputStaysInEurope puts seat a in America, and every other server in Europe.
func inputStaysInEurope(d *pact.Draft) {
	d.Evidence.Region, d.Evidence.Residency = "eu", map[string][]string{evidence.Input: {"eu"}}
	d.Parties.Auditors = []pact.Party{{Label: "auditor"}}
	for _, seats := range [][]pact.Seat{d.Jury.Seats, d.Jury.Appeal.Seats} {
		for i := range seats {
			seats[i].Region = "eu"
		}
	}
	d.Jury.Seats[0].Region = "us"
}

func (w *world) withhold(payload string) {
	entries := w.hosted()
	head, err := w.net.Log.Head(w.Context(), w.bundle.ID())
	require.NoError(w, err)
	for _, entry := range entries {
		delete(entry.Payloads, payload)
	}
	require.NoError(w, w.net.Log.Forget(w.Context(), w.channel()))
	require.NoError(w, w.net.Log.Extend(w.Context(), w.channel(), entries, head))
}

func TestASeatAbstainsOverWhatItMayNotHave(t *testing.T) {
	w := newPoliteWorld(t, inputStaysInEurope)
	shown := w.anchoredReply("a", "kind")
	for reader, gets := range map[string]bool{counterparty: true, "seat-b": true, "seat-a": false, "auditor": false} {
		page, err := w.hostAs(reader).Page(t.Context(), evidence.Query{Kind: evidence.KindWork})
		require.NoError(t, err)
		assert.Equal(t, gets, page.Entries[0].Payload(evidence.Input) != nil, reader)
		assert.NotNil(t, page.Entries[0].Payload(evidence.Output), reader)
	}

	id := w.file("a", "polite")
	w.file("a", pact.EvidenceKept)
	w.file("a", pact.EvidenceTimely)
	submission, err := casefile.Submission{Case: id, Party: w.bond(counterparty).Owner, Entries: []evidence.Receipted{shown}}.Encode()
	require.NoError(t, err)
	w.send(counterparty, chain.Escrow.PackAnswer(w.bundle.ID(), id, submission.Hash()))
	took, err := w.servers(counterparty).Submit(t.Context(), submission)
	assert.Equal(t, 5, took)
	require.ErrorIs(t, err, evidence.ErrResidency)
	america := w.connect(w.bundle, w.bundle.Jury.Seats[0].URL, w.net.Account(counterparty).Sign)
	require.ErrorIs(t, america.Do(t.Context(), http.MethodPost, "/submissions", submission, nil), evidence.ErrResidency)
	_, err = w.servers("seat-a").Submission(t.Context(), submission.Hash())
	require.ErrorIs(t, err, evidence.ErrResidency)

	hearing := w.until(id, bindings.KindClaim, bindings.PhaseAnswer).Hearing()
	w.finish()
	rejected := []bindings.Outcome{bindings.OutcomeRejected, bindings.OutcomeRejected, bindings.OutcomeRejected}
	assert.Equal(t, map[string][]bindings.Outcome{"a": rejected[:1], "b": rejected, "c": rejected}, w.votes)
	assert.EqualValues(t, 1, w.payloadsIn(w.seatStore("seat-a")))
	assert.EqualValues(t, 2, w.payloadsIn(w.seatStore("seat-b")))

	votes, err := w.servers(counterparty).Votes(t.Context(), hearing)
	require.NoError(t, err)
	_, err = w.servers(counterparty).Report(t.Context(), votes[0].Seat, votes[0].Report)
	require.NoError(t, err)
	_, err = w.servers("seat-a").Report(t.Context(), votes[0].Seat, votes[0].Report)
	assert.ErrorIs(t, err, evidence.ErrResidency)
}

func TestResidencyExcusesNoWithholding(t *testing.T) {
	for payload, americaVotes := range map[string]bool{evidence.Output: true, evidence.Input: false} {
		t.Run(payload, func(t *testing.T) {
			w := newPoliteWorld(t, inputStaysInEurope)
			w.anchoredReply("a", "kind")
			w.withhold(payload)
			w.file("a", "polite")
			w.file("a", pact.EvidenceKept)
			w.finish()
			upheld := []bindings.Outcome{bindings.OutcomeUpheld, bindings.OutcomeUpheld}
			want := map[string][]bindings.Outcome{"b": upheld, "c": upheld}
			if americaVotes {
				want["a"] = upheld
			}
			assert.Equal(t, want, w.votes)
		})
	}
}

func TestASeatThatMayNotHaveAPayloadCannotConfirmThatItIsMissing(t *testing.T) {
	w := newPoliteWorld(t, inputStaysInEurope)
	w.anchoredReply("a", "kind")
	w.setDown(true, "seat-b", "seat-c", "appeal-a", "appeal-b", "appeal-c")
	w.until(w.file("a", "polite"), bindings.KindClaim, bindings.PhaseVote)
	require.NoError(t, w.net.Work(t.Context()))

	// Seat b is cut off from all but seat a, which has the whole log less its inputs.
	w.setDown(true, devnet.HostAccount)
	w.setDown(false, "seat-b")
	w.finish()
	assert.EqualValues(t, 1, w.payloadsIn(w.seatStore("seat-b")))
	assert.Empty(t, w.votes)
}

func TestAMirrorKeepsOnlyWhatMayBeInItsRegion(t *testing.T) {
	w := newPoliteWorld(t, inputStaysInEurope)
	w.anchoredReply("a", "kind")
	for region, want := range map[string]int64{"eu": 2, "us": 1, "": 1} {
		m := w.mirror(counterparty, region)
		_, err := m.Step(t.Context(), nil)
		require.NoError(t, err)
		assert.Equal(t, want, w.payloadsIn(m.Store), region)
	}
	_, err := w.mirror("seat-b", "us").Step(t.Context(), nil)
	assert.ErrorIs(t, err, mirror.ErrMisplaced)
}
