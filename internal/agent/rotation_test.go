package agent_test

import (
	"testing"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/agent"
	"github.com/surety/surety/internal/spool"
)

func TestAStepWaitsOutARotation(t *testing.T) {
	w := newWorld(t)
	h, id := w.Home("researcher"), w.Bundle.ID()
	tenure, owner := w.Tenure("researcher")
	old, err := h.LoggingKey(id, tenure)
	require.NoError(t, err)
	next, err := h.NextLoggingKey(id, tenure)
	require.NoError(t, err)
	_, err = w.Host().Writer(tenure, next).Replace(t.Context(), crypto.PubkeyToAddress(old.PublicKey), owner.Sign)
	require.NoError(t, err)

	// The host has revoked the old key, and the home has yet to take up the new one.
	a := w.Open(agent.Config{Home: h})
	logAs(t, a, spool.Spooled, step("r", "meanwhile"))
	require.NoError(t, h.PromoteLoggingKey(id, tenure))
	flush(t, a)
	assert.Equal(t, []string{"meanwhile"}, outputs(w))
}
