// Package spool keeps an agent's steps on its own disk until the host has them. Every change is
// durable when it returns, and several processes may share one spool.
package spool

import (
	"bytes"
	"context"
	"database/sql"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the driver

	"github.com/surety/surety/internal/home"
)

// format is the version of the schema, and of the JSON in it.
const format = 1

//go:embed schema.sql
var schema string

// ErrStorage reports a spool that cannot be read or written. Nothing of that call was kept.
var ErrStorage = errors.New("the spool cannot be used")

// Spool is safe for concurrent use.
type Spool struct {
	db    *sql.DB
	limit int64
}

// Open opens the spool in a file, or makes one. It holds up to limit bytes of steps that are not logged.
func Open(ctx context.Context, path string, limit int64) (*Spool, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// SQLite would make a file that other users can read.
	if err := home.WriteNew(path, nil); err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	options := url.Values{
		"_pragma": {"busy_timeout(30000)", "journal_mode(WAL)", "synchronous(FULL)", "foreign_keys(ON)"},
		"_txlock": {"immediate"},
	}
	source := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options.Encode()}
	db, err := sql.Open("sqlite", source.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1) // others would poll for SQLite's lock
	s := &Spool{db: db, limit: limit}
	if err := s.change(ctx, func(tx *sql.Tx) error { return create(ctx, tx) }); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), db.Close())
	}
	return s, nil
}

func create(ctx context.Context, tx *sql.Tx) (err error) {
	var found int
	if err := tx.QueryRowContext(ctx, `PRAGMA user_version`).Scan(&found); err != nil {
		return err
	}
	switch found {
	case format:
	case 0:
		_, err = tx.ExecContext(ctx, fmt.Sprintf("%s PRAGMA user_version = %d", schema, format))
	default:
		err = fmt.Errorf("it has format %d, and this version of surety reads format %d", found, format)
	}
	return err
}

// Close closes the file.
func (s *Spool) Close() error { return s.db.Close() }

func (s *Spool) change(ctx context.Context, apply func(*sql.Tx) error) error {
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return storage(err)
	}
	defer func() { _ = tx.Rollback() }() // it fails after a commit
	if err := apply(tx); err != nil {
		return storage(err)
	}
	return storage(tx.Commit())
}

// storage marks the errors that are not this package's own refusals.
func storage(err error) error {
	if err == nil || errors.Is(err, ErrFull) || errors.Is(err, ErrNoStep) {
		return err
	}
	return fmt.Errorf("%w: %w", ErrStorage, err)
}

// encode leaves payloads spelled as they are.
func encode(value any) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return text.Bytes(), err
}
