package relayer

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/core/types"
)

// ErrConflict means that another process has saved an attempt with the same nonce and number.
var ErrConflict = errors.New("another sender has used the nonce")

// Attempt is one signed transaction. Of those with the same nonce, at most one is ever mined.
type Attempt struct {
	Tx     *types.Transaction
	Number int    // from zero, among the attempts with its nonce
	Work   string // names what the nonce was taken for, so that a restart does not send it twice
}

// Journal keeps the attempts of one account on one chain, from before they are broadcast until
// their nonces are final. It holds no counter: a nonce exists only with its transaction.
//
// A journal retries nothing. After any error the sender broadcasts nothing new until it has loaded
// the journal again, so an error may leave it unknown whether a change was made.
type Journal interface {
	// Load returns every attempt, by nonce and then by number, with those that other processes saved.
	Load(ctx context.Context) ([]Attempt, error)

	// Save keeps all of the attempts or none. If it returns nil they survive a crash or a power cut.
	// It never overwrites: if any one's nonce and number are taken, the error is ErrConflict. That
	// alone keeps two processes from putting different work under one nonce, with or without a lock.
	Save(ctx context.Context, attempts []Attempt) error

	// Forget drops the attempts with nonces below the given one. It need not be durable.
	Forget(ctx context.Context, below uint64) error
}

// MemoryJournal is a Journal that lasts only as long as its process, for tests and throwaway chains.
// Its zero value is ready, and it is safe for concurrent use.
type MemoryJournal struct {
	mu       sync.Mutex
	attempts []Attempt
}

// Load implements Journal.
func (m *MemoryJournal) Load(context.Context) ([]Attempt, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.attempts), nil
}

// Save implements Journal.
func (m *MemoryJournal) Save(_ context.Context, attempts []Attempt) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, attempt := range attempts {
		if _, taken := slices.BinarySearchFunc(m.attempts, attempt, compareAttempts); taken {
			return ErrConflict
		}
	}
	m.attempts = append(m.attempts, attempts...)
	slices.SortFunc(m.attempts, compareAttempts)
	return nil
}

// Forget implements Journal.
func (m *MemoryJournal) Forget(_ context.Context, below uint64) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.attempts = slices.DeleteFunc(m.attempts, func(a Attempt) bool { return a.Tx.Nonce() < below })
	return nil
}

func compareAttempts(a, b Attempt) int {
	return cmp.Or(cmp.Compare(a.Tx.Nonce(), b.Tx.Nonce()), cmp.Compare(a.Number, b.Number))
}
