package agent_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/agent"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/spool"
)

func TestCheckDisputeAndQuery(t *testing.T) {
	w := newWorld(t)
	researcher, sender := w.Agent("researcher"), w.Agent("sender")
	note := logAs(t, researcher, spool.Logged, step("r", "note"))
	check := func(output, consumes string) (agent.Decision, error) {
		return sender.Check(t.Context(), agent.Draft{Work: step("r", output, consumes).Work, Stage: pact.Midflight})
	}
	w.Ban("gold")
	_, err := check("oil", note.ID)
	require.ErrorIs(t, err, evidence.ErrOutdatedFacts, "what is allowed can be logged")
	_, err = sender.Facts(t.Context(), agent.Target{})
	require.NoError(t, err)
	allowed, err := check("oil", note.ID)
	require.NoError(t, err)
	assert.Equal(t, gate.Allow, allowed.Action)
	denied, err := check("gold", note.ID)
	require.NoError(t, err)
	assert.Equal(t, []any{gate.Deny, "nothing_banned"}, []any{denied.Action, denied.Predicate})
	_, err = check("oil", "researcher/unsent")
	require.ErrorIs(t, err, agent.ErrNotLogged)

	w.SetAway(true)
	closed, err := check("oil", note.ID)
	require.ErrorIs(t, err, agent.ErrAway)
	assert.Empty(t, closed.Action)
	w.SetAway(false)

	halt, err := sender.Dispute(t.Context(), agent.Dispute{Run: "r", Reason: "It has no source.", Step: note.ID})
	require.NoError(t, err)
	halted, err := check("oil", note.ID)
	require.NoError(t, err)
	assert.Equal(t, []any{gate.Halt, halt.Entry}, []any{halted.Action, halted.HaltedBy})

	page, err := sender.Query(t.Context(), agent.Query{ID: note.ID})
	require.NoError(t, err)
	require.Len(t, page.Entries, 1)
	assert.Equal(t, []any{note.Entry, note.ID, `"note"`}, []any{page.Entries[0].Entry, page.Entries[0].Step, string(page.Entries[0].Output)})
	page, err = researcher.Query(t.Context(), agent.Query{Run: "r", Kind: "dispute"})
	require.NoError(t, err)
	require.Len(t, page.Entries, 1)
	assert.Contains(t, string(page.Entries[0].Value), note.Entry.Hex())
}
