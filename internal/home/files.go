package home

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/surety/surety/internal/textfile"
)

// format is the version of the home's JSON files.
const format = 1

// WriteNew writes a file that only the user can read, and makes its folder if need be. If the
// file exists, it is left alone and the error is fs.ErrExist.
func WriteNew(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

func readJSON(path string, into any) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if data, err = textfile.Decode(data); err != nil {
		return fmt.Errorf("%s:%w", path, err)
	}
	var version struct{ Format int }
	if err := json.Unmarshal(data, &version); err != nil {
		return fmt.Errorf("%s is damaged: %w", path, err)
	}
	if version.Format != format {
		return fmt.Errorf("%s has format %d, and this version of surety reads format %d", path, version.Format, format)
	}
	if err := json.Unmarshal(data, into); err != nil {
		return fmt.Errorf("%s is damaged: %w", path, err)
	}
	return nil
}
