// Package rpcfault is a JSON-RPC proxy that misbehaves as real nodes and providers have, for testing
// what sits behind it. Reorgs and empty accounts are the chain's own to stage.
package rpcfault

import (
	"maps"
	"math/big"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/rpc"
)

// Fault is one way to misbehave.
type Fault string

// The faults of a whole request.
const (
	Timeout         Fault = "timeout"           // no answer until the caller leaves, or for the proxy's Stall
	LostReply       Fault = "lost reply"        // carried out, and then the connection is cut
	Unavailable     Fault = "unavailable"       // HTTP 503
	TooManyRequests Fault = "too many requests" // HTTP 429
	Lagging         Fault = "lagging"           // answered as by a node that is the proxy's Lag behind
)

// The faults of one call.
const (
	OverRateLimit Fault = "over rate limit" // any call: -32016, in an HTTP 200
	OmittedLogs   Fault = "omitted logs"    // eth_getLogs: none
	NullReceipt   Fault = "null receipt"    // eth_getTransactionReceipt: null, even if mined
	Indexing      Fault = "indexing"        // eth_getTransactionReceipt: an error

	// Of eth_sendRawTransaction. The first two are not passed on, and the rest are.
	Dropped      Fault = "dropped"     // accepted
	Underpriced  Fault = "underpriced" // refused
	AlreadyKnown Fault = "already known"
	NonceTooLow  Fault = "nonce too low"
	OddError     Fault = "odd error" // in a provider's own words
)

// All lists every fault.
var All = []Fault{
	Timeout, LostReply, Unavailable, TooManyRequests, Lagging, OverRateLimit, OmittedLogs, NullReceipt, Indexing,
	Dropped, Underpriced, AlreadyKnown, NonceTooLow, OddError,
}

// Proxy is an http.Handler in front of one node. It has no subscriptions, so a client must poll.
// Set its fields before it serves; its methods are safe to call at any time.
type Proxy struct {
	Stall    time.Duration // how long a Timeout holds a request
	Lag      uint64        // in blocks
	MaxBatch int           // the most calls that it takes at once; any number if zero

	node *rpc.Client

	mu      sync.Mutex
	random  *rand.Rand
	rates   map[Fault]float64
	forced  map[Fault]int
	baseFee *big.Int
	counts  Counts
}

// Counts is what a proxy has seen and done.
type Counts struct {
	Requests int
	Calls    map[string]int // by method
	Faults   map[Fault]int
	Harmless map[Fault]int // those of the faults that left the answer as the node would have given it
}

// New returns a proxy that injects nothing yet. The same seed and order of requests give the same faults.
func New(node *rpc.Client, seed uint64) *Proxy {
	return &Proxy{
		Stall: time.Minute, Lag: 3, node: node, random: rand.New(rand.NewPCG(seed, seed)),
		rates: map[Fault]float64{}, forced: map[Fault]int{},
		counts: Counts{Calls: map[string]int{}, Faults: map[Fault]int{}, Harmless: map[Fault]int{}},
	}
}

// SetRate gives each of the faults a chance, from 0 to 1, wherever it could happen.
func (p *Proxy) SetRate(rate float64, faults ...Fault) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, fault := range faults {
		p.rates[fault] = rate
	}
}

// Force injects a fault at its next few chances.
func (p *Proxy) Force(fault Fault, times int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.forced[fault] = times
}

// SetBaseFee stages a fee spike, until it is called with nil. Headers show that base fee, and a
// transaction that offers less is accepted but never passed on.
func (p *Proxy) SetBaseFee(wei *big.Int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.baseFee = wei
}

// Counts returns a copy of the counts so far.
func (p *Proxy) Counts() Counts {
	p.mu.Lock()
	defer p.mu.Unlock()
	c := p.counts
	return Counts{Requests: c.Requests, Calls: maps.Clone(c.Calls), Faults: maps.Clone(c.Faults), Harmless: maps.Clone(c.Harmless)}
}

func (p *Proxy) countHarmless(fault Fault) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.counts.Harmless[fault]++
}

// draw returns the first of the faults that strikes, or "".
func (p *Proxy) draw(faults ...Fault) Fault {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, fault := range faults {
		if p.forced[fault] > 0 {
			p.forced[fault]--
		} else if p.rates[fault] == 0 || p.random.Float64() >= p.rates[fault] {
			continue
		}
		p.counts.Faults[fault]++
		return fault
	}
	return ""
}

func (p *Proxy) count(calls []call) (baseFee *big.Int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.counts.Requests++
	for _, c := range calls {
		p.counts.Calls[c.Method]++
	}
	return p.baseFee
}
