package client_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/server"
	"github.com/surety/surety/internal/store"
)

func seatWith(t *testing.T, mirror *store.Store) *client.Client {
	s := server.New("Seat", channels)
	s.MountReads(mirror)
	return connect(t, serve(t, s), "seat")
}

// twoPages is a log whose first page ends at its large entry.
func twoPages(t *testing.T, last string) []evidence.Entry {
	author := fixture.NewAuthor(t)
	author.Work("researcher", "a", `"`+strings.Repeat("x", evidence.MaxPayloadBytes-2)+`"`)
	author.Work("researcher", "a", `"next"`)
	author.Work("researcher", "a", last)
	return author.Entries
}

func TestSyncTakesOnlyTheStatedLog(t *testing.T) {
	log := twoPages(t, `"true"`)
	source, forked, mirror := newStore(t, log...), newStore(t, twoPages(t, `"false"`)...), newStore(t)
	head := headOf(t, source)

	require.ErrorIs(t, seatWith(t, forked).Sync(t.Context(), mirror, head), store.ErrFork)
	require.ErrorIs(t, seatWith(t, newStore(t, log[:3]...)).Sync(t.Context(), mirror, head), evidence.ErrBeyondLog)
	require.ErrorIs(t, seatWith(t, newStore(t)).Sync(t.Context(), mirror, head), evidence.ErrBeyondLog)
	assert.Zero(t, headOf(t, mirror).Size)

	earlier, err := source.HeadAt(t.Context(), channel.Pact, 7)
	require.NoError(t, err)
	seat := seatWith(t, source)
	require.NoError(t, seat.Sync(t.Context(), mirror, earlier))
	assert.Equal(t, earlier, headOf(t, mirror))
	require.NoError(t, seat.Sync(t.Context(), mirror, head))
	require.NoError(t, seat.Sync(t.Context(), mirror, earlier))
	assert.Equal(t, head, headOf(t, mirror))
	require.ErrorIs(t, seat.Sync(t.Context(), mirror, headOf(t, forked)), store.ErrFork)
}

func TestSyncFillsFromAnotherSource(t *testing.T) {
	log := twoPages(t, `"last"`)
	whole, withholding, mirror := newStore(t, log...), newStore(t), newStore(t)
	head, stripped := headOf(t, whole), slices.Clone(log)
	stripped[5].Payloads, stripped[7].Payloads = nil, nil
	require.NoError(t, withholding.Extend(t.Context(), channel, stripped, head))

	for _, step := range []struct {
		source  *store.Store
		missing []int64
	}{{withholding, []int64{5, 7}}, {withholding, []int64{5, 7}}, {whole, []int64{}}} {
		require.NoError(t, seatWith(t, step.source).Sync(t.Context(), mirror, head))
		missing, err := mirror.Missing(t.Context(), channel.Pact, head.Size)
		require.NoError(t, err)
		assert.Equal(t, step.missing, missing)
	}
}
