//go:build unix

package formats

import (
	"archive/zip"
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/export"
	"github.com/surety/surety/internal/home"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/test/programs"
)

// set is a scratch copy of one release's files, with its archives unpacked.
type set struct {
	*testing.T
	dir    string
	bundle *pact.Bundle // of the pact that play.sh plays
}

// eachSet gives a test a fresh copy of every release's files in turn.
func eachSet(t *testing.T, test func(s set)) {
	names, err := filepath.Glob(filepath.Join("testdata", "v*"))
	require.NoError(t, err)
	require.NotEmpty(t, names)
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			s := set{T: t, dir: t.TempDir()}
			require.NoError(t, os.CopyFS(s.dir, os.DirFS(name)))
			for _, folder := range []string{"homes", "dumps"} {
				archive := must(zip.OpenReader(s.path(folder + ".zip")))(s)
				require.NoError(t, os.CopyFS(filepath.Join(s.dir, folder), archive))
				require.NoError(t, archive.Close())
			}
			s.bundle = must(pact.ParseBundle("bundle", s.read("briefing.bundle.json")))(s)
			test(s)
		})
	}
}

// must stops the test at an error.
func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		require.NoError(t, err)
		return value
	}
}

// path returns the one file that fits a pattern.
func (s set) path(pattern string) string {
	s.Helper()
	paths := must(filepath.Glob(filepath.Join(s.dir, pattern)))(s)
	require.Len(s, paths, 1, pattern)
	return paths[0]
}

func (s set) read(pattern string) []byte { return must(os.ReadFile(s.path(pattern)))(s) }

// decode reads JSON into the product's own type, and requires that no key is lost by it.
func decode[T any](s set, data []byte) (value T) {
	s.Helper()
	require.NoError(s, json.Unmarshal(data, &value))
	again := must(json.Marshal(value))(s)
	var given, kept map[string]any
	if json.Unmarshal(data, &given) == nil {
		require.NoError(s, json.Unmarshal(again, &kept))
		require.Subset(s, kept, given)
	}
	return value
}

func (s set) home(name string) *home.Home { return must(home.At(s.path("homes/" + name)))(s) }

func (s set) open(source string) *store.Store {
	db := must(store.Open(s.Context(), source))(s)
	s.Cleanup(func() { require.NoError(s, db.Close()) })
	return db
}

// exec changes an SQLite file behind the product's back.
func (s set) exec(pattern, statement string) {
	db := must(sql.Open("sqlite", s.path(pattern)))(s)
	defer db.Close()
	must(db.ExecContext(s.Context(), statement))(s)
}

// roster stands for the chain, which is gone, with what the case's export copied from it.
func (s set) roster() roster.Roster {
	file := must(export.Parse("case.json", s.read("case.json")))(s)
	return roster.Of([]*pact.Bundle{s.bundle}, &chain.Pact{
		ID: s.bundle.ID(), Status: bindings.StatusActive, CoverStart: file.Tenures[0].Start, End: file.Tenures[0].End,
		Pledges: file.Tenures, Holders: []uint16{1}, Versions: []chain.Version{{Terms: s.bundle.Terms(), Start: file.Tenures[0].Start}},
	})
}

var built struct{ dir, path string }

func TestMain(m *testing.M) {
	defer func() { os.RemoveAll(built.dir) }()
	m.Run()
}

// binary builds surety once.
func binary(t *testing.T) string {
	if built.path == "" {
		built.dir = must(os.MkdirTemp("", "surety-formats-"))(t)
		built.path = programs.Build(t, built.dir)
	}
	return built.path
}

// surety runs a command in one of the homes, for the readers that only a command has. It must need no
// node or host: the files name ports that may now be anyone's.
func (s set) surety(home string, args ...string) (string, error) {
	cmd := programs.Command(s, binary(s.T), append(args, "--home", s.path("homes/"+home))...)
	cmd.Dir, cmd.Env = s.dir, append(cmd.Env, "HOME="+s.dir)
	output, err := cmd.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return string(output), nil
}

// askRecorded sends the one request of replies.json. A jury's own would change with its prompts.
func askRecorded(t *testing.T, tape http.RoundTripper, baseURL string) string {
	const body = `{"model": "scripted", "messages": []}`
	request := must(http.NewRequestWithContext(t.Context(), http.MethodPost, baseURL+"/chat/completions", strings.NewReader(body)))(t)
	response, err := tape.RoundTrip(request)
	require.NoError(t, err)
	defer response.Body.Close()
	return string(must(io.ReadAll(response.Body))(t))
}
