package store

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
)

func TestTheStretchesOfRunsWithOneName(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		author := fixture.NewAuthor(t)
		began := int64(len(author.Entries))
		first := author.Work("sender", "r", `"a"`)
		author.Close("r")
		author.Work("sender", "other", `"between"`)
		second := author.Work("sender", "r", `"b"`, first)
		author.Work("sender", "r", `"c"`)
		s, head := db.host(t, author.Entries)

		run, err := s.Run(t.Context(), channel.Pact, second, head.Size)
		require.NoError(t, err)
		stretches, err := s.Stretches(t.Context(), channel.Pact, evidence.LineageOf(run.Steps), head.Size)
		require.NoError(t, err)
		assert.Equal(t, []Stretch{{"r", 0, began + 3}, {"r", began + 2, head.Size}}, stretches)
		decisions, err := s.Decisions(t.Context(), channel.Pact, stretches)
		require.NoError(t, err)
		assert.Empty(t, decisions, "work is none")

		for size, want := range map[int64]*evidence.RunSummary{
			began:     nil,
			began + 1: {Name: "r", Incident: first, Index: began, Began: fixture.Start},
			began + 3: {Name: "r", Incident: first, Index: began, Began: fixture.Start, Closed: true},
			began + 4: {Name: "r", Incident: second, Index: began + 3, Began: fixture.Start},
		} {
			latest, err := s.LatestRunWithin(t.Context(), channel.Pact, "r", size)
			require.NoError(t, err)
			assert.Equal(t, want, latest, size)
		}
	})
}
