package home

import (
	"os"
	"path/filepath"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/atomicfile"
)

// SeenFacts remembers the fact entries that a home has read or logged, as an empty file for each.
type SeenFacts struct{ dir string }

// SeenFacts returns those of a pact.
func (h *Home) SeenFacts(pact common.Hash) SeenFacts {
	return SeenFacts{filepath.Join(h.Dir, "facts", pact.Hex())}
}

// Has reports whether the fact entry has been seen.
func (f SeenFacts) Has(id common.Hash) bool {
	_, err := os.Stat(filepath.Join(f.dir, id.Hex()))
	return err == nil
}

// Add remembers a fact entry.
func (f SeenFacts) Add(id common.Hash) error {
	return atomicfile.Write(filepath.Join(f.dir, id.Hex()), nil)
}
