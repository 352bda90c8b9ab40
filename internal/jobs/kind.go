package jobs

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/riverqueue/river"
)

// jobFormat is the version of a stored job.
const jobFormat = 1

// Args are one job's arguments, stored as JSON for a day after it is done. They should hold no payload.
type Args interface {
	// Kind names the work, in lower-case letters and underscores. It is called on the zero value.
	Kind() string
}

// Options govern one kind of job. Zero takes the default.
type Options struct {
	Attempts int           // before a job is dropped; 40, which is about a day
	Timeout  time.Duration // of one attempt; a minute
	AtOnce   int           // jobs that one process works on; 4
}

// Kind enqueues jobs of one kind. Each has workers of its own, so a slow kind holds up no other.
type Kind[T Args] struct {
	queue    *Queue
	attempts int
}

// Register gives a kind its work, before the queue's first use. If work fails it is tried again after a
// second, and then after twice as long each time, up to an hour. Its error is logged and stored, so it must
// hold no secret.
func Register[T Args](q *Queue, options Options, work func(context.Context, T) error) *Kind[T] {
	q.lanes[stored[T]{}.Kind()] = river.QueueConfig{MaxWorkers: cmp.Or(options.AtOnce, 4)}
	river.AddWorker(q.workers, &worker[T]{queue: q, timeout: options.Timeout, work: work})
	return &Kind[T]{queue: q, attempts: cmp.Or(options.Attempts, 40)}
}

// Enqueue returns once the job is durable. It does nothing if a job of the kind with that key is waiting,
// is under way, or was done in the last day. One that was dropped is no obstacle.
func (k *Kind[T]) Enqueue(ctx context.Context, key string, args T) error {
	client, err := k.queue.started(ctx)
	if err != nil {
		return err
	}
	_, err = client.Insert(ctx, stored[T]{Format: jobFormat, Key: key, Args: args}, &river.InsertOpts{
		Queue: args.Kind(), MaxAttempts: k.attempts, UniqueOpts: river.UniqueOpts{ByArgs: true},
	})
	if err != nil {
		return fmt.Errorf("enqueueing a %s job: %w", args.Kind(), err)
	}
	return nil
}

type stored[T Args] struct {
	Format int    `json:"format"`
	Key    string `json:"key" river:"unique"`
	Args   T      `json:"args"`
}

func (s stored[T]) Kind() string { return s.Args.Kind() }

type worker[T Args] struct {
	river.WorkerDefaults[stored[T]]
	queue   *Queue
	timeout time.Duration
	work    func(context.Context, T) error
}

func (w *worker[T]) Timeout(*river.Job[stored[T]]) time.Duration { return w.timeout }

func (w *worker[T]) NextRetry(job *river.Job[stored[T]]) time.Time {
	wait := backoff(job.Attempt)
	return time.Now().Add(wait + rand.N(wait/10)) //nolint:gosec // jitter
}

func (w *worker[T]) Work(ctx context.Context, job *river.Job[stored[T]]) error {
	if job.Args.Format > jobFormat {
		return fmt.Errorf("the job has format %d, and this version of Surety reads up to %d", job.Args.Format, jobFormat)
	}
	err := w.work(ctx, job.Args.Args)
	if err == nil || errors.Is(ctx.Err(), context.Canceled) {
		return err
	}
	message := "a job failed, and will be tried again"
	if _, dropped := errors.AsType[*river.JobCancelError](err); dropped || job.Attempt >= job.MaxAttempts {
		message = "a job failed, and was dropped"
	}
	w.queue.log.Warn(message, "kind", job.Kind, "attempt", job.Attempt, "error", err)
	return err
}

// backoff is the pause after a failed attempt, counted from 1.
func backoff(attempt int) time.Duration {
	return min(time.Second<<min(max(attempt-1, 0), 12), time.Hour)
}
