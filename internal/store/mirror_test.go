package store

import (
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/mod/sumdb/tlog"

	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
)

func shortLog(t *testing.T, output string) (entries []evidence.Entry, incident common.Hash) {
	author := fixture.NewAuthor(t)
	author.Fact("conflict_list", `[]`)
	incident = author.Work("researcher", "a", `"note"`)
	author.Work("sender", "a", output, incident)
	return author.Entries, incident
}

func TestExtendFollowsOnlyTheRoot(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		entries, _ := shortLog(t, `"true"`)
		forked, _ := shortLog(t, `"false"`)
		_, part := db.host(t, entries[:6])
		_, head := db.host(t, entries)
		_, forkedHead := db.host(t, forked)
		mirror := db.open(t)
		require.NoError(t, mirror.Extend(t.Context(), channel, nil, evidence.Head{}), "nothing is anchored")
		require.NoError(t, mirror.Extend(t.Context(), channel, entries[:6], part))

		garbled, swapped := slices.Clone(entries[6:]), slices.Clone(entries[6:])
		garbled[0].Signature = nil
		swapped[1].Payloads = forked[7].Payloads
		for name, test := range map[string]struct {
			entries []evidence.Entry
			want    error
		}{
			"fork":          {forked[6:], ErrFork},
			"garbled entry": {garbled, ErrFork},
			"wrong payload": {swapped, evidence.ErrPayload},
			"gap":           {entries[7:], evidence.ErrBeyondLog},
		} {
			err := mirror.Extend(t.Context(), channel, test.entries, head)
			require.ErrorIs(t, err, test.want, name)
			require.NotErrorIs(t, err, ErrInvalidLog, name)
			assert.Equal(t, part, headOf(t, mirror), name)
		}

		require.NoError(t, mirror.Extend(t.Context(), channel, entries[3:], head))
		assert.Equal(t, head, headOf(t, mirror))
		require.NoError(t, mirror.Extend(t.Context(), channel, entries[2:6], part))
		require.ErrorIs(t, mirror.Extend(t.Context(), channel, nil, forkedHead), ErrFork)
	})
}

func TestExtendRefusesInvalidLog(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		entries, _ := shortLog(t, `1`)
		grant, ungranted := entries[0], entries[6]
		grantID, err := grant.ID()
		require.NoError(t, err)
		for _, second := range []evidence.Entry{ungranted, grant} {
			id, err := second.ID()
			require.NoError(t, err)
			head := evidence.Head{Size: 2, Root: common.Hash(tlog.NodeHash(evidence.Leaf(grantID), evidence.Leaf(id)))}

			mirror := db.open(t)
			err = mirror.Extend(t.Context(), channel, []evidence.Entry{grant, second}, head)
			require.ErrorIs(t, err, ErrInvalidLog)
			require.ErrorContains(t, err, "entry 1: ")
			assert.Zero(t, headOf(t, mirror).Size)
		}
	})
}

func TestWithheldPayloadsCanBeFilled(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		entries, incident := shortLog(t, `"sent"`)
		forked, _ := shortLog(t, `"other"`)
		_, head := db.host(t, entries)
		stripped := slices.Clone(entries)
		stripped[5].Payloads, stripped[7].Payloads = nil, nil
		mirror := db.open(t)
		require.NoError(t, mirror.Extend(t.Context(), channel, stripped, head))

		expect := func(missing []int64, withheld ...bool) {
			t.Helper()
			got, err := mirror.Missing(t.Context(), channel.Pact, head.Size)
			require.NoError(t, err)
			assert.Equal(t, missing, got)
			run, err := mirror.Run(t.Context(), channel.Pact, incident, head.Size)
			require.NoError(t, err)
			for i, want := range withheld {
				assert.Equal(t, want, run.Steps[i].Withheld)
			}
		}
		expect([]int64{5, 7}, true, true)

		require.NoError(t, mirror.Fill(t.Context(), channel, entries[5:6]))
		expect([]int64{7}, false, true)

		stripped[7].Payloads = forked[7].Payloads
		require.ErrorIs(t, mirror.Fill(t.Context(), channel, stripped[7:]), evidence.ErrPayload)
		require.ErrorIs(t, mirror.Fill(t.Context(), channel, forked[7:]), evidence.ErrNoEntry)
		require.NoError(t, mirror.Fill(t.Context(), channel, entries))
		expect([]int64{}, false, false)
	})
}
