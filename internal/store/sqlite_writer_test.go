package store

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAWriteIsStoredExactlyIfItSucceedsWhoeverSharesItsCommit(t *testing.T) {
	ctx := t.Context()
	s, err := Open(ctx, filepath.Join(t.TempDir(), "db"))
	require.NoError(t, err)
	defer s.Close()

	refused := errors.New("refused")
	endings := []func(*transaction, context.CancelFunc) error{
		func(*transaction, context.CancelFunc) error { return nil },
		func(*transaction, context.CancelFunc) error { return refused },
		func(_ *transaction, cancel context.CancelFunc) error { cancel(); return nil },
		func(*transaction, context.CancelFunc) error { panic(refused) },
		// SQLite does this by itself when the disk is full.
		func(tx *transaction, _ context.CancelFunc) error {
			return errors.Join(tx.exec(ctx, "ROLLBACK"), refused)
		},
	}
	var writers sync.WaitGroup
	for i := range 400 {
		ending := endings[i%4]
		if i%50 == 49 {
			ending = endings[4]
		}
		writers.Go(func() {
			name, succeeded := fmt.Sprint(i), false
			own, cancel := context.WithCancel(ctx)
			defer cancel()
			defer func() {
				_ = recover()
				_, stored, err := first(ctx, s.db, scanColumn[string], `SELECT name FROM final_values WHERE name = $1`, name)
				assert.NoError(t, err)
				assert.Equal(t, succeeded, stored, name)
			}()
			err := s.write(own, func(tx *transaction) error {
				return errors.Join(tx.exec(own, `INSERT INTO final_values VALUES ('b', $1, x'00')`, name), ending(tx, cancel))
			})
			succeeded = err == nil
		})
	}
	writers.Wait()
	assert.NoError(t, s.write(ctx, func(tx *transaction) error { return tx.exec(ctx, `DELETE FROM final_values`) }))
}
