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

// sqlite is a database file, by its real path.
type sqlite string

func openSQLite(_ context.Context, path string) (*Store, error) {
	path, err := createFile(path)
	if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", sqlite(path).source())
	// One writer at a time, since SQLite would leave the others to poll for its lock.
	return &Store{db: db, engine: sqlite(path), writers: make(chan struct{}, 1)}, err
}

func (s sqlite) source() string {
	options := url.Values{
		"_pragma": {"busy_timeout(30000)", "journal_mode(WAL)", "synchronous(FULL)"},
		"_txlock": {"immediate"},
	}
	source := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(string(s)), "/"), RawQuery: options.Encode()}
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

func (s sqlite) String() string       { return string(s) }
func (sqlite) dialect() goose.Dialect { return goose.DialectSQLite3 }

func (sqlite) begin(tx *sql.Tx) statements {
	return sqliteTx{tx: tx, prepared: map[string]*sql.Stmt{}}
}

// sqliteTx prepares each statement once, since a batch repeats a few of them many times. Only the
// transaction watches the context: the driver would start a goroutine for each statement.
type sqliteTx struct {
	tx       *sql.Tx
	prepared map[string]*sql.Stmt
}

func (t sqliteTx) prepare(ctx context.Context, query string) (err error) {
	if t.prepared[query] == nil {
		t.prepared[query], err = t.tx.PrepareContext(ctx, query) //nolint:sqlclosecheck // the transaction closes it
	}
	return err
}

func (t sqliteTx) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	if err := t.prepare(ctx, query); err != nil {
		return nil, err
	}
	return t.prepared[query].QueryContext(context.WithoutCancel(ctx), args...)
}

func (t sqliteTx) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	if err := t.prepare(ctx, query); err != nil {
		return nil, err
	}
	return t.prepared[query].ExecContext(context.WithoutCancel(ctx), args...)
}

// lock has nothing to do: the transaction began by locking the whole file.
func (sqliteTx) lock(context.Context, string) error { return nil }

func (s sqlite) tryLock(_ context.Context, name string) (heldLock, error) {
	file := flock.New(string(s) + "-" + url.QueryEscape(name) + ".lock")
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
