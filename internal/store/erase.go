package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// Erasable is what a database holds of a pact's content.
type Erasable struct {
	Payloads  int64 `json:"payloads"`
	Bytes     int64 `json:"bytes"`     // of those
	Documents int64 `json:"documents"` // that quote them, such as a seat's reports
}

// Erasable counts what Erase would remove.
func (s *Store) Erasable(ctx context.Context, pact common.Hash) (Erasable, error) {
	scan := func(rows *sql.Rows) (e Erasable, err error) {
		err = rows.Scan(&e.Payloads, &e.Bytes, &e.Documents)
		return e, err
	}
	found, _, err := first(ctx, s.db, scan, `SELECT COUNT(body), COALESCE(SUM(octet_length(body)), 0),
		(SELECT COUNT(*) FROM quotations WHERE pact = $1) FROM payloads WHERE pact = $1`, pact)
	return found, err
}

// ErasedAt returns when a log's payloads were erased, or the zero time.
func (s *Store) ErasedAt(ctx context.Context, pact common.Hash) (time.Time, error) {
	return erasedAt(ctx, s.db, pact)
}

func erasedAt(ctx context.Context, q querier, pact common.Hash) (time.Time, error) {
	seconds, erased, err := first(ctx, q, scanColumn[int64], `SELECT erased FROM erasures WHERE pact = $1`, pact)
	if !erased {
		return time.Time{}, err
	}
	return time.Unix(seconds, 0).UTC(), nil
}

// Erase deletes a log's payloads, their salts and all that quotes them, for good: a mirror takes no
// more. Entries and proofs stay. The bytes may linger in the database's files until Scrub.
func (s *Store) Erase(ctx context.Context, pact common.Hash, now time.Time) error {
	done, _, err := first(ctx, s.db, scanColumn[int64], `SELECT COUNT(*) FROM erasures WHERE pact = $1
		AND NOT EXISTS (SELECT 1 FROM payloads WHERE pact = $1) AND NOT EXISTS (SELECT 1 FROM quotations WHERE pact = $1)`, pact)
	if err != nil || done > 0 {
		return err
	}
	return s.write(ctx, func(tx *transaction) error {
		if err := tx.lock(ctx, "channel "+pact.Hex()); err != nil {
			return err
		}
		for _, statement := range []string{
			`DELETE FROM payloads WHERE pact = $1`,
			// Another pact may be bound by the same answer to the same question.
			`DELETE FROM final_values WHERE (bucket, name) IN (SELECT bucket, name FROM quotations own WHERE pact = $1 AND NOT EXISTS
				(SELECT 1 FROM quotations other WHERE other.bucket = own.bucket AND other.name = own.name AND other.pact <> $1))`,
			`DELETE FROM quotations WHERE pact = $1`,
			`DELETE FROM proposals WHERE pact = $1`, // a reason is its trigger's payload
			// A question's key is an unsalted hash of its text.
			`DELETE FROM open_questions WHERE pact = $1`, `DELETE FROM answers WHERE pact = $1`, `DELETE FROM seat_scores WHERE pact = $1`,
		} {
			if err := tx.exec(ctx, statement, pact); err != nil {
				return err
			}
		}
		return tx.exec(ctx, `INSERT INTO erasures (pact, erased, removals, scrubbed) VALUES ($1, $2, 1, 0)
			ON CONFLICT (pact) DO UPDATE SET removals = erasures.removals + 1`, pact, now.Unix())
	})
}

// PutQuoting is PutOnce for a value that quotes a pact's payloads, and that Erase must remove.
func (s *Store) PutQuoting(ctx context.Context, pact common.Hash, bucket, key string, value []byte) ([]byte, error) {
	err := s.write(ctx, func(tx *transaction) error {
		return tx.exec(ctx, `INSERT INTO quotations (pact, bucket, name) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, pact, bucket, key)
	})
	if err != nil {
		return nil, err
	}
	return s.PutOnce(ctx, bucket, key, value)
}
