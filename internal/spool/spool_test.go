package spool

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
)

func work(n byte) Step {
	return Step{Writer: Writer{Role: "agent"}, Ref: common.Hash{n}, Kind: evidence.KindWork, Run: "r", Content: &Content{Output: []byte(`"<a>"`)}}
}

func open(t *testing.T, path string) *Spool {
	s, err := Open(t.Context(), path, 1000)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, s.Close()) })
	return s
}

func TestTheFileIsPrivateAndALaterFormatIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "spool.db")
	_, err := open(t, path).db.ExecContext(t.Context(), `PRAGMA user_version = 2`)
	require.NoError(t, err)
	info, err := os.Stat(path)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode())
	_, err = Open(t.Context(), path, 1000)
	require.ErrorContains(t, err, "it has format 2")
}

func TestStepsPastTheLimitLeaveNothingBehind(t *testing.T) {
	s := open(t, filepath.Join(t.TempDir(), "spool.db"))
	_, err := s.Add(t.Context(), []Step{work(1), work(2), work(3), work(4), work(5), work(6), work(7)})
	require.ErrorIs(t, err, ErrFull)
	totals, err := s.Totals(t.Context())
	require.NoError(t, err)
	assert.Equal(t, Totals{Limit: 1000}, totals)
}

func TestALoggedStepStaysLogged(t *testing.T) {
	s := open(t, filepath.Join(t.TempDir(), "spool.db"))
	_, err := s.Add(t.Context(), []Step{work(1)})
	require.NoError(t, err)
	due, err := s.Due(t.Context(), work(1).Writer, 0, time.Now())
	require.NoError(t, err)
	require.Len(t, due, 1)
	assert.Equal(t, `"<a>"`, string(due[0].Output))

	// Two processes may each have sent it, and heard different things.
	for _, due[0].State = range []State{Refused, Logged, Refused, Spooled} {
		require.NoError(t, s.Settle(t.Context(), due, time.Now()))
	}
	step, err := s.Find(t.Context(), work(1).ID())
	require.NoError(t, err)
	assert.Equal(t, Logged, step.State)
	assert.Nil(t, step.Content)
}
