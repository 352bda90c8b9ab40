package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	// peerClaim is a disputed assertion in UMA's oracle with its own judge, measured in the same way.
	peerClaim = 466_845

	// tolerance is the gas by which a path may differ for no change in its work. Other bytecode
	// means other addresses and signatures, and each zero byte in those saves 12.
	tolerance = 250
)

func TestGas(t *testing.T) {
	r, err := measure(t.Context())
	require.NoError(t, err)

	t.Run("the last line meets the targets", func(t *testing.T) {
		var out strings.Builder
		require.NoError(t, r.print(&out))
		lines := strings.Split(strings.TrimSpace(out.String()), "\n")
		var last struct{ ClaimToPaid, ClawbackOfThree uint64 }
		require.NoError(t, json.Unmarshal([]byte(lines[len(lines)-1]), &last))
		assert.Equal(t, r.Steady.claimToPaid(), last.ClaimToPaid)
		assert.Equal(t, r.Steady.Clawback.total(), last.ClawbackOfThree)
		assert.LessOrEqual(t, last.ClaimToPaid, uint64(claimTarget))
		assert.LessOrEqual(t, last.ClawbackOfThree, uint64(clawbackTarget))
		assert.Less(t, r.FromWallet.claimToPaid(), uint64(peerClaim))
	})

	t.Run("past cases cost nothing", func(t *testing.T) {
		assertSameCost(t, r.Steady, r.AfterMany, "after many cases")
	})

	t.Run("cost is linear in the roles", func(t *testing.T) {
		total := func(roles int) uint64 {
			return r.ByRoles[roles].claimToPaid() + r.ByRoles[roles].Clawback.total()
		}
		// Eight weights share a slot, so steps of eight roles are like for like.
		assert.InEpsilon(t, total(12)-total(4), total(16)-total(8), 0.01)
	})

	t.Run("the snapshot is current", func(t *testing.T) {
		data, err := os.ReadFile("snapshot.json")
		require.NoError(t, err)
		var kept report
		require.NoError(t, json.Unmarshal(data, &kept))
		require.Equal(t, snapshotFormat, kept.Format)

		const advice = "if the change is meant, run `make gas-snapshot`"
		assertSameCost(t, kept.First, r.First, advice)
		assertSameCost(t, kept.Steady, r.Steady, advice)
		assertSameCost(t, kept.FromWallet, r.FromWallet, advice)
		assertSameCost(t, kept.AfterMany, r.AfterMany, advice)
		for _, roles := range roleCounts {
			assertSameCost(t, kept.ByRoles[roles], r.ByRoles[roles], advice)
		}
	})
}

func assertSameCost(t *testing.T, want, got lifecycle, note string) {
	t.Helper()
	assert.InDelta(t, want.claimToPaid(), got.claimToPaid(), tolerance, note)
	assert.InDelta(t, want.Clawback.total(), got.Clawback.total(), tolerance, note)
}
