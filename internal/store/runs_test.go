package store

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
)

func TestRunsEndAtClosingOrMaxRun(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		author := fixture.NewAuthor(t)
		first := author.Work("researcher", "a", `1`)
		author.Close("a")
		second := author.Work("researcher", "a", `2`)
		late := fixture.Start.Add(channel.MaxRun)
		author.Add(evidence.Header{Kind: evidence.KindWork, Role: "sender", Run: "a", Started: late.Add(-1)}, nil)
		third := author.Add(evidence.Header{Kind: evidence.KindWork, Role: "sender", Run: "a", Started: late}, nil)
		s, head := db.host(t, author.Entries)

		runs, err := s.Runs(t.Context(), channel.Pact, head.Size)
		require.NoError(t, err)
		assert.Equal(t, []evidence.RunSummary{
			{Name: "a", Incident: first, Index: 5, Began: fixture.Start, Closed: true},
			{Name: "a", Incident: second, Index: 7, Began: fixture.Start},
			{Name: "a", Incident: third, Index: 9, Began: late},
		}, runs)

		run, err := s.Run(t.Context(), channel.Pact, second, head.Size)
		require.NoError(t, err)
		assert.Len(t, run.Steps, 2)

		run, err = s.Run(t.Context(), channel.Pact, second, 8)
		require.NoError(t, err)
		assert.Len(t, run.Steps, 1, "the other step is past that size")

		run, err = s.Run(t.Context(), channel.Pact, first, 6)
		require.NoError(t, err)
		assert.False(t, run.Closed, "the closing is past that size")
		_, err = s.Run(t.Context(), channel.Pact, second, 7)
		require.ErrorIs(t, err, evidence.ErrNoRun)
		_, err = s.Run(t.Context(), channel.Pact, second, head.Size+1)
		require.ErrorIs(t, err, evidence.ErrBeyondLog)
	})
}

func TestRunLinksLineageAndFacts(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		author := fixture.NewAuthor(t)
		author.Fact("conflict_list", `["old"]`)
		source := author.Work("researcher", "earliest", `"source"`)
		note := author.Work("researcher", "earlier", `"note"`, source)
		author.Fact("conflict_list", `["new"]`)
		brief := author.Work("summarizer", "now", `"brief"`, note)
		for range evidence.MaxPage {
			author.Work("sender", "now", `"sent"`, brief, note)
		}
		s, head := db.host(t, author.Entries)

		run, err := s.Run(t.Context(), channel.Pact, brief, head.Size)
		require.NoError(t, err)
		require.Len(t, run.Steps, evidence.MaxPage+1)
		last := run.Steps[evidence.MaxPage]
		var story []string
		for _, step := range last.Lineage() {
			story = append(story, string(step.Output)+string(step.Facts["conflict_list"]))
		}
		assert.Equal(t, []string{`"source"["old"]`, `"note"["old"]`, `"brief"["new"]`, `"sent"["new"]`}, story)
		assert.Equal(t, note, last.Consumes[0].ID, "in log order")
		assert.Same(t, run.Steps[0], last.Consumes[1])
		assert.EqualValues(t, 3, last.Tenure)
		assert.Nil(t, last.Input)
		assert.False(t, last.Withheld)
		assert.Equal(t, reflect.ValueOf(run.Steps[0].Facts).Pointer(), reflect.ValueOf(last.Facts).Pointer())
	})
}
