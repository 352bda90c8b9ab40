package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// A backup is an SQLite file with the store's tables and this one, whichever engine it came from.
const backupTable = `CREATE TABLE backup (format BIGINT NOT NULL, service TEXT NOT NULL, taken BIGINT NOT NULL, checksum TEXT NOT NULL)`

const backupFormat = 1

// Backup describes a backup file.
type Backup struct {
	Service string    `json:"service"` // whose database it is
	Taken   time.Time `json:"taken"`
	Logs    int       `json:"logs"`
	Entries int64     `json:"entries"`
}

// Backup writes the database as of one moment to a new file, and verifies the logs in that. It
// holds up no writer. If the file exists, it is left alone and the error is fs.ErrExist.
func (s *Store) Backup(ctx context.Context, service, path string) (Backup, error) {
	if _, err := os.Lstat(path); err == nil {
		return Backup{}, &fs.PathError{Op: "create", Path: path, Err: fs.ErrExist}
	}
	dir, err := os.MkdirTemp(filepath.Dir(path), ".partial-backup-")
	if err != nil {
		return Backup{}, err
	}
	defer os.RemoveAll(dir)
	draft := filepath.Join(dir, "backup.db")
	backup, err := s.backUpInto(ctx, service, draft)
	if err != nil {
		return Backup{}, err
	}
	return backup, moveToNew(draft, path)
}

func (s *Store) backUpInto(ctx context.Context, service, path string) (backup Backup, err error) {
	file, err := openSQLite(ctx, path)
	if err != nil {
		return backup, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	if err := file.migrate(ctx); err != nil {
		return backup, err
	}
	backup = Backup{Service: service, Taken: time.Now().UTC().Truncate(time.Second)}
	err = file.write(ctx, func(tx *transaction) error {
		checksum, err := s.copySnapshot(ctx, tx)
		if err != nil {
			return err
		}
		if err := tx.exec(ctx, backupTable); err != nil {
			return err
		}
		return tx.exec(ctx, `INSERT INTO backup VALUES ($1, $2, $3, $4)`, backupFormat, service, backup.Taken.Unix(), checksum)
	})
	if err != nil {
		return backup, err
	}
	if backup.Logs, backup.Entries, err = file.verifyLogs(ctx); err != nil {
		return backup, err
	}
	// This leaves everything in the one file, or fails. Closing would try the same in silence.
	_, err = file.db.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	return backup, err
}

func (s *Store) copySnapshot(ctx context.Context, file *transaction) (checksum string, err error) {
	tables, err := tablesOf(ctx, file)
	if err != nil {
		return "", err
	}
	snapshot, err := s.db.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return "", fmt.Errorf("%w while beginning to read: %w", ErrDatabase, err)
	}
	defer func() { _ = snapshot.Rollback() }() // it changed nothing
	return copyTables(ctx, tables, snapshot, file)
}

// moveToNew takes the name first, since a rename would replace a file that had it.
func moveToNew(from, to string) error {
	name, err := os.OpenFile(to, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	if err := errors.Join(name.Close(), os.Rename(from, to)); err != nil {
		return errors.Join(err, os.Remove(to))
	}
	if dir, err := os.Open(filepath.Dir(to)); err == nil {
		_ = errors.Join(dir.Sync(), dir.Close()) // not every system can sync a folder
	}
	return nil
}
