package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
)

// ErrDatabase marks a fault of the database itself, which says nothing about the evidence.
var ErrDatabase = errors.New("database error")

// querier is the database, or a transaction in it.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// collect returns what scan makes of each row.
func collect[T any](ctx context.Context, q querier, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, fmt.Errorf("%w while reading: %w", ErrDatabase, err)
	}
	defer rows.Close()
	items := []T{}
	for rows.Next() {
		item, err := scan(rows)
		if err != nil {
			return nil, fmt.Errorf("%w while reading: %w", ErrDatabase, err)
		}
		items = append(items, item)
	}
	if err := rows.Err(); err != nil {
		return nil, fmt.Errorf("%w while reading: %w", ErrDatabase, err)
	}
	return items, nil
}

// first returns what scan makes of a query's only row, if it has one.
func first[T any](ctx context.Context, q querier, scan func(*sql.Rows) (T, error), query string, args ...any) (item T, found bool, err error) {
	items, err := collect(ctx, q, scan, query, args...)
	if err != nil || len(items) == 0 {
		return item, false, err
	}
	return items[0], true, nil
}

func scanColumn[T any](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}

// transaction prepares each statement once, since a batch repeats a few of them many times.
type transaction struct {
	tx       *sql.Tx
	prepared map[string]*sql.Stmt
}

// write runs change under the database's write lock, and commits if it succeeds.
func (s *Store) write(ctx context.Context, change func(*transaction) error) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return fmt.Errorf("%w while locking: %w", ErrDatabase, err)
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	if err := change(&transaction{tx: tx, prepared: map[string]*sql.Stmt{}}); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return fmt.Errorf("%w while committing: %w", ErrDatabase, err)
	}
	return nil
}

func (t *transaction) prepare(ctx context.Context, query string) (err error) {
	if t.prepared[query] == nil {
		t.prepared[query], err = t.tx.PrepareContext(ctx, query) //nolint:sqlclosecheck // the transaction closes it
	}
	return err
}

func (t *transaction) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	if err := t.prepare(ctx, query); err != nil {
		return nil, err
	}
	// The transaction watches the context. The driver would start a goroutine for each statement.
	return t.prepared[query].QueryContext(context.WithoutCancel(ctx), args...)
}

func (t *transaction) exec(ctx context.Context, query string, args ...any) error {
	err := t.prepare(ctx, query)
	if err == nil {
		_, err = t.prepared[query].ExecContext(context.WithoutCancel(ctx), args...)
	}
	if err != nil {
		return fmt.Errorf("%w while writing: %w", ErrDatabase, err)
	}
	return nil
}
