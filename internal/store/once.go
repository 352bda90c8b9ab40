package store

import (
	"context"
	"errors"
	"fmt"
)

// ErrNoValue reports a key under which nothing is stored.
var ErrNoValue = errors.New("no stored value")

// PutOnce stores the value unless the key has one, and returns the key's value, which never
// changes. A caller that acts only on the result acts the same way after any crash.
func (s *Store) PutOnce(ctx context.Context, bucket, key string, value []byte) ([]byte, error) {
	if value == nil {
		value = []byte{} // nil would be NULL
	}
	err := s.write(ctx, func(tx *transaction) error {
		return tx.exec(ctx, `INSERT INTO final_values (bucket, name, body) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
			bucket, key, value)
	})
	if err != nil {
		return nil, err
	}
	return s.Get(ctx, bucket, key)
}

// Get returns what PutOnce stored, or ErrNoValue.
func (s *Store) Get(ctx context.Context, bucket, key string) ([]byte, error) {
	value, found, err := first(ctx, s.db, scanColumn[[]byte], `SELECT body FROM final_values WHERE bucket = $1 AND name = $2`, bucket, key)
	if err == nil && !found {
		err = fmt.Errorf("%w: %q in %q", ErrNoValue, key, bucket)
	}
	return value, err
}

// Values returns all that PutOnce stored in a bucket, in no order.
func (s *Store) Values(ctx context.Context, bucket string) ([][]byte, error) {
	return collect(ctx, s.db, scanColumn[[]byte], `SELECT body FROM final_values WHERE bucket = $1`, bucket)
}
