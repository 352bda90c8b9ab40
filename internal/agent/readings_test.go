package agent_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/agent"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/spool"
)

func TestAnAgentThatReadsApartNeitherLendsNorBorrowsAReading(t *testing.T) {
	w := newWorld(t)
	h := w.Home("researcher")
	sharing, apart := w.Open(agent.Config{Home: h}), w.Open(agent.Config{Home: h, ReadsApart: true})
	for _, turn := range []struct {
		word          string
		reader, other *agent.Agent
	}{{"gold", sharing, apart}, {"oil", apart, sharing}} {
		w.Ban(turn.word)
		_, err := turn.reader.Facts(t.Context(), agent.Target{})
		require.NoError(t, err)
		logAs(t, turn.reader, spool.Logged, step("r", "read"))
		_, err = turn.other.Log(t.Context(), step("r", "unread"))
		require.ErrorIs(t, err, evidence.ErrOutdatedFacts)
	}

	w.SetAway(true)
	last, err := apart.Facts(t.Context(), agent.Target{})
	require.NoError(t, err)
	assert.True(t, last.Stale)
	assert.JSONEq(t, `["oil"]`, string(last.Values["banned"]))
}
