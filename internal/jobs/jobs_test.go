package jobs

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/riverqueue/river"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/pgtest"
	"github.com/surety/surety/internal/store"
)

var postgres pgtest.Shared

func TestMain(m *testing.M) { os.Exit(postgres.Run(m)) }

type greeting struct{ To string }

func (greeting) Kind() string { return "greeting" }

func onBoth(t *testing.T, test func(t *testing.T, source string)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) { t.Parallel(); test(t, filepath.Join(t.TempDir(), "host.db")) })
	t.Run("postgres", func(t *testing.T) { t.Parallel(); test(t, postgres.NewSchema(t)) })
}

// process is a store and its queue, as one host has them.
type process struct {
	*Queue
	*Kind[greeting]
}

func launch(t *testing.T, source string, options Options, work func(context.Context, greeting) error) process {
	db, err := store.Open(t.Context(), source)
	require.NoError(t, err)
	q := New(db, slog.New(slog.DiscardHandler))
	t.Cleanup(func() { assert.NoError(t, errors.Join(q.Close(), db.Close())) })
	return process{q, Register(q, options, work)}
}

func into(heard chan<- string) func(context.Context, greeting) error {
	return func(_ context.Context, g greeting) error { heard <- g.To; return nil }
}

func (p process) awaitStates(t *testing.T, state string, want int) {
	database := p.store.JobDatabase()
	defer func() { assert.NoError(t, database.Close()) }()
	require.Eventually(t, func() bool {
		var got int
		err := database.DB.QueryRowContext(t.Context(), `SELECT COUNT(*) FROM river_job WHERE state = '`+state+`'`).Scan(&got)
		return err == nil && got == want
	}, 2*time.Minute, 50*time.Millisecond)
}

func TestAnUnusedQueueLeavesTheDatabaseAlone(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		p := launch(t, source, Options{}, nil)
		require.NoError(t, p.Resume(t.Context()))
		used, err := p.store.HasTable(t.Context(), "river_job")
		require.NoError(t, err)
		assert.False(t, used)
		require.NoError(t, p.Close())
		assert.ErrorIs(t, p.Enqueue(t.Context(), "a", greeting{}), ErrClosed)
	})
}

func TestTwoProcessesDoEachKeyOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		heard := make(chan string, 100)
		a, b := launch(t, source, Options{}, into(heard)), launch(t, source, Options{}, into(heard))
		for i := range 5 {
			require.NoError(t, a.Enqueue(t.Context(), strconv.Itoa(i), greeting{"first"}))
			require.NoError(t, b.Enqueue(t.Context(), strconv.Itoa(i), greeting{"second"}))
		}
		a.awaitStates(t, "completed", 5)
		require.NoError(t, b.Enqueue(t.Context(), "0", greeting{"done already"}))
		require.NoError(t, b.Enqueue(t.Context(), "new", greeting{"first"}))
		a.awaitStates(t, "completed", 6)
		require.Len(t, heard, 6)
		for range 6 {
			assert.Equal(t, "first", <-heard)
		}
	})
}

func TestAFailureIsRetriedUnlessItIsCancelled(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		var flaky, hopeless, down atomic.Int32
		p := launch(t, source, Options{Attempts: 2}, func(_ context.Context, g greeting) error {
			switch {
			case g.To == "hopeless":
				hopeless.Add(1)
				return river.JobCancel(errors.New("no such person"))
			case g.To == "down":
				down.Add(1)
			case flaky.Add(1) > 1:
				return nil
			}
			return errors.New("busy")
		})
		for _, to := range []string{"flaky", "hopeless", "down"} {
			require.NoError(t, p.Enqueue(t.Context(), to, greeting{to}))
		}
		for _, state := range []string{"completed", "cancelled", "discarded"} {
			p.awaitStates(t, state, 1)
		}
		assert.Equal(t, []int32{2, 1, 2}, []int32{flaky.Load(), hopeless.Load(), down.Load()})

		require.NoError(t, p.Enqueue(t.Context(), "hopeless", greeting{"hopeless"}))
		p.awaitStates(t, "cancelled", 2)
	})
}

func TestAnInterruptedJobGoesToTheNextProcess(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		began := make(chan struct{})
		first := launch(t, source, Options{Attempts: 1}, func(ctx context.Context, _ greeting) error {
			close(began)
			<-ctx.Done()
			return ctx.Err()
		})
		require.NoError(t, first.Enqueue(t.Context(), "a", greeting{"world"}))
		<-began
		require.NoError(t, first.Close())

		heard := make(chan string, 1)
		require.NoError(t, launch(t, source, Options{}, into(heard)).Resume(t.Context()))
		assert.Equal(t, "world", <-heard)
	})
}

func TestABackupLeavesJobsOut(t *testing.T) {
	onBoth(t, func(t *testing.T, source string) {
		p := launch(t, source, Options{}, func(context.Context, greeting) error { return errors.New("busy") })
		require.NoError(t, p.Enqueue(t.Context(), "a", greeting{"before"}))
		file := filepath.Join(t.TempDir(), "backup")
		_, err := p.store.Backup(t.Context(), "serve", file)
		require.NoError(t, err)
		archive, err := store.OpenArchive(t.Context(), file)
		require.NoError(t, err)
		defer archive.Close()

		heard := make(chan string, 2)
		restored := launch(t, filepath.Join(t.TempDir(), "restored.db"), Options{}, into(heard))
		require.NoError(t, restored.store.Restore(t.Context(), archive))
		require.NoError(t, restored.Enqueue(t.Context(), "a", greeting{"after"}))
		assert.Equal(t, "after", <-heard)
	})
}

func TestBackoffDoublesUpToAnHour(t *testing.T) {
	assert.Equal(t, []time.Duration{time.Second, 2 * time.Second, 2048 * time.Second, time.Hour, time.Hour},
		[]time.Duration{backoff(1), backoff(2), backoff(12), backoff(13), backoff(1000)})
}
