package store

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
)

func TestTheLastGrantStands(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		s, agent, hour := db.open(t), common.Hash{1}, now.Add(time.Hour)
		require.NoError(t, s.Certify(t.Context(), agent, "kept", now, hour))
		require.NoError(t, s.Certify(t.Context(), common.Hash{2}, "another's", now, hour))
		require.NoError(t, s.Certify(t.Context(), agent, "revoked", now, hour))
		require.NoError(t, s.Certify(t.Context(), agent, "revoked", now.Add(1), now))
		require.NoError(t, s.Certify(t.Context(), agent, "revoked", now, hour), "the first grant, sent again")

		held, err := s.Certifications(t.Context(), agent, now)
		require.NoError(t, err)
		assert.Equal(t, map[string]time.Time{"kept": hour}, held)
	})
}

func TestWhatTrustReadsOfALog(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		author := fixture.NewAuthor(t)
		role := channel.Writers[len(channel.Writers)-1].Role
		for _, run := range []string{"a", "b", "c", "b"} {
			author.Work(role, run, `"x"`)
		}
		s, head := db.host(t, author.Entries)
		for i, value := range []string{"1", "2", "3"} {
			at := now.Add(time.Duration(i-2) * time.Hour)
			header := evidence.Header{Kind: evidence.KindTrust, Role: evidence.RoleHost, Name: role, Started: at, Ended: at}
			note, err := channel.Sign(header, evidence.Salted(map[string]json.RawMessage{evidence.Value: []byte(value)}), fixture.Signer("host"))
			require.NoError(t, err)
			_, err = s.Append(t.Context(), channel, []evidence.Entry{note}, now)
			require.NoError(t, err)
		}

		notes, err := s.TrustNotes(t.Context(), channel.Pact, now.Add(-time.Hour), head.Size+2)
		require.NoError(t, err)
		require.Len(t, notes, 1)
		assert.Equal(t, []any{head.Size + 1, "2"}, []any{notes[0].Index, string(notes[0].Value)})

		runs, err := s.LatestRuns(t.Context(), channel.Pact, head.Size, 2)
		require.NoError(t, err)
		require.Len(t, runs, 2)
		assert.Equal(t, "bc", runs[0].Name+runs[1].Name)
		for run, want := range map[string]bool{"b": true, "c": false} {
			grew, err := s.RunHasEntries(t.Context(), channel.Pact, run, head.Size-1, head.Size)
			require.NoError(t, err)
			assert.Equal(t, want, grew, run)
		}
	})
}
