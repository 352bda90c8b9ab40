package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

const (
	maxConnections = 16 // half may be writing, so that queued writers hold up no reader
	connectTimeout = 5 * time.Second
	restartWait    = 10 * time.Second      // for a server that is not taking connections
	trustedIdle    = 10 * time.Millisecond // a connection that was idle for longer is checked first
)

// sessionSettings hold whatever the server's defaults are. A commit is on disk before it returns. A
// statement sees all that was committed before its lock. A frozen process cannot hold a channel.
const sessionSettings = `
	SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
	SET default_transaction_isolation = 'read committed';
	SET idle_in_transaction_session_timeout = '30s';
	SET client_encoding = 'UTF8';`

// planSettings keep to the indexes that each query was written for. A plan is cached, and one that
// suits an empty table would make a first import quadratic.
const planSettings = `SET enable_seqscan = off; SET enable_bitmapscan = off; SET enable_sort = off; SET jit = off`

// postgresURL allows an @ only at the end of the user and password. Otherwise a part of the
// password could be read as the host or the database, and be named in an error.
var postgresURL = regexp.MustCompile(`^postgres(ql)?://([^@/?#]*@)?[^@]*$`)

var errBadURL = errors.New("give a file's path, or a URL such as postgres://USER:PASSWORD@HOST:5432/DATABASE?sslmode=verify-full, " +
	"with any of @ / ? # % in the password percent-encoded")

type postgres struct {
	config  *pgx.ConnConfig
	db      *sql.DB
	lease   lease
	writers chan struct{} // queues this process's write transactions
}

func openPostgres(ctx context.Context, url string) (*Store, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	s := connect(config, defaultLease)
	if err := s.db.PingContext(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func connect(config *pgx.ConnConfig, lease lease) *Store {
	db := sql.OpenDB(patientConnector{stdlib.GetConnector(*config,
		stdlib.OptionAfterConnect(prepareSession),
		stdlib.OptionShouldPing(func(_ context.Context, idle stdlib.ShouldPingParams) bool { return idle.IdleDuration > trustedIdle }),
	)})
	db.SetMaxOpenConns(maxConnections)
	db.SetMaxIdleConns(maxConnections)
	db.SetConnMaxIdleTime(5 * time.Minute)
	return &Store{db: db, engine: &postgres{config: config, db: db, lease: lease, writers: make(chan struct{}, maxConnections/2)}}
}

// parseURL's errors quote no part of the URL.
func parseURL(url string) (*pgx.ConnConfig, error) {
	if !postgresURL.MatchString(url) {
		return nil, errBadURL
	}
	config, err := pgx.ParseConfig(url)
	if file, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, file // a certificate or a key
	}
	if err != nil {
		return nil, errBadURL
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectTimeout
	}
	return config, nil
}

func prepareSession(ctx context.Context, conn *pgx.Conn) error {
	var problem string
	err := conn.QueryRow(ctx, `SELECT CASE
		WHEN current_setting('server_version_num')::int < 140000 THEN 'it is older than PostgreSQL 14'
		WHEN current_setting('fsync') = 'off' THEN 'it has fsync off, so a power cut would lose acknowledged entries'
		WHEN current_setting('server_encoding') <> 'UTF8' THEN 'the database''s encoding is not UTF8'
		ELSE '' END`).Scan(&problem)
	if problem != "" {
		err = fmt.Errorf("the PostgreSQL server cannot be used: %s", problem)
	}
	if err == nil {
		_, err = conn.Exec(ctx, sessionSettings+planSettings)
	}
	if err != nil {
		_ = conn.Close(ctx) // the driver would leave it open
	}
	return err
}

// patientConnector waits out a short restart, so that only the calls under way fail.
type patientConnector struct{ driver.Connector }

func (c patientConnector) Connect(ctx context.Context) (driver.Conn, error) {
	for giveUp := time.Now().Add(restartWait); ; {
		conn, err := c.Connector.Connect(ctx)
		if !isRestarting(err) || time.Now().After(giveUp) {
			return conn, err
		}
		select {
		case <-ctx.Done():
			return nil, err
		case <-time.After(200 * time.Millisecond):
		}
	}
}

func isRestarting(err error) bool {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		return strings.HasPrefix(refusal.Code, "57P") // it is starting or shutting down
	}
	_, unreachable := errors.AsType[*net.OpError](err)
	return unreachable
}

func (p *postgres) String() string {
	return fmt.Sprintf("PostgreSQL database %s at %s", p.config.Database, net.JoinHostPort(p.config.Host, strconv.Itoa(int(p.config.Port))))
}

func (*postgres) dialect() goose.Dialect { return goose.DialectPostgres }
func (*postgres) close()                 {}

func (p *postgres) write(ctx context.Context, change func(*transaction) error) error {
	select {
	case p.writers <- struct{}{}:
		defer func() { <-p.writers }()
	case <-ctx.Done():
		return fmt.Errorf("%w while waiting to write: %w", ErrDatabase, ctx.Err())
	}
	tx, err := p.db.BeginTx(ctx, nil)
	if err != nil {
		return fmt.Errorf("%w while beginning to write: %w", ErrDatabase, err)
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	if err := change(&transaction{postgresTx{tx}}); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return fmt.Errorf("%w while committing: %w", ErrDatabase, err)
	}
	return nil
}

type postgresTx struct{ *sql.Tx }

func (t postgresTx) lock(ctx context.Context, name string) error {
	if _, err := t.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1)`, lockID(name)); err != nil {
		return fmt.Errorf("%w while locking: %w", ErrDatabase, err)
	}
	return nil
}
