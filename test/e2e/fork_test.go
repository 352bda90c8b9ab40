package e2e

import (
	"encoding/json"
	"errors"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/mirror"
	"github.com/surety/surety/internal/proof"
)

// forkOf requires that the mirror proves a fork to someone who has only the file.
func forkOf(t *testing.T, m *mirror.Mirror, receipts ...evidence.Receipted) proof.Fork {
	t.Helper()
	_, err := m.Step(t.Context(), receipts)
	fork, forked := errors.AsType[*mirror.ForkError](err)
	require.True(t, forked, err)
	saved, err := json.Marshal(fork.Proof)
	require.NoError(t, err)
	file, err := proof.Parse(saved)
	require.NoError(t, err)
	_, err = file.Check()
	require.NoError(t, err)
	return *file.Fork
}

func TestAMirrorProvesAForkAndKeepsItsCopy(t *testing.T) {
	w := newPoliteWorld(t, nil)
	w.anchoredReply("a", "kind")
	anchored := w.hosted()
	dropped, err := w.reply("b", "rude")
	require.NoError(t, err)
	m := w.mirror(counterparty, "")
	before, err := m.Step(t.Context(), []evidence.Receipted{dropped})
	require.NoError(t, err)
	require.Equal(t, before.Anchored+1, before.Size)

	w.rehost(anchored)
	_, err = m.Step(t.Context(), nil)
	require.ErrorContains(t, err, "the host has lost entries")

	for _, run := range []string{"as long", "longer"} {
		_, err = w.reply(run, "kind")
		require.NoError(t, err)
		fork := forkOf(t, m)
		assert.Equal(t, before.Head, fork.First.Checkpoint.Head, run)
		assert.NotNil(t, fork.Second.Checkpoint, run)
	}
	assert.Equal(t, dropped.Receipt, *forkOf(t, w.mirror(counterparty, ""), dropped).First.Receipt)

	require.NoError(t, w.net.Work(t.Context()))
	assert.NotNil(t, forkOf(t, m).Second.Anchor)
	after, err := m.Store.Head(t.Context(), w.bundle.ID())
	require.NoError(t, err)
	assert.Equal(t, before.Head, after)

	served := httptest.NewServer(m.Handler())
	defer served.Close()
	page, err := w.connect(w.bundle, served.URL, w.net.Account("seat-a").Sign).Page(t.Context(), evidence.Query{Run: "b"})
	require.NoError(t, err)
	assert.Equal(t, dropped.Entry.Payloads, page.Entries[0].Payloads)
}
