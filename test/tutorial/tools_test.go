//go:build unix

package tutorial

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

const checkout = "../.."

// installTools returns a folder for the path, with anvil and a newly built surety.
func installTools(t *testing.T) string {
	t.Helper()
	foundry, err := filepath.Abs(filepath.Join(checkout, "scripts", "foundry"))
	require.NoError(t, err)
	if output, err := exec.CommandContext(t.Context(), foundry, "anvil", "--version").CombinedOutput(); err != nil {
		stop := t.Skipf
		if os.Getenv("CI") == "true" {
			stop = t.Fatalf
		}
		stop("the tutorial needs anvil, which `make tools` installs (%v): %s", err, output)
	}

	dir := t.TempDir()
	anvil := fmt.Appendf(nil, "#!/usr/bin/env bash\nexec %s anvil \"$@\"\n", shellQuote(foundry))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "anvil"), anvil, 0o700))

	dependOnSources(t)
	build := exec.CommandContext(t.Context(), "go", "build", "-o", dir, "./cmd/surety")
	build.Dir = checkout
	output, err := build.CombinedOutput()
	require.NoError(t, err, "%s", output)
	return dir
}

// dependOnSources lists the binary's source folders. `go test` sees what a test reads, but not what
// its subprocesses do, and would otherwise give a cached result for a changed program.
func dependOnSources(t *testing.T) {
	t.Helper()
	for _, source := range []string{"go.mod", "bindings", "cmd", "examples", "internal", "jury", "relayer"} {
		err := filepath.WalkDir(filepath.Join(checkout, source), func(_ string, _ fs.DirEntry, err error) error { return err })
		require.NoError(t, err)
	}
}
