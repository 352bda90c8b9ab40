package store

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/pgtest"
)

// contender waits for a lock, and holds it until it is told to stop or loses it.
type contender struct {
	leading chan struct{}
	ended   chan error
	stop    context.CancelFunc
}

func contend(t *testing.T, s *Store, name string) contender {
	ctx, stop := context.WithCancel(t.Context())
	c := contender{leading: make(chan struct{}), ended: make(chan error, 1), stop: stop}
	go func() {
		c.ended <- s.WithLock(ctx, name, func(ctx context.Context) error {
			close(c.leading)
			<-ctx.Done()
			return nil
		})
	}()
	return c
}

func (c contender) awaitLead(t *testing.T) {
	select {
	case <-c.leading:
	case err := <-c.ended:
		require.FailNow(t, "it never led", "%v", err)
	}
}

func assertHeld(t *testing.T, s *Store, name string) {
	lock, err := s.engine.tryLock(t.Context(), name)
	require.NoError(t, err)
	assert.Nil(t, lock)
}

func TestStandbyTakesOver(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		source := db(t)
		leader, other := contend(t, openAt(t, source), "relay a"), openAt(t, source)
		leader.awaitLead(t)
		standby := contend(t, other, "relay a")
		contend(t, other, "relay b").awaitLead(t)
		assertHeld(t, other, "relay a")
		select {
		case <-standby.leading:
			require.FailNow(t, "both lead")
		default:
		}

		leader.stop()
		require.NoError(t, <-leader.ended)
		standby.awaitLead(t)
	})
}

func TestLockOutlastsCancellation(t *testing.T) {
	onBoth(t, func(t *testing.T, db backend) {
		s := db.open(t)
		ctx, cancel := context.WithCancel(t.Context())
		err := s.WithLock(ctx, "relay", func(ctx context.Context) error {
			cancel()
			assertHeld(t, s, "relay")
			return ctx.Err()
		})
		assert.ErrorIs(t, err, context.Canceled)
	})
}

func TestCrashStopsTheLeader(t *testing.T) {
	server := pgtest.New(t)
	url, err := server.NewDatabase(t.Context())
	require.NoError(t, err)
	s := openAt(t, url)
	leader := contend(t, s, "relay")
	leader.awaitLead(t)

	server.Crash()
	require.ErrorIs(t, <-leader.ended, ErrLockLost)
	require.NoError(t, server.Start(t.Context()))
	contend(t, s, "relay").awaitLead(t)
}

func TestFrozenLeaderLosesTheLock(t *testing.T) {
	url := sharedPostgres.NewSchema(t)
	frozen := openAt(t, url).engine.(*postgres)
	frozen.lease.expiry = 100 * time.Millisecond
	lock, err := frozen.tryLock(t.Context(), "relay")
	require.NoError(t, err)
	defer lock.release()

	contend(t, openAt(t, url), "relay").awaitLead(t)
	assert.Error(t, lock.keep(t.Context()), "it finds out when it wakes")
}
