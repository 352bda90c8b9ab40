package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"database/sql/driver"
	"encoding/binary"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

// lease times an advisory lock. A holder that is cut off stops within beat + timeout, which is
// before the server ends its silent session, after expiry, and lets another have the lock.
type lease struct{ beat, timeout, expiry time.Duration }

var defaultLease = lease{beat: 2 * time.Second, timeout: 8 * time.Second, expiry: 15 * time.Second}

func lockID(name string) int64 {
	hash := sha256.Sum256([]byte("surety " + name))
	return int64(binary.BigEndian.Uint64(hash[:]))
}

// sessionLock is an advisory lock, on a connection that does nothing else.
type sessionLock struct {
	conn  *sql.Conn
	lease lease
}

func (p *postgres) tryLock(ctx context.Context, name string) (heldLock, error) {
	ctx, cancel := context.WithTimeout(ctx, restartWait+p.lease.timeout)
	defer cancel()
	conn, err := p.db.Conn(ctx) //nolint:sqlclosecheck // release closes it
	if err != nil {
		return nil, err
	}
	lock := sessionLock{conn: conn, lease: p.lease}
	var held bool
	err = conn.QueryRowContext(ctx, `SELECT CASE WHEN pg_try_advisory_lock($1)
		THEN set_config('idle_session_timeout', $2, false) IS NOT NULL ELSE false END`,
		lockID(name), fmt.Sprint(p.lease.expiry.Milliseconds())).Scan(&held)
	switch {
	case err != nil:
		lock.release()
		return nil, err
	case !held:
		return nil, conn.Close()
	}
	return lock, nil
}

func (l sessionLock) keep(ctx context.Context) error {
	return l.conn.Raw(func(raw any) error {
		conn := raw.(*stdlib.Conn).Conn().PgConn()
		for {
			if err := l.beat(ctx, conn); err != nil {
				return err
			}
		}
	})
}

// beat listens between pings, so that it learns at once of a session that the server ended.
func (l sessionLock) beat(ctx context.Context, conn *pgconn.PgConn) error {
	listening, cancel := context.WithTimeout(ctx, l.lease.beat)
	defer cancel()
	if err := conn.WaitForNotification(listening); !pgconn.Timeout(err) && err != nil {
		return err
	}
	pinging, cancel := context.WithTimeout(ctx, l.lease.timeout)
	defer cancel()
	return conn.Ping(pinging)
}

// release ends the session, which no pool may then hand out with the lock still on it.
func (l sessionLock) release() {
	_ = l.conn.Raw(func(any) error { return driver.ErrBadConn })
}
