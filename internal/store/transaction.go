package store

import (
	"context"
	"database/sql"
	"fmt"
)

// statements runs SQL inside one transaction.
type statements interface {
	querier
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	// lock waits for the other transactions that locked the name, in any process.
	lock(ctx context.Context, name string) error
}

type transaction struct{ statements }

// write runs change in a transaction, and commits if it succeeds. PostgreSQL runs several at
// once, so a change that depends on what it reads must call lock first.
func (s *Store) write(ctx context.Context, change func(*transaction) error) error {
	return s.engine.write(ctx, change)
}

func (t *transaction) exec(ctx context.Context, query string, args ...any) error {
	if _, err := t.ExecContext(ctx, query, args...); err != nil {
		return fmt.Errorf("%w while writing: %w", ErrDatabase, err)
	}
	return nil
}
