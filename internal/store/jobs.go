package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
)

// JobDatabase is the store's database as a job queue needs it. The queue keeps its own tables there,
// which differ between the engines, so a backup leaves them out.
type JobDatabase struct {
	DB     *sql.DB
	SQLite bool
	Close  func() error
}

// JobDatabase returns a handle that lasts until it or the store is closed.
func (s *Store) JobDatabase() JobDatabase {
	file, isFile := s.engine.(sqlite)
	if !isFile {
		return JobDatabase{DB: s.db, Close: func() error { return nil }}
	}
	db := sql.OpenDB(turnTaker{driver: s.db.Driver(), file: file})
	db.SetMaxIdleConns(0) // a connection is a turn, so none may sit idle
	return JobDatabase{DB: db, SQLite: true, Close: db.Close}
}

// HasTable reports whether the database has a table.
func (s *Store) HasTable(ctx context.Context, name string) (bool, error) {
	query := `SELECT 1 WHERE to_regclass($1) IS NOT NULL`
	if _, isFile := s.engine.(sqlite); isFile {
		query = `SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = $1`
	}
	_, found, err := first(ctx, s.db, scanColumn[int64], query, name)
	return found, err
}

// turnTaker opens SQLite connections that each hold a place in the store's queue of writers. Outside that
// queue a writer polls for the file's lock, and a steady flow of appends would starve it.
type turnTaker struct {
	driver driver.Driver
	file   sqlite
}

type fullConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ConnPrepareContext
	driver.ExecerContext
	driver.QueryerContext
}

type turn struct {
	fullConn
	end func()
}

func (t turnTaker) Driver() driver.Driver { return t.driver }

func (t turnTaker) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := t.driver.Open(t.file.source())
	if err != nil {
		return nil, err
	}
	end, err := t.file.lend(ctx)
	if err != nil {
		_ = conn.Close() // it was never used
		return nil, err
	}
	return turn{conn.(fullConn), end}, nil
}

func (t turn) Close() error {
	defer t.end()
	return t.fullConn.Close()
}
