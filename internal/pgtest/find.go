package pgtest

import (
	"errors"
	"os/exec"
	"path/filepath"
)

// ErrNotInstalled reports that the machine has no PostgreSQL server.
var ErrNotInstalled = errors.New("no PostgreSQL server is on PATH or under /usr/lib/postgresql")

// findPrograms returns the folder that holds postgres and initdb. scripts/find-postgres looks in
// the same places.
func findPrograms() (string, error) {
	if path, err := exec.LookPath("postgres"); err == nil {
		path, err = filepath.EvalSymlinks(path)
		return filepath.Dir(path), err
	}
	found, err := filepath.Glob("/usr/lib/postgresql/[1-9][0-9]/bin/postgres")
	if err != nil || len(found) == 0 {
		return "", ErrNotInstalled
	}
	return filepath.Dir(found[len(found)-1]), nil
}
