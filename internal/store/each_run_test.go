package store

import (
	"fmt"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
)

func TestEachRunGivesTheRunsOfATimeAsRunDoes(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		author, from, until := fixture.NewAuthor(t), fixture.Start, fixture.Start.Add(time.Hour)
		work := func(run string, started time.Time, consumes ...common.Hash) common.Hash {
			return author.Add(evidence.Header{Kind: evidence.KindWork, Role: "sender", Run: run, Started: started, Consumes: consumes}, nil)
		}
		early := work("early", from.Add(-1))
		first, second := work("first", from, early), work("second", until.Add(-1))
		work("first", until, first, second)
		work("second", until, work("late", until))
		author.Close("first")
		want := []common.Hash{first, second, work("first", from)}
		for i := range evidence.MaxPage {
			want = append(want, work(fmt.Sprint(i), from))
		}
		s, head := db.host(t, author.Entries)

		var got []common.Hash
		var runs []*evidence.Run
		require.NoError(t, s.EachRun(t.Context(), channel.Pact, head.Size-1, from, until, func(run *evidence.Run) error {
			got, runs = append(got, run.Incident), append(runs, run)
			return nil
		}))
		assert.Equal(t, want[:len(want)-1], got, "the last is past that size")
		for _, run := range runs[:3] {
			alone, err := s.Run(t.Context(), channel.Pact, run.Incident, head.Size-1)
			require.NoError(t, err)
			assert.Equal(t, alone, run)
		}
		assert.Same(t, runs[0].Steps[1].Consumes[1], runs[1].Steps[0], "an entry that two runs reach is read once")
	})
}

func TestRunsUnderOneNameKeepTheirOwnSamples(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		author := fixture.NewAuthor(t)
		sample := func(incident common.Hash) common.Hash {
			header := evidence.Header{
				Kind: evidence.KindSample, Role: evidence.RoleHost, Run: "a", Consumes: []common.Hash{incident}, Started: fixture.Start, Ended: fixture.Start,
			}
			entry, err := channel.Sign(header, map[string]evidence.Payload{evidence.Value: {Salt: common.Hash{byte(len(author.Entries))}, JSON: `1`}}, fixture.Signer("host"))
			require.NoError(t, err)
			id, err := entry.ID()
			require.NoError(t, err)
			author.Entries = append(author.Entries, entry)
			return id
		}
		first := author.Work("sender", "a", `1`)
		firstNotes := []common.Hash{sample(first)}
		author.Close("a")
		second := author.Work("sender", "a", `2`)
		secondNotes, firstNotes := []common.Hash{sample(second)}, append(firstNotes, sample(first))
		s, head := db.host(t, author.Entries)

		for incident, want := range map[common.Hash][]common.Hash{first: firstNotes, second: secondNotes} {
			run, err := s.Run(t.Context(), channel.Pact, incident, head.Size)
			require.NoError(t, err)
			assert.Len(t, run.Steps, 1)
			var got []common.Hash
			for _, note := range run.Notes {
				got = append(got, note.ID)
			}
			assert.Equal(t, want, got)
		}
	})
}
