// Package store keeps pacts' evidence logs, for a host or for a mirror, in SQLite or PostgreSQL.
// Several processes may share either. Whatever a method writes is on disk when it returns. A
// method that fails has written all or nothing, and may be called again.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"sync/atomic"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

// ErrLaterVersion reports a database that this version of Surety must not touch.
var ErrLaterVersion = errors.New("the database was written by a later version of Surety")

// Store is safe for concurrent use.
type Store struct {
	db     *sql.DB
	engine engine

	acknowledged marks // by this process
	appending    atomic.Int64
}

// engine is all that differs between SQLite and PostgreSQL. The SQL is the same for both.
type engine interface {
	fmt.Stringer // names the database, without a password
	dialect() goose.Dialect
	write(ctx context.Context, change func(*transaction) error) error
	close()
	// tryLock returns nil if another holds the lock.
	tryLock(ctx context.Context, name string) (heldLock, error)
}

// notAPath matches URLs and connection strings, which may hold a password even when mistyped.
var notAPath = regexp.MustCompile(`(?i)^\s*[a-z][a-z0-9+]+:|://|\bpassword\s*=`)

// IsPath reports whether Open takes the source for the path of an SQLite file.
func IsPath(source string) bool { return !notAPath.MatchString(source) }

// Open opens a postgres:// URL or the path of an SQLite file, and creates or upgrades its tables.
func Open(ctx context.Context, source string) (*Store, error) {
	open, name := openSQLite, source
	if !IsPath(source) {
		open, name = openPostgres, "the database"
	}
	s, err := open(ctx, source)
	if err != nil {
		return nil, fmt.Errorf("opening %s: %w", name, err)
	}
	if err := s.WithLock(ctx, "migrate", s.migrate); err != nil {
		return nil, errors.Join(fmt.Errorf("opening %s: %w", s, err), s.Close())
	}
	return s, nil
}

// Close releases the database.
func (s *Store) Close() error {
	s.engine.close()
	return s.db.Close()
}

// String names the database. It holds no password.
func (s *Store) String() string { return s.engine.String() }

// Ping reports whether the database can be read.
func (s *Store) Ping(ctx context.Context) error {
	_, _, err := first(ctx, s.db, scanColumn[int64], `SELECT idx FROM entries LIMIT 1`)
	return err
}

func (s *Store) migrate(ctx context.Context) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(s.engine.dialect(), s.db, files,
		goose.WithDisableGlobalRegistry(true), goose.WithLogger(goose.NopLogger()))
	if err != nil {
		return err
	}
	current, latest, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if current > latest {
		return fmt.Errorf("%w: it has format %d, and this version reads up to %d", ErrLaterVersion, current, latest)
	}
	_, err = provider.Up(ctx)
	return err
}
