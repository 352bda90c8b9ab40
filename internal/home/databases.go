package home

import (
	"os"
	"path/filepath"
)

// Databases returns the path of every database in the home.
func (h *Home) Databases() (paths []string, err error) {
	sample, err := h.Database("any")
	if err != nil {
		return nil, err
	}
	files, err := os.ReadDir(filepath.Dir(sample))
	for _, file := range files {
		if filepath.Ext(file.Name()) == filepath.Ext(sample) {
			paths = append(paths, filepath.Join(filepath.Dir(sample), file.Name()))
		}
	}
	return paths, err
}
