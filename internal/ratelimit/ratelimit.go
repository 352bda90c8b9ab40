// Package ratelimit keeps allowances of requests, in bounded memory.
package ratelimit

import (
	"cmp"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common/lru"
	"golang.org/x/time/rate"
)

// The limits that a server has unless it is given others, in requests a second.
const (
	DefaultPerMember  = 20_000
	DefaultPerAddress = 1_000
)

// Off is the limit that allows everything.
const Off = -1

// remembered is how many allowances are kept. One that is forgotten starts again, full.
const remembered = 1 << 14

// Limits are a server's. A zero stands for the default.
type Limits struct {
	PerMember  int // for one reader of one pact, with its logging keys
	PerAddress int // for everyone else at one address, on one route
	Proxies    Proxies
}

// Members returns new allowances for members.
func (l Limits) Members() *Allowances { return newAllowances(cmp.Or(l.PerMember, DefaultPerMember)) }

// Addresses returns new allowances for addresses.
func (l Limits) Addresses() *Allowances {
	return newAllowances(cmp.Or(l.PerAddress, DefaultPerAddress))
}

// Allowances gives each key so many requests a second, which it may spend at once. So a key that
// was refused has some again within a second. It is safe for concurrent use.
type Allowances struct {
	PerSecond int

	mu      sync.Mutex
	buckets lru.BasicLRU[string, *rate.Limiter]
}

func newAllowances(perSecond int) *Allowances {
	return &Allowances{PerSecond: perSecond, buckets: lru.NewBasicLRU[string, *rate.Limiter](remembered)}
}

// Take spends one request, if the key has any left.
func (a *Allowances) Take(key string, now time.Time) bool {
	return a.PerSecond == Off || a.bucket(key).AllowN(now, 1)
}

// Has is Take, but spends nothing.
func (a *Allowances) Has(key string, now time.Time) bool {
	return a.PerSecond == Off || a.bucket(key).TokensAt(now) >= 1
}

func (a *Allowances) bucket(key string) *rate.Limiter {
	a.mu.Lock()
	defer a.mu.Unlock()
	bucket, known := a.buckets.Get(key)
	if !known {
		bucket = rate.NewLimiter(rate.Limit(a.PerSecond), a.PerSecond)
		a.buckets.Add(key, bucket)
	}
	return bucket
}
