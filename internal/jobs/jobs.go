// Package jobs runs work that must be retried until it is done, on River, in the store's own database.
// A job outlives a crash, and any process that shares the database may take it, so it runs at least once.
//
// A backup carries no jobs. Whoever enqueues one keeps, in the store, what it takes to enqueue it again.
package jobs

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	"github.com/riverqueue/river/rivermigrate"

	"github.com/surety/surety/internal/store"
)

const (
	pollEvery = 500 * time.Millisecond
	// rescueAfter is how long a dead process keeps its jobs, unless their kind's timeout is longer.
	rescueAfter = 2 * time.Minute
	stopWithin  = 10 * time.Second
)

// ErrClosed reports a queue that takes no more jobs.
var ErrClosed = errors.New("the job queue is closed")

// Queue costs nothing until the database has had a job: only then does it make its tables and poll them.
// It is safe for concurrent use once every kind is registered.
type Queue struct {
	store   *store.Store
	log     *slog.Logger
	workers *river.Workers
	lanes   map[string]river.QueueConfig

	mu      sync.Mutex
	client  *river.Client[*sql.Tx] // nil until it starts
	closeDB func() error
	closed  bool
}

// New returns a queue that has not started.
func New(db *store.Store, log *slog.Logger) *Queue {
	return &Queue{store: db, log: log, workers: river.NewWorkers(), lanes: map[string]river.QueueConfig{}}
}

// Resume starts the queue if any process has ever used it. Call it now and then.
func (q *Queue) Resume(ctx context.Context) error {
	q.mu.Lock()
	idle := q.client == nil && !q.closed && len(q.lanes) > 0
	q.mu.Unlock()
	if !idle {
		return nil
	}
	used, err := q.store.HasTable(ctx, "river_job")
	if err == nil && used {
		_, err = q.started(ctx)
	}
	return err
}

// Close interrupts the jobs under way, and leaves them for the next process. Call it before closing the store.
func (q *Queue) Close() error {
	q.mu.Lock()
	client := q.client
	q.client, q.closed = nil, true
	q.mu.Unlock()
	if client == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), stopWithin)
	defer cancel()
	return errors.Join(client.StopAndCancel(ctx), q.closeDB())
}

func (q *Queue) started(ctx context.Context) (*river.Client[*sql.Tx], error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.closed {
		return nil, ErrClosed
	}
	if q.client == nil {
		database := q.store.JobDatabase()
		client, err := q.start(ctx, database)
		if err != nil {
			return nil, errors.Join(fmt.Errorf("starting the job queue: %w", err), database.Close())
		}
		q.client, q.closeDB = client, database.Close
	}
	return q.client, nil
}

func (q *Queue) start(ctx context.Context, database store.JobDatabase) (*river.Client[*sql.Tx], error) {
	var driver riverdriver.Driver[*sql.Tx] = riverdatabasesql.New(database.DB)
	if database.SQLite {
		driver = riversqlite.New(database.DB)
	}
	log := slog.New(warnings{q.log.Handler()})
	migrator, err := rivermigrate.New(driver, &rivermigrate.Config{Logger: log})
	if err != nil {
		return nil, err
	}
	err = q.store.WithLock(ctx, "migrate", func(ctx context.Context) error {
		if err := q.checkSchema(ctx, database.DB, migrator.AllVersions()); err != nil {
			return err
		}
		_, err := migrator.Migrate(ctx, rivermigrate.DirectionUp, nil)
		return err
	})
	if err != nil {
		return nil, err
	}
	client, err := river.NewClient(driver, &river.Config{
		Workers: q.workers, Queues: q.lanes, Logger: log,
		PollOnly: true, FetchPollInterval: pollEvery, RescueStuckJobsAfter: rescueAfter,
		ReindexerSchedule: river.NeverSchedule(),
	})
	if err != nil {
		return nil, err
	}
	return client, client.Start(context.WithoutCancel(ctx))
}

// checkSchema refuses tables that a later River has changed, which this one would use regardless.
func (q *Queue) checkSchema(ctx context.Context, db *sql.DB, known []rivermigrate.Migration) error {
	if used, err := q.store.HasTable(ctx, "river_migration"); err != nil || !used {
		return err
	}
	var found int
	if err := db.QueryRowContext(ctx, `SELECT coalesce(max(version), 0) FROM river_migration`).Scan(&found); err != nil {
		return err
	}
	if latest := known[len(known)-1].Version; found > latest {
		return fmt.Errorf("%w: its job tables have format %d, and this version reads up to %d", store.ErrLaterVersion, found, latest)
	}
	return nil
}

// warnings drops River's account of its routine.
type warnings struct{ slog.Handler }

func (w warnings) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && w.Handler.Enabled(ctx, level)
}
