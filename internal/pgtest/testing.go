package pgtest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// requireVariable makes a test fail, and not skip, where there is no PostgreSQL.
const requireVariable = "SURETY_REQUIRE_POSTGRES"

// New returns a server that is the test's alone, so that it may crash it.
func New(t testing.TB) *Server {
	t.Helper()
	server, err := Launch(t.Context())
	check(t, err)
	t.Cleanup(func() { assert.NoError(t, server.Close()) })
	return server
}

// Shared is one server for a package's tests, started when first needed. Its TestMain calls Run.
type Shared struct {
	once   sync.Once
	server *Server
	err    error
}

// NewSchema returns a URL under which there are no tables. That is much quicker to make than a
// database, but advisory locks are common to all schemas.
func (s *Shared) NewSchema(t testing.TB) string {
	t.Helper()
	s.once.Do(func() { s.server, s.err = Launch(context.Background()) })
	check(t, s.err)
	name := s.server.newName()
	require.NoError(t, s.server.Exec(t.Context(), "CREATE SCHEMA "+name))
	return s.server.url(firstDatabase) + "&search_path=" + name
}

// Run runs the tests, ends the server, and returns the exit status.
func (s *Shared) Run(m *testing.M) int {
	status := m.Run()
	if s.server != nil {
		if err := s.server.Close(); err != nil {
			fmt.Fprintln(os.Stderr, err)
			return 1
		}
	}
	return status
}

func check(t testing.TB, err error) {
	t.Helper()
	if errors.Is(err, ErrNotInstalled) && os.Getenv(requireVariable) == "" {
		t.Skip(err)
	}
	require.NoError(t, err)
}
