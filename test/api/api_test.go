package api

import (
	"flag"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "github.com/surety/surety/"

var (
	record = flag.Bool("record", false, "add what is newly exported to the listings, and remove nothing")

	public = []string{"bindings", "jury", "relayer"}
	// unpromised are the names that the documentation of bindings leaves free to change.
	unpromised = regexp.MustCompile(`^(New)?TestUSDC|Library`)
)

// compiled reads packages as the compiler exported them.
func compiled(t *testing.T) types.Importer {
	t.Helper()
	command := exec.CommandContext(t.Context(), "go", "list", "-export", "-f", "{{.ImportPath}} {{.Export}}")
	for _, name := range public {
		command.Args = append(command.Args, module+name)
		// The go command caches a test's result until something that the test itself opened changes.
		_, err := os.ReadDir(filepath.Join("../..", name))
		require.NoError(t, err)
	}
	command.Stderr = os.Stderr
	listed, err := command.Output()
	require.NoError(t, err)
	files := map[string]string{}
	for _, line := range linesOf(listed) {
		path, file, _ := strings.Cut(line, " ")
		files[path] = file
	}
	return importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(files[path]) })
}

func linesOf(text []byte) []string {
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

func TestPublicPackagesKeepTheirPromises(t *testing.T) {
	packages := compiled(t)
	for _, name := range public {
		t.Run(name, func(t *testing.T) {
			pkg, err := packages.Import(module + name)
			require.NoError(t, err)
			exported, foreign := promisesOf(pkg)
			for path := range foreign {
				assert.NotContains(t, path, "/internal/", "an export names a type that no other module can")
			}

			listing := filepath.Join("testdata", name+".txt")
			text, err := os.ReadFile(listing)
			require.NoError(t, err)
			released := linesOf(text)
			for _, line := range without(released, exported) {
				t.Errorf("released, and now gone or changed: %s", line)
			}
			added := without(exported, released)
			if *record {
				lines := slices.Sorted(slices.Values(append(released, added...)))
				require.NoError(t, os.WriteFile(listing, []byte(strings.Join(lines, "\n")+"\n"), 0o644))
				return
			}
			for _, line := range added {
				t.Errorf("new, so unexport it or run 'go test ./test/api -record': %s", line)
			}
		})
	}
}
