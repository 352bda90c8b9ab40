// Package atomicfile writes files that a reader, or a crash, never finds half written.
package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
)

// Write replaces a file, and makes its folder if need be. Only the user can read either.
func Write(path string, data []byte) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	temp, err := os.CreateTemp(dir, ".writing-*")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())

	_, err = temp.Write(data)
	if err := errors.Join(err, temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), path)
}
