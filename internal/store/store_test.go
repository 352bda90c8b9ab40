package store

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/pgtest"
)

var (
	channel = fixture.Channel()
	now     = fixture.Start.Add(30 * 24 * time.Hour)
)

func openAt(t *testing.T, path string) *Store {
	s, err := Open(t.Context(), path)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, s.Close()) })
	return s
}

var sharedPostgres pgtest.Shared

func TestMain(m *testing.M) { os.Exit(sharedPostgres.Run(m)) }

// backend returns the path or URL of a new database.
type backend func(testing.TB) string

func sqliteFile(t testing.TB) string { return filepath.Join(t.TempDir(), "surety.db") }

// onBoth runs a test on SQLite and on PostgreSQL.
func onBoth(t *testing.T, test func(*testing.T, backend)) {
	t.Run("sqlite", func(t *testing.T) { test(t, sqliteFile) })
	t.Run("postgres", func(t *testing.T) { test(t, sharedPostgres.NewSchema) })
}

func (db backend) open(t *testing.T) *Store { return openAt(t, db(t)) }

// host returns a store that holds the entries, and its head.
func (db backend) host(t *testing.T, entries []evidence.Entry) (*Store, evidence.Head) {
	s := db.open(t)
	_, err := s.Append(t.Context(), channel, entries, now)
	require.NoError(t, err)
	return s, headOf(t, s)
}

func headOf(t *testing.T, s *Store) evidence.Head {
	head, err := s.Head(t.Context(), channel.Pact)
	require.NoError(t, err)
	return head
}

func TestOpenIsPrivateAndDurable(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "100% #1.db")
	s := openAt(t, path)
	_, err := s.Append(t.Context(), channel, fixture.NewAuthor(t).Entries, now)
	require.NoError(t, err)

	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2"} {
		got, _, err := first(t.Context(), s.db, scanColumn[string], "PRAGMA "+pragma)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	for _, file := range []string{path, path + "-wal"} {
		info, err := os.Stat(file)
		require.NoError(t, err)
		if runtime.GOOS != "windows" {
			assert.Equal(t, os.FileMode(0o600), info.Mode().Perm())
		}
	}
	assert.Equal(t, headOf(t, s), headOf(t, openAt(t, path)))
}

func TestOpenRefusesLaterVersion(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		path := db(t)
		_, err := openAt(t, path).db.ExecContext(t.Context(), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)`)
		require.NoError(t, err)
		_, err = Open(t.Context(), path)
		assert.ErrorIs(t, err, ErrLaterVersion)
	})
}

func TestPutOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		s := db.open(t)
		_, err := s.Get(t.Context(), "votes", "case")
		require.ErrorIs(t, err, ErrNoValue)

		var group errgroup.Group
		stored := make([][]byte, 8)
		for i := range stored {
			group.Go(func() (err error) {
				stored[i], err = s.PutOnce(t.Context(), "votes", "case", []byte(strconv.Itoa(i)))
				return err
			})
		}
		require.NoError(t, group.Wait())
		for _, value := range stored {
			assert.Equal(t, stored[0], value)
		}

		for _, value := range [][]byte{nil, []byte("later")} {
			got, err := s.PutOnce(t.Context(), "answers", "case", value)
			require.NoError(t, err)
			assert.Empty(t, got, "an empty value is a value")
		}
	})
}

func TestFirstStartsAtOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		source := db(t)
		var group errgroup.Group
		for range 6 {
			group.Go(func() error {
				s, err := Open(t.Context(), source)
				if err != nil {
					return err
				}
				return errors.Join(s.Ping(t.Context()), s.Close())
			})
		}
		assert.NoError(t, group.Wait())
	})
}
