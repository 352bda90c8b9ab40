package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver
)

// idleReaders is how many connections are kept, since opening one costs more than most queries.
const idleReaders = 8

// sqlite is a database file.
type sqlite struct {
	path string // with no links in it
	*sqliteWriter
}

func openSQLite(ctx context.Context, path string) (*Store, error) {
	path, err := createFile(path)
	if err != nil {
		return nil, err
	}
	file := sqlite{path: path}
	db, err := sql.Open("sqlite", file.source())
	if err != nil {
		return nil, err
	}
	db.SetMaxIdleConns(idleReaders)
	if file.sqliteWriter, err = newSQLiteWriter(ctx, db); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &Store{db: db, engine: file}, nil
}

func (s sqlite) source() string {
	options := url.Values{
		"_pragma": {"busy_timeout(30000)", "journal_mode(WAL)", "synchronous(FULL)"},
		"_txlock": {"immediate"},
	}
	source := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(s.path), "/"), RawQuery: options.Encode()}
	return source.String()
}

// createFile returns the file's real path. It creates the file, because SQLite would let other
// users read it. The journal takes the same mode.
func createFile(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	// Exclusive, since closing a file that SQLite has open would drop its POSIX locks.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return "", err
	}
	return filepath.EvalSymlinks(path)
}

func (s sqlite) String() string       { return s.path }
func (sqlite) dialect() goose.Dialect { return goose.DialectSQLite3 }

func (s sqlite) tryLock(_ context.Context, name string) (heldLock, error) {
	file := flock.New(s.path + "-" + url.QueryEscape(name) + ".lock")
	if held, err := file.TryLock(); !held {
		return nil, err
	}
	return fileLock{file}, nil
}

// fileLock cannot be lost. The kernel releases it when its process ends.
type fileLock struct{ file *flock.Flock }

func (fileLock) keep(ctx context.Context) error {
	<-ctx.Done()
	return ctx.Err()
}

func (l fileLock) release() { _ = l.file.Close() }
