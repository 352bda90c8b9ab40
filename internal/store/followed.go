package store

import (
	"context"
	"database/sql"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// Followed returns the longest checkpoint that a mirror has accepted. Its size is zero if there is none.
func (s *Store) Followed(ctx context.Context, pact common.Hash) (evidence.Checkpoint, error) {
	scan := func(rows *sql.Rows) (c evidence.Checkpoint, err error) {
		err = rows.Scan(&c.Size, &c.Root, (*[]byte)(&c.Signature))
		return c, err
	}
	checkpoint, _, err := first(ctx, s.db, scan, `SELECT size, root, signature FROM followed_checkpoints WHERE pact = $1`, pact)
	return checkpoint, err
}

// Follow keeps a checkpoint, if it is longer than the one that is kept.
func (s *Store) Follow(ctx context.Context, pact common.Hash, c evidence.Checkpoint) error {
	return s.write(ctx, func(tx *transaction) error {
		return tx.exec(ctx, `INSERT INTO followed_checkpoints (pact, size, root, signature) VALUES ($1, $2, $3, $4)
			ON CONFLICT (pact) DO UPDATE SET size = excluded.size, root = excluded.root, signature = excluded.signature
			WHERE excluded.size > followed_checkpoints.size`, pact, c.Size, c.Root, []byte(c.Signature))
	})
}
