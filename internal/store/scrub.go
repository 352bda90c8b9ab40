package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
)

// Scrub rewrites an SQLite file and empties its journal, if anything was erased since it last did.
// Writes wait meanwhile. PostgreSQL only frees the space.
func (s *Store) Scrub(ctx context.Context) error {
	type erasure struct {
		pact     common.Hash
		removals int64
	}
	scan := func(rows *sql.Rows) (e erasure, err error) {
		err = rows.Scan(&e.pact, &e.removals)
		return e, err
	}
	pending, err := collect(ctx, s.db, scan, `SELECT pact, removals FROM erasures WHERE scrubbed < removals`)
	if err != nil || len(pending) == 0 {
		return err
	}
	if file, ok := s.engine.(sqlite); ok {
		err = file.rewrite(ctx, s.db)
	} else {
		_, err = s.db.ExecContext(ctx, `VACUUM payloads, final_values`)
	}
	if err != nil {
		return fmt.Errorf("%w while removing erased bytes: %w", ErrDatabase, err)
	}
	return s.write(ctx, func(tx *transaction) error {
		for _, e := range pending {
			if err := tx.exec(ctx, `UPDATE erasures SET scrubbed = $1 WHERE pact = $2`, e.removals, e.pact); err != nil {
				return err
			}
		}
		return nil
	})
}

// rewrite does not rely on secure_delete, which misses the copies that a row leaves when it moves
// between pages.
func (s sqlite) rewrite(ctx context.Context, db *sql.DB) error {
	end, err := s.lend(ctx)
	if err != nil {
		return err
	}
	defer end()
	if _, err := db.ExecContext(ctx, `VACUUM`); err != nil {
		return err
	}
	var busy, frames, copied int
	if err := db.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &frames, &copied); err != nil {
		return err
	}
	if busy != 0 {
		return errors.New("another process is still reading the journal")
	}
	return nil
}
