// Package shelf keeps bundles in a folder, one file each, named by the pact's id.
package shelf

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/atomicfile"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/server/wire"
)

const extension = ".json"

// ErrNoBundle reports a pact whose bundle is not on the shelf.
var ErrNoBundle = errors.New("no bundle is kept for the pact")

// Shelf is a folder of bundles. It sees those that other processes add, and is safe for
// concurrent use.
type Shelf struct {
	dir    string
	parsed sync.Map // by id; a bundle never changes
}

// In returns the shelf in a folder, which need not exist yet.
func In(dir string) *Shelf { return &Shelf{dir: dir} }

// Put keeps a bundle.
func (s *Shelf) Put(bundle *pact.Bundle) error {
	return atomicfile.Write(s.path(bundle.ID()), bundle.Bytes())
}

// Get returns a pact's bundle, or ErrNoBundle.
func (s *Shelf) Get(id common.Hash) (*pact.Bundle, error) {
	if bundle, ok := s.parsed.Load(id); ok {
		return bundle.(*pact.Bundle), nil
	}
	data, err := os.ReadFile(s.path(id))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w %s", ErrNoBundle, id)
	}
	if err != nil {
		return nil, err
	}
	bundle, err := pact.ParseBundle(s.path(id), data)
	if err != nil {
		return nil, err
	}
	if bundle.ID() != id {
		return nil, fmt.Errorf("%s holds the bundle of another pact, %s", s.path(id), bundle.ID())
	}
	s.parsed.Store(id, bundle)
	return bundle, nil
}

// All returns every bundle that can be read, by id, along with an error about any that cannot.
func (s *Shelf) All() ([]*pact.Bundle, error) {
	files, err := os.ReadDir(s.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var bundles []*pact.Bundle
	var failures []error
	for _, file := range files {
		var id common.Hash
		if name, ok := strings.CutSuffix(file.Name(), extension); !ok || id.UnmarshalText([]byte(name)) != nil {
			continue
		}
		if bundle, err := s.Get(id); err != nil {
			failures = append(failures, err)
		} else {
			bundles = append(bundles, bundle)
		}
	}
	return bundles, errors.Join(failures...)
}

// Channel finds a pact's evidence channel for a server.
func (s *Shelf) Channel(_ context.Context, id common.Hash) (evidence.Channel, error) {
	bundle, err := s.Get(id)
	if errors.Is(err, ErrNoBundle) {
		return evidence.Channel{}, wire.ErrNoPact
	}
	if err != nil {
		return evidence.Channel{}, err
	}
	return bundle.Channel(id), nil
}

func (s *Shelf) path(id common.Hash) string { return filepath.Join(s.dir, id.Hex()+extension) }
