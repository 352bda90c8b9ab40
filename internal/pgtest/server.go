// Package pgtest runs a real PostgreSQL for tests, on a socket in a folder of its own.
package pgtest

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	role          = "surety"
	firstDatabase = "postgres"
	startTimeout  = 2 * time.Minute
)

// Server is a PostgreSQL process and its files. Only NewDatabase and Exec are safe for concurrent use.
type Server struct {
	Password string // in every URL

	bin, dir string
	names    atomic.Int64
	process  *os.Process
	exited   chan struct{}
}

// Launch makes a server and starts it. The error is ErrNotInstalled if there is no PostgreSQL.
func Launch(ctx context.Context) (*Server, error) {
	bin, err := findPrograms()
	if err != nil {
		return nil, err
	}
	// Not a test's own folder, whose path can be too long for a socket.
	dir, err := os.MkdirTemp("", "pg")
	if err != nil {
		return nil, err
	}
	s := &Server{Password: rand.Text(), bin: bin, dir: dir}
	if err = s.initialise(ctx); err == nil {
		err = s.Start(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Server) initialise(ctx context.Context) error {
	if err := os.WriteFile(filepath.Join(s.dir, "password"), []byte(s.Password), 0o644); err != nil {
		return err
	}
	if err := handOver(s.dir); err != nil {
		return err
	}
	initdb := s.command(ctx, "initdb", "--pgdata=data", "--username="+role, "--pwfile=password",
		"--auth=scram-sha-256", "--encoding=UTF8", "--no-locale", "--no-sync")
	if output, err := initdb.CombinedOutput(); err != nil {
		return fmt.Errorf("initdb: %w: %s", err, output)
	}
	return nil
}

func (s *Server) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, filepath.Join(s.bin, program), args...)
	cmd.Dir, cmd.SysProcAttr = s.dir, processAttributes()
	return cmd
}

// Start starts a stopped server, at the same URLs, and waits until it answers.
func (s *Server) Start(ctx context.Context) error {
	log, err := os.Create(filepath.Join(s.dir, "log"))
	if err != nil {
		return err
	}
	defer log.Close()
	cmd := s.command(context.WithoutCancel(ctx), "postgres", "-D", "data", "-k", s.dir, "-p", "5432", "-c", "listen_addresses=")
	cmd.Stderr = log
	if err := cmd.Start(); err != nil {
		return err
	}
	exited := make(chan struct{})
	s.process, s.exited = cmd.Process, exited
	go func() {
		_ = cmd.Wait() // the log says why it ended
		close(exited)
	}()

	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for {
		err := s.Exec(ctx, "SELECT 1")
		if err == nil || ctx.Err() != nil {
			return err
		}
		select {
		case <-exited:
			output, _ := os.ReadFile(log.Name())
			return fmt.Errorf("postgres ended: %s", output)
		case <-time.After(20 * time.Millisecond):
		}
	}
}

// Crash ends the server without a checkpoint, so that Start has to recover from its journal.
func (s *Server) Crash() {
	if s.process != nil {
		_ = s.process.Signal(syscall.SIGQUIT) // fails only if it has ended
		<-s.exited
		s.process = nil
	}
}

// Restart crashes the server and starts it again.
func (s *Server) Restart(ctx context.Context) error {
	s.Crash()
	return s.Start(ctx)
}

// Close ends the server and deletes its files.
func (s *Server) Close() error {
	s.Crash()
	return os.RemoveAll(s.dir)
}

// NewDatabase returns the URL of an empty database.
func (s *Server) NewDatabase(ctx context.Context) (string, error) {
	name := s.newName()
	return s.url(name), s.Exec(ctx, "CREATE DATABASE "+name)
}

func (s *Server) newName() string { return fmt.Sprintf("test%d", s.names.Add(1)) }

// Exec runs a statement as the server's superuser.
func (s *Server) Exec(ctx context.Context, statement string) error {
	conn, err := pgx.Connect(ctx, s.url(firstDatabase))
	if err != nil {
		return err
	}
	_, err = conn.Exec(ctx, statement)
	return errors.Join(err, conn.Close(ctx))
}

func (s *Server) url(database string) string {
	options := url.Values{"host": {s.dir}, "port": {"5432"}}
	return fmt.Sprintf("postgres://%s:%s@/%s?%s", role, s.Password, database, options.Encode())
}
