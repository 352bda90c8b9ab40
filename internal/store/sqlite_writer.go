package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
)

// sqliteWriter is a process's one connection for writing, since SQLite would leave others to poll
// for its lock. Writes that wait together share a commit, and so one wait for the disk.
type sqliteWriter struct {
	turn chan struct{} // first come, first served; it guards the rest

	conn     *sql.Conn
	prepared map[string]*sql.Stmt
	open     *group
}

// group is the writes of one transaction.
type group struct{ lost error }

var errPanicked = errors.New("a write panicked")

func newSQLiteWriter(ctx context.Context, db *sql.DB) (*sqliteWriter, error) {
	conn, err := db.Conn(ctx)
	if err != nil {
		return nil, err
	}
	// Ids are random, so each batch touches much of their index. A larger cache keeps those pages
	// at hand, and a longer journal has each one copied to the file less often.
	_, err = conn.ExecContext(ctx, `PRAGMA cache_size = -32768; PRAGMA wal_autocheckpoint = 16384; PRAGMA temp_store = MEMORY`)
	if err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return &sqliteWriter{turn: make(chan struct{}, 1), conn: conn, prepared: map[string]*sql.Stmt{}}, nil
}

// write takes two turns: one to make its change, and one to commit it unless another has. Whoever
// queued in between has joined the transaction. A refusal waits for the commit too, since it may
// rest on what the others wrote.
func (w *sqliteWriter) write(ctx context.Context, change func(*transaction) error) error {
	if err := w.await(ctx); err != nil {
		return err
	}
	joined, err := w.join(ctx, change)
	if joined == nil {
		return err
	}

	w.turn <- struct{}{}
	defer func() { <-w.turn }()
	if w.open == joined {
		w.commit(ctx)
	}
	if joined.lost != nil {
		return fmt.Errorf("%w while committing: %w", ErrDatabase, joined.lost)
	}
	return err
}

func (w *sqliteWriter) await(ctx context.Context) error {
	select {
	case w.turn <- struct{}{}:
		return nil
	case <-ctx.Done():
		return fmt.Errorf("%w while waiting to write: %w", ErrDatabase, ctx.Err())
	}
}

func (w *sqliteWriter) commit(ctx context.Context) {
	if err := w.control(ctx, "COMMIT"); err != nil {
		w.abandon(ctx, err)
	}
	w.open = nil
}

// lend waits for a turn, and leaves the file unlocked for another connection until end is called.
func (w *sqliteWriter) lend(ctx context.Context) (end func(), err error) {
	if err := w.await(ctx); err != nil {
		return nil, err
	}
	if w.open != nil {
		w.commit(ctx)
	}
	return sync.OnceFunc(func() { <-w.turn }), nil
}

// join ends the caller's turn. A change that fails is undone, and costs the others nothing. It
// returns no group if the change took the transaction with it.
func (w *sqliteWriter) join(ctx context.Context, change func(*transaction) error) (joined *group, err error) {
	defer func() { <-w.turn }()
	alone, begin := w.open == nil, "SAVEPOINT change"
	if alone {
		begin = "BEGIN IMMEDIATE"
	}
	if err := w.control(ctx, begin); err != nil {
		return nil, fmt.Errorf("%w while beginning to write: %w", ErrDatabase, err)
	}
	if alone {
		w.open = &group{}
	}
	joined, err = w.open, errPanicked
	defer func() {
		if w.settle(ctx, alone, err); err != nil && w.open == nil {
			joined = nil
		}
	}()
	err = change(&transaction{w})
	return joined, err
}

// settle keeps a change or undoes it. On some faults, such as a full disk, SQLite has by now undone
// the whole transaction, and the savepoint with it.
func (w *sqliteWriter) settle(ctx context.Context, alone bool, failure error) {
	if !alone {
		if failure != nil {
			failure = w.control(ctx, "ROLLBACK TO change")
		}
		failure = errors.Join(failure, w.control(ctx, "RELEASE change"))
	}
	if failure != nil {
		w.abandon(ctx, failure)
	}
}

func (w *sqliteWriter) abandon(ctx context.Context, cause error) {
	_ = w.control(ctx, "ROLLBACK") // fails only if SQLite has rolled back by itself
	w.open.lost, w.open = cause, nil
}

// control runs a statement on which other callers depend, even if this one has gone.
func (w *sqliteWriter) control(ctx context.Context, statement string) error {
	_, err := w.ExecContext(context.WithoutCancel(ctx), statement)
	return err
}

// prepare is where a write notices the end of its context. Were the driver to watch that, it would
// start a goroutine for each statement, and its interrupt would undo the whole transaction.
func (w *sqliteWriter) prepare(ctx context.Context, query string) (err error) {
	if err = ctx.Err(); err == nil && w.prepared[query] == nil {
		w.prepared[query], err = w.conn.PrepareContext(context.WithoutCancel(ctx), query) //nolint:sqlclosecheck // close does
	}
	return err
}

func (w *sqliteWriter) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	if err := w.prepare(ctx, query); err != nil {
		return nil, err
	}
	return w.prepared[query].QueryContext(context.WithoutCancel(ctx), args...)
}

func (w *sqliteWriter) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	if err := w.prepare(ctx, query); err != nil {
		return nil, err
	}
	return w.prepared[query].ExecContext(context.WithoutCancel(ctx), args...)
}

// lock has nothing to do: the transaction began by locking the whole file.
func (*sqliteWriter) lock(context.Context, string) error { return nil }

func (w *sqliteWriter) close() {
	w.turn <- struct{}{}
	defer func() { <-w.turn }()
	if w.open != nil {
		w.abandon(context.Background(), sql.ErrConnDone)
	}
	for _, statement := range w.prepared {
		if statement != nil {
			_ = statement.Close() // the database's own Close reports what matters
		}
	}
	clear(w.prepared)
	_ = w.conn.Close()
}
