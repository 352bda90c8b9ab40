package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

var (
	// ErrDatabase marks a fault of the database itself, which says nothing about the evidence.
	// The call may be tried again.
	ErrDatabase = errors.New("database error")

	// ErrDamaged reports rows that this package cannot have written.
	ErrDamaged = errors.New("the database is damaged")
)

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

// isText reports whether PostgreSQL takes the string as an argument. No stored name fails it.
func isText(s string) bool { return utf8.ValidString(s) && !strings.Contains(s, "\x00") }
