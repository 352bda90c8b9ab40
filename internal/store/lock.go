package store

import (
	"context"
	"errors"
	"fmt"
	"time"
)

const lockPoll = 500 * time.Millisecond

// ErrLockLost reports that a lock may have passed to another process.
var ErrLockLost = errors.New("the database lock was lost")

// heldLock is a lock that ends with the process that holds it.
type heldLock interface {
	// keep holds the lock until the context ends, and returns sooner only if it is in doubt.
	keep(ctx context.Context) error
	release()
}

// WithLock waits until nobody else that shares the database holds the named lock, and runs work
// under it. If the lock is lost, work's context is cancelled and the error is ErrLockLost. After
// that or an ErrDatabase, the caller may try again.
func (s *Store) WithLock(ctx context.Context, name string, work func(context.Context) error) error {
	lock, err := s.awaitLock(ctx, name)
	if err != nil {
		return err
	}
	defer lock.release()

	working, stopWork := context.WithCancelCause(ctx)
	defer stopWork(nil)
	// The lock outlasts a cancelled ctx, for as long as work takes to finish.
	keeping, stopKeeping := context.WithCancel(context.WithoutCancel(ctx))
	kept := make(chan struct{})
	defer func() { stopKeeping(); <-kept }()
	go func() {
		defer close(kept)
		if err := lock.keep(keeping); keeping.Err() == nil {
			stopWork(fmt.Errorf("%w: %w", ErrLockLost, err))
		}
	}()

	err = work(working)
	if cause := context.Cause(working); errors.Is(cause, ErrLockLost) {
		return cause
	}
	return err
}

func (s *Store) awaitLock(ctx context.Context, name string) (heldLock, error) {
	for wait := lockPoll / 32; ; wait = min(2*wait, lockPoll) {
		lock, err := s.engine.tryLock(ctx, name)
		if err != nil {
			return nil, fmt.Errorf("%w: %w", ErrDatabase, err)
		}
		if lock != nil {
			return lock, nil
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(wait):
		}
	}
}
