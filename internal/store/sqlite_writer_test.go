package store

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"testing"
	"testing/synctest"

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
				if assert.NoError(t, err) {
					assert.Equal(t, succeeded, stored, name)
				}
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

func TestNoRefusalRestsOnAWriteThatWasLost(t *testing.T) {
	s, err := Open(t.Context(), filepath.Join(t.TempDir(), "db"))
	require.NoError(t, err)
	defer s.Close()

	synctest.Test(t, func(t *testing.T) {
		ctx, w := t.Context(), s.engine.(sqlite).sqliteWriter
		defer func(outside chan struct{}) { w.turn = outside }(w.turn)
		w.turn = make(chan struct{}, 1) // Wait sees only those who wait on the bubble's own channels
		end, err := w.lend(ctx)
		require.NoError(t, err)

		taken := errors.New("the name is taken")
		results := make([]error, 3)
		for i, change := range []func(*transaction) error{
			func(tx *transaction) error {
				return tx.exec(ctx, `INSERT INTO final_values VALUES ('b', 'name', x'00')`)
			},
			func(*transaction) error { return taken },
			func(tx *transaction) error {
				return errors.Join(tx.exec(ctx, "ROLLBACK"), errors.New("the disk is full"))
			},
		} {
			go func() { results[i] = s.write(ctx, change) }()
			synctest.Wait()
		}
		end()
		synctest.Wait()
		require.ErrorIs(t, results[0], ErrDatabase)
		require.ErrorIs(t, results[1], ErrDatabase)
		assert.NotErrorIs(t, results[1], taken)
	})
}
