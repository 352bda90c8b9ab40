//go:build unix

package tutorial

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/surety/surety/test/programs"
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

	require.NoError(t, os.Symlink(binary(t), filepath.Join(dir, "surety")))
	return dir
}

var built struct{ dir, path string }

func TestMain(m *testing.M) {
	defer func() { os.RemoveAll(built.dir) }()
	m.Run()
}

// binary builds surety once.
func binary(t *testing.T) string {
	if built.path == "" {
		var err error
		built.dir, err = os.MkdirTemp("", "surety-tutorial-")
		require.NoError(t, err)
		built.path = programs.Build(t, built.dir)
	}
	return built.path
}
