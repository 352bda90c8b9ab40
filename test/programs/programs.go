// Package programs runs the built binary, and Python and TypeScript programs that import the clients
// or OpenTelemetry, with what `make tools` installs under the checkout.
package programs

import (
	"bytes"
	"encoding/json"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

// Path returns the absolute path of something in the checkout, for a test two folders down from it.
func Path(t testing.TB, name string) string {
	path, err := filepath.Abs(filepath.Join("..", "..", name))
	require.NoError(t, err)
	return path
}

// DependOn lists some of the checkout's folders. `go test` sees what a test reads, but not what its
// subprocesses do, and would otherwise give a cached result for a changed program.
func DependOn(t testing.TB, folders ...string) {
	for _, folder := range folders {
		require.NoError(t, filepath.WalkDir(Path(t, folder), func(_ string, _ fs.DirEntry, err error) error { return err }))
	}
}

// Build builds surety into a folder, and returns its path.
func Build(t testing.TB, dir string) string {
	DependOn(t, "go.mod", "bindings", "cmd", "examples", "internal", "jury", "relayer")
	build := exec.CommandContext(t.Context(), "go", "build", "-o", dir, "./cmd/surety")
	build.Dir = Path(t, ".")
	Run(t, build)
	return filepath.Join(dir, "surety")
}

// Command returns a program that ends with the test. It inherits none of the user's settings for
// Surety, the chain or OpenTelemetry.
func Command(t testing.TB, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "SURETY_") || strings.HasPrefix(variable, "ETH_") || strings.HasPrefix(variable, "OTEL_")
	})
	return cmd
}

// Python returns a program of the checkout's, such as "examples/agent.py".
func Python(t testing.TB, script string, args ...string) *exec.Cmd {
	DependOn(t, "clients/python", filepath.Dir(script))
	installed(t, "build/tools/python/installed")
	return Command(t, Path(t, "build/tools/python/bin/python"), append([]string{"-B", Path(t, script)}, args...)...)
}

// TypeScript returns a program of the checkout's. It is one process, so a kill ends it.
func TypeScript(t testing.TB, script string, args ...string) *exec.Cmd {
	DependOn(t, "clients/typescript", filepath.Dir(script))
	return Command(t, "node", append([]string{"--import", installed(t, "node_modules/tsx/dist/loader.mjs"), Path(t, script)}, args...)...)
}

func installed(t testing.TB, name string) string {
	if _, err := os.Stat(Path(t, name)); err != nil {
		stop := t.Skipf
		if os.Getenv("CI") == "true" {
			stop = t.Fatalf
		}
		stop("%v: run `make tools`", err)
	}
	return Path(t, name)
}

// Run requires a program to succeed, and returns its standard output.
func Run(t testing.TB, cmd *exec.Cmd) []byte {
	t.Helper()
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	require.NoError(t, err, "%s\n%s%s", cmd, stdout, &stderr)
	return stdout
}

// Start starts a service, and decodes the JSON that it prints once it is ready. It is killed by the
// function returned, or when the test ends.
func Start(t testing.TB, cmd *exec.Cmd, ready any) (kill func()) {
	t.Helper()
	stdout, err := cmd.StdoutPipe()
	require.NoError(t, err)
	cmd.Stderr = t.Output()
	require.NoError(t, cmd.Start())
	kill = sync.OnceFunc(func() {
		_ = cmd.Process.Kill() // it may have ended
		_ = cmd.Wait()
	})
	t.Cleanup(kill)
	require.NoError(t, json.NewDecoder(stdout).Decode(ready), "%s", cmd)
	go func() { _, _ = io.Copy(io.Discard, stdout) }()
	return kill
}
