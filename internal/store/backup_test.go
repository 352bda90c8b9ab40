package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
)

func backUp(t *testing.T, s *Store) string {
	path := filepath.Join(t.TempDir(), "backup")
	_, err := s.Backup(t.Context(), "serve", path)
	require.NoError(t, err)
	return path
}

func openArchive(t *testing.T, path string) *Archive {
	archive, err := OpenArchive(t.Context(), path)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, archive.Close()) })
	return archive
}

func TestBackupRestoresOnEitherEngine(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		author := fixture.NewAuthor(t)
		author.Fact("conflict_list", `["NRDX"]`)
		author.Work("researcher", "ünï", `"a"`)
		source, head := db.host(t, author.Entries)
		_, err := source.PutOnce(t.Context(), "votes", "empty", nil)
		require.NoError(t, err)
		path := backUp(t, source)
		_, err = source.Backup(t.Context(), "serve", path)
		require.ErrorIs(t, err, fs.ErrExist)
		beside, err := os.ReadDir(filepath.Dir(path))
		require.NoError(t, err)
		assert.Len(t, beside, 1)

		archive := openArchive(t, path)
		assert.Equal(t, Backup{Service: "serve", Taken: archive.Taken, Logs: 1, Entries: 7}, archive.Backup)
		require.ErrorIs(t, source.Restore(t.Context(), archive), ErrNotEmpty)
		author.Close("ünï")

		onBoth(t, func(t *testing.T, db backend) {
			restored := db.open(t)
			require.NoError(t, restored.Restore(t.Context(), archive))
			assert.Equal(t, head, headOf(t, restored))
			_, err := restored.Get(t.Context(), "votes", "empty")
			require.NoError(t, err)

			_, err = restored.Append(t.Context(), channel, author.Entries, now)
			require.ErrorIs(t, err, evidence.ErrHeld)
			require.NoError(t, restored.Release(t.Context(), Everything))
			_, err = restored.Append(t.Context(), channel, author.Entries, now)
			require.NoError(t, err)
		})
	})
}

func TestBackupIsOneMomentOfABusyLog(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		author := fixture.NewAuthor(t)
		s, _ := db.host(t, author.Entries)
		done := make(chan struct{})
		var writer errgroup.Group
		writer.Go(func() error {
			for i := 0; ; i++ {
				select {
				case <-done:
					return nil
				default:
				}
				author.Work("researcher", "a", strconv.Itoa(i))
				if _, err := s.Append(t.Context(), channel, author.Entries[len(author.Entries)-1:], now); err != nil {
					return err
				}
			}
		})
		archive := openArchive(t, backUp(t, s))
		close(done)
		require.NoError(t, writer.Wait())

		// Rows of a later moment would collide with these, or refuse them.
		restored := db.open(t)
		require.NoError(t, restored.Restore(t.Context(), archive))
		require.NoError(t, restored.Extend(t.Context(), channel, author.Entries, headOf(t, s)))
	})
}

func TestDamageIsFound(t *testing.T) {
	author := fixture.NewAuthor(t)
	author.Work("researcher", "a", `1`)
	author.Work("researcher", "a", `2`)
	damage := func(s *Store, statement string) {
		_, err := s.db.ExecContext(t.Context(), statement)
		require.NoError(t, err)
	}
	for statement, want := range map[string]string{
		`UPDATE payloads SET body = x'33' WHERE idx = 6`:                        "entry 6 of pact",
		`UPDATE entries SET header = replace(header, '"run":"a"', '"run":"b"')`: "entry 5 of pact",
		`DELETE FROM entries WHERE idx = 2`:                                     "entry 2 of pact",
		`UPDATE entries SET subtrees = zeroblob(32) WHERE idx = 1`:              "entry 1 of pact",
	} {
		s, _ := backend(sqliteFile).host(t, author.Entries)
		damage(s, statement)
		path := filepath.Join(t.TempDir(), "backup")
		_, err := s.Backup(t.Context(), "serve", path)
		require.ErrorIs(t, err, ErrDamaged)
		require.ErrorContains(t, err, want)
		assert.NoFileExists(t, path)
	}

	s, _ := backend(sqliteFile).host(t, author.Entries)
	for statement, want := range map[string]string{
		`UPDATE logging_keys SET last_seq = 0`: "do not match its checksum",
		`DROP TABLE backup`:                    "is not from `surety backup`",
		`UPDATE backup SET format = 2`:         "later version",
	} {
		path := backUp(t, s)
		file, err := Open(t.Context(), path)
		require.NoError(t, err)
		damage(file, statement)
		require.NoError(t, file.Close())
		_, err = OpenArchive(t.Context(), path)
		require.ErrorContains(t, err, want)
	}
	path := backUp(t, s)
	require.NoError(t, os.Truncate(path, 20_000))
	_, err := OpenArchive(t.Context(), path)
	assert.ErrorContains(t, err, "damaged")
}

func TestLogThatWentBackIsHeldUntilReinstated(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		author, source := fixture.NewAuthor(t), db(t)
		author.Work("researcher", "a", `1`)
		s, other := openAt(t, source), openAt(t, source)
		logged, err := s.Append(t.Context(), channel, author.Entries, now)
		require.NoError(t, err)
		head := headOf(t, s)
		var kept []evidence.Receipted
		for _, entry := range logged {
			receipt, err := channel.SignReceipt(entry.ID, entry.Index, fixture.Signer("host"))
			require.NoError(t, err)
			kept = append(kept, evidence.Receipted{Entry: entry.Entry, Receipt: receipt})
		}

		require.NoError(t, other.Forget(t.Context(), channel))
		for _, process := range []*Store{s, other} {
			_, err = process.Append(t.Context(), channel, author.Entries[1:2], now)
			require.ErrorIs(t, err, evidence.ErrHeld)
		}

		broken, err := s.Reinstate(t.Context(), channel, []evidence.Receipted{kept[3], kept[0], kept[1], kept[3]})
		require.NoError(t, err)
		assert.Equal(t, []evidence.Receipt{kept[3].Receipt}, broken, "entry 2 is lacking")
		forged, bare := kept[3], kept[5]
		forged.Receipt.Index, bare.Entry.Payloads = 2, nil
		_, err = s.Reinstate(t.Context(), channel, []evidence.Receipted{forged})
		require.ErrorIs(t, err, evidence.ErrSignature)

		broken, err = s.Reinstate(t.Context(), channel, append([]evidence.Receipted{bare}, kept...))
		require.NoError(t, err)
		assert.Empty(t, broken)
		assert.Equal(t, head, headOf(t, s))
		missing, err := s.Missing(t.Context(), channel.Pact, head.Size)
		require.NoError(t, err)
		assert.Empty(t, missing)

		require.NoError(t, s.Release(t.Context(), channel.Pact))
		author.Close("a")
		_, err = s.Append(t.Context(), channel, author.Entries, now)
		assert.NoError(t, err)
	})
}

func TestALogThatLostItsFurthestEntryHasNoHeadToSign(t *testing.T) {
	author, source := fixture.NewAuthor(t), sqliteFile(t)
	s, other := openAt(t, source), openAt(t, source)
	logged, err := s.Append(t.Context(), channel, author.Entries, now)
	require.NoError(t, err)
	s.acknowledged.raise(channel.Pact, mark{logged[0].Index, logged[0].ID}) // an earlier append returns late

	require.NoError(t, other.Forget(t.Context(), channel))
	_, err = other.Append(t.Context(), channel, author.Entries[:1], now)
	require.NoError(t, err)
	for _, process := range []*Store{s, other} {
		_, err = process.HeadToSign(t.Context(), channel.Pact)
		require.ErrorIs(t, err, evidence.ErrHeld)
	}
}
