package store

import (
	"context"
	"errors"
	"net"
	"os"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	fixture "github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/pgtest"
)

func TestAcknowledgedEntriesSurviveACrash(t *testing.T) {
	server := pgtest.New(t)
	url, err := server.NewDatabase(t.Context())
	require.NoError(t, err)
	// Left to these, the server would acknowledge commits that it has not written.
	for _, setting := range []string{"synchronous_commit = off", "wal_writer_delay = '10s'"} {
		require.NoError(t, server.Exec(t.Context(), "ALTER SYSTEM SET "+setting))
	}
	require.NoError(t, server.Restart(t.Context()))

	s, author := openAt(t, url), fixture.NewAuthor(t)
	_, err = s.Append(t.Context(), channel, author.Entries, now)
	require.NoError(t, err)
	before := headOf(t, s)

	require.NoError(t, server.Restart(t.Context()))
	assert.Equal(t, before, headOf(t, s))
	author.Work("researcher", "a", `1`)
	_, err = s.Append(t.Context(), channel, author.Entries, now)
	require.NoError(t, err)

	require.NoError(t, server.Exec(t.Context(), "ALTER SYSTEM SET fsync = off"))
	require.NoError(t, server.Restart(t.Context()))
	_, err = Open(t.Context(), url)
	assert.ErrorContains(t, err, "fsync off")
}

func TestPasswordsStayOutOfErrors(t *testing.T) {
	url := sharedPostgres.NewSchema(t)
	_, place, _ := strings.Cut(url, "@")
	password := strings.TrimSuffix(strings.TrimPrefix(url, "postgres://surety:"), "@"+place)
	assert.NotContains(t, openAt(t, url).String(), password)

	t.Chdir(t.TempDir())
	for source, want := range map[string]string{
		"postgres://surety:hunter2@" + place:                           "password authentication failed",
		"postgres://surety@" + place + "&password=hunter2":             "password authentication failed",
		"postgres://surety:hunter2@" + place + "&connect_timeout=soon": "give a file's path",
		"postgres://surety:a@hunter2@" + place:                         "percent-encoded",
		"postgres://surety:1/hunter2@" + place:                         "percent-encoded",
		"postgres://surety:1?hunter2@" + place:                         "percent-encoded",
		"postgres://surety:%hunter2@" + place:                          "percent-encoded",
		"postgress://surety:hunter2@" + place:                          "give a file's path",
		"postgres:/surety:hunter2@" + place:                            "give a file's path",
		" postgres://surety:hunter2@" + place:                          "give a file's path",
		"host=" + t.TempDir() + " user=surety password = 'hunter2' ":   "give a file's path",
	} {
		_, err := Open(t.Context(), source)
		require.ErrorContains(t, err, want, source)
		assert.NotContains(t, err.Error(), "hunter2")
	}
	made, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Empty(t, made, "a mistyped URL is no file name")
}

func TestAYoungDatabaseReadsFewRowsForEachEntry(t *testing.T) {
	author := fixture.NewAuthor(t)
	var consumes []common.Hash
	for i := range 200 {
		consumes = []common.Hash{author.Work("researcher", strconv.Itoa(i/2), `1`, consumes...)}
	}
	verified, err := verifyAll(channel, author.Entries)
	require.NoError(t, err)

	for _, statistics := range []string{"SELECT 'none'", "VACUUM ANALYZE entries, runs, logging_keys"} {
		s, _ := backend(sharedPostgres.NewSchema).host(t, author.Entries[:5])
		_, err := s.db.ExecContext(t.Context(), statistics)
		require.NoError(t, err)
		require.NoError(t, s.writeBatch(t.Context(), channel, func(b *batch) error {
			for i, entry := range verified[5:] {
				require.NoError(t, b.append(t.Context(), i, entry))
			}
			read, _, err := first(t.Context(), b.tx, scanColumn[int], `SELECT SUM(seq_tup_read + idx_tup_fetch) FROM pg_stat_xact_user_tables`)
			assert.Less(t, read, 10*len(verified), statistics)
			return err
		}))
	}
}

// lossyConn drops what is written while the link is cut, as a failed network does.
type lossyConn struct {
	net.Conn
	cut *atomic.Bool
}

func (c lossyConn) Write(data []byte) (int, error) {
	if c.cut.Load() {
		return len(data), nil
	}
	return c.Conn.Write(data)
}

func TestLeaderThatIsCutOffStops(t *testing.T) {
	config, err := parseURL(sharedPostgres.NewSchema(t))
	require.NoError(t, err)
	var cut atomic.Bool
	dial := config.DialFunc
	config.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(ctx, network, address)
		return lossyConn{conn, &cut}, err
	}
	s := connect(config, lease{beat: 10 * time.Millisecond, timeout: time.Second, expiry: time.Hour})
	defer s.Close()

	err = s.WithLock(t.Context(), "relay", func(ctx context.Context) error {
		cut.Store(true)
		<-ctx.Done()
		return errors.New("stopped")
	})
	assert.ErrorIs(t, err, ErrLockLost)
}
