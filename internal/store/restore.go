package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"
)

const notABackup = "it is damaged, or is not from `surety backup`"

// ErrNotEmpty reports a database that a restore would have to overwrite.
var ErrNotEmpty = errors.New("the database is not empty")

// Archive is a backup that has passed its checks.
type Archive struct {
	Backup
	file *Store // a scratch copy, so that the backup itself is never upgraded or written
	dir  string
}

// OpenArchive checks a backup's checksum, and every entry and tree hash in it.
func OpenArchive(ctx context.Context, path string) (*Archive, error) {
	dir, err := os.MkdirTemp("", "surety-restore-")
	if err != nil {
		return nil, err
	}
	a := &Archive{dir: dir}
	scratch := filepath.Join(dir, "backup.db")
	if err = copyFile(path, scratch); err == nil {
		if a.file, err = openSQLite(ctx, scratch); err != nil {
			err = fmt.Errorf("%s: %s: %w", path, notABackup, err)
		}
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	if err := a.verify(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), a.Close())
	}
	return a, nil
}

// Close deletes the scratch copy.
func (a *Archive) Close() error { return errors.Join(a.file.Close(), os.RemoveAll(a.dir)) }

func (a *Archive) verify(ctx context.Context) error {
	var format, taken int64
	var want string
	if err := a.file.db.QueryRowContext(ctx, `SELECT format FROM backup`).Scan(&format); err != nil {
		return fmt.Errorf("%s: %w", notABackup, err)
	}
	if format > backupFormat {
		return fmt.Errorf("%w: it is a backup of format %d, and this version reads up to %d", ErrLaterVersion, format, backupFormat)
	}
	if err := a.file.db.QueryRowContext(ctx, `SELECT service, taken, checksum FROM backup`).Scan(&a.Service, &taken, &want); err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	a.Taken = time.Unix(taken, 0).UTC()

	tables, err := tablesOf(ctx, a.file.db)
	if err != nil {
		return err
	}
	checksum, err := checksumOf(ctx, tables, a.file.db)
	if err != nil {
		return err
	}
	if checksum != want {
		return fmt.Errorf("%w: its rows do not match its checksum", ErrDamaged)
	}
	if err := a.file.migrate(ctx); err != nil {
		return err
	}
	a.Logs, a.Entries, err = a.file.verifyLogs(ctx)
	return err
}

// Restore fills an empty database, all or nothing. It leaves Everything on hold, since the backup
// lacks whatever was signed after it was taken.
func (s *Store) Restore(ctx context.Context, from *Archive) error {
	tables, err := tablesOf(ctx, from.file.db)
	if err != nil {
		return err
	}
	return s.write(ctx, func(tx *transaction) error {
		for _, t := range tables {
			if _, found, err := first(ctx, tx, scanColumn[sql.NullInt64], `SELECT 1 FROM `+t.name+` LIMIT 1`); err != nil {
				return err
			} else if found {
				return ErrNotEmpty
			}
		}
		if _, err := copyTables(ctx, tables, from.file.db, tx); err != nil {
			return err
		}
		return hold(ctx, tx, Everything)
	})
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.OpenFile(to, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}
