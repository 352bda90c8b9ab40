// Package shelf keeps bundles in a folder: a subfolder for each pact, and in it a file for each
// bundle, named by its hash. A pact has several once amendments have been proposed. Beside them
// is the pact's state on chain, as a server last read it.
package shelf

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/atomicfile"
	"github.com/surety/surety/internal/pact"
)

const (
	extension = ".json"
	stateFile = "state.json"
)

// ErrNoBundle reports a pact of which no bundle is on the shelf.
var ErrNoBundle = errors.New("no bundle is kept for the pact")

// Shelf is a folder of bundles. It sees those that other processes add, and is safe for
// concurrent use.
type Shelf struct {
	dir    string
	parsed sync.Map // by path; a bundle never changes
}

// In returns the shelf in a folder, which need not exist yet.
func In(dir string) *Shelf { return &Shelf{dir: dir} }

// Put keeps a bundle.
func (s *Shelf) Put(bundle *pact.Bundle) error {
	return atomicfile.Write(s.path(bundle.ID(), bundle.Hash()), bundle.Bytes())
}

// Get returns the earliest of a pact's bundles, or ErrNoBundle.
func (s *Shelf) Get(id common.Hash) (*pact.Bundle, error) {
	bundles, err := s.Versions(id)
	if err != nil {
		return nil, err
	}
	return bundles[0], nil
}

// Versions returns a pact's bundles, by version, or ErrNoBundle. Only the chain says which of them
// have come into force.
func (s *Shelf) Versions(id common.Hash) ([]*pact.Bundle, error) {
	hashes, err := hashesIn(filepath.Join(s.dir, id.Hex()), extension)
	if err != nil {
		return nil, err
	}
	if len(hashes) == 0 {
		return nil, fmt.Errorf("%w %s", ErrNoBundle, id)
	}
	bundles := make([]*pact.Bundle, len(hashes))
	for i, hash := range hashes {
		if bundles[i], err = s.load(id, hash); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(bundles, func(a, b *pact.Bundle) int { return cmp.Compare(a.Number(), b.Number()) })
	return bundles, nil
}

// All returns what Get does for every pact, by id, along with an error about any that it cannot read.
func (s *Shelf) All() ([]*pact.Bundle, error) {
	ids, err := hashesIn(s.dir, "")
	var bundles []*pact.Bundle
	failures := []error{err}
	for _, id := range ids {
		if bundle, err := s.Get(id); err == nil {
			bundles = append(bundles, bundle)
		} else if !errors.Is(err, ErrNoBundle) {
			failures = append(failures, err)
		}
	}
	return bundles, errors.Join(failures...)
}

// KeepState replaces what State returns.
func (s *Shelf) KeepState(id common.Hash, state []byte) error {
	return atomicfile.Write(filepath.Join(s.dir, id.Hex(), stateFile), state)
}

// State returns what was last kept of a pact's state.
func (s *Shelf) State(id common.Hash) ([]byte, error) {
	return os.ReadFile(filepath.Join(s.dir, id.Hex(), stateFile))
}

func (s *Shelf) load(id, hash common.Hash) (*pact.Bundle, error) {
	path := s.path(id, hash)
	if bundle, ok := s.parsed.Load(path); ok {
		return bundle.(*pact.Bundle), nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	bundle, err := pact.ParseBundle(path, data)
	if err != nil {
		return nil, err
	}
	if bundle.ID() != id || bundle.Hash() != hash {
		return nil, fmt.Errorf("%s is not the bundle that its name says: remove it, and add the bundle again", path)
	}
	s.parsed.Store(path, bundle)
	return bundle, nil
}

func (s *Shelf) path(id, hash common.Hash) string {
	return filepath.Join(s.dir, id.Hex(), hash.Hex()+extension)
}

// hashesIn lists the names in a folder that are a hash and the suffix.
func hashesIn(dir, suffix string) ([]common.Hash, error) {
	files, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var hashes []common.Hash
	for _, file := range files {
		var hash common.Hash
		if name, ok := strings.CutSuffix(file.Name(), suffix); ok && hash.UnmarshalText([]byte(name)) == nil {
			hashes = append(hashes, hash)
		}
	}
	return hashes, nil
}
