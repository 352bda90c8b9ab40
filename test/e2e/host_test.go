package e2e

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
)

// In week 16 the researcher and the summarizer are at fault. With an honest host they repay the
// operator all 5,000 of a claim on no_conflicts.

func (w *world) channel() evidence.Channel { return w.bundle.Channel(w.bundle.ID()) }

func (w *world) hosted() (entries []evidence.Entry) {
	page, err := w.net.Log.Entries(w.Context(), w.bundle.ID(), evidence.Query{})
	require.NoError(w, err)
	for _, logged := range page.Entries {
		entries = append(entries, logged.Entry)
	}
	return entries
}

// rehost replaces the host's log.
func (w *world) rehost(entries []evidence.Entry) {
	require.NoError(w, w.net.Log.Forget(w.Context(), w.channel()))
	_, err := w.net.Log.Append(w.Context(), w.channel(), entries, w.net.Chain.Clock())
	require.NoError(w, err)
}

// reordered swaps two grants, which makes another log of the same entries.
func reordered(entries []evidence.Entry) []evidence.Entry {
	entries[0], entries[1] = entries[1], entries[0]
	return entries
}

func isWorkOf(role string) func(evidence.Entry) bool {
	return func(e evidence.Entry) bool { return e.Header.Kind == evidence.KindWork && e.Header.Role == role }
}

func TestAHostThatWithholdsAPayloadPaysAndNoAgentDoes(t *testing.T) {
	w := newWorld(t, "week-16")
	entries := w.hosted()
	head, err := w.net.Log.Head(t.Context(), w.bundle.ID())
	require.NoError(t, err)
	// Without the researcher's note, all the fault would seem to be the summarizer's.
	entries[slices.IndexFunc(entries, isWorkOf("researcher"))].Payloads = nil
	require.NoError(t, w.net.Log.Forget(t.Context(), w.channel()))
	require.NoError(t, w.net.Log.Extend(t.Context(), w.channel(), entries, head))

	w.file("week-16", "no_conflicts")
	w.finish()
	w.assertBonds(change{counterparty: 5000}, change{operator: -5000})
}

func TestAHostThatServesAForkPaysAndNoAgentDoes(t *testing.T) {
	w := newWorld(t, "week-16")
	w.rehost(reordered(w.hosted()))
	w.file("week-16", "no_conflicts")
	w.finish()
	w.assertBonds(change{counterparty: 5000}, change{operator: -5000})
}

func TestAHostThatOmitsAReceiptedEntryPaysAndNoAgentDoes(t *testing.T) {
	for _, predicate := range []string{"no_conflicts", pact.EvidenceKept} {
		t.Run(predicate, func(t *testing.T) {
			w := newWorld(t, "week-16")
			entries := w.hosted()
			delivered := slices.IndexFunc(entries, isWorkOf("sender"))
			entryID, err := entries[delivered].ID()
			require.NoError(t, err)
			receipt, err := w.channel().SignReceipt(entryID, int64(delivered), w.net.Account(devnet.HostAccount).Sign)
			require.NoError(t, err)
			w.rewind(w.opened)
			w.rehost(entries[:delivered])
			require.NoError(t, w.net.Work(t.Context()))

			id := w.file("week-16", predicate)
			shown := []evidence.Receipted{{Entry: entries[delivered], Receipt: receipt}}
			submission, err := casefile.Submission{Case: id, Party: w.bond(counterparty).Owner, Entries: shown}.Encode()
			require.NoError(t, err)
			w.send(counterparty, chain.Escrow.PackAnswer(w.bundle.ID(), id, submission.Hash()))
			_, err = w.servers(counterparty).Submit(t.Context(), submission)
			require.NoError(t, err)
			w.finish()
			w.assertBonds(change{counterparty: 5000}, change{operator: -5000})
		})
	}
}
