package store

import (
	"sync"

	"github.com/ethereum/go-ethereum/common"
)

// mark is an entry at its place in a log.
type mark struct {
	index int64
	id    common.Hash
}

// marks keeps the furthest mark in each pact's log. It is safe for concurrent use.
type marks struct {
	mu     sync.Mutex
	byPact map[common.Hash]mark
}

// raise never goes back, though appends can return in another order than they committed in.
func (m *marks) raise(pact common.Hash, to mark) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.byPact == nil {
		m.byPact = map[common.Hash]mark{}
	}
	if last, known := m.byPact[pact]; !known || to.index > last.index {
		m.byPact[pact] = to
	}
}

func (m *marks) last(pact common.Hash) (last mark, known bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	last, known = m.byPact[pact]
	return last, known
}

func (m *marks) forget(pact common.Hash) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.byPact, pact)
}
