//go:build unix

package main

import (
	"fmt"
	"maps"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/evidence"
)

// testimony is what the harness saw on the wires, and did to them.
type testimony struct {
	faults   map[string]int
	votes    map[servedVote]bool
	heads    map[servedHead]bool
	misreads []string // histories that came out otherwise through a faulty node
}

type ballot struct {
	seat    common.Address
	hearing bindings.Hearing
}

type servedVote struct {
	ballot
	content string
}

type servedHead struct {
	pact common.Hash
	evidence.Head
}

// witness gathers testimony. It is safe for concurrent use.
type witness struct {
	mu sync.Mutex
	testimony
}

func newWitness() *witness {
	return &witness{testimony: testimony{faults: map[string]int{}, votes: map[servedVote]bool{}, heads: map[servedHead]bool{}}}
}

func (w *witness) note(change func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	change()
}

func (w *witness) sawVote(v casefile.Vote) {
	w.note(func() { w.votes[servedVote{ballot{v.Seat, v.Hearing}, fmt.Sprint(v.Ruling, v.Report)}] = true })
}

func (w *witness) sawHead(pact common.Hash, head evidence.Head) {
	w.note(func() { w.heads[servedHead{pact, head}] = true })
}

func (w *witness) testify() (t testimony) {
	w.note(func() { t = testimony{maps.Clone(w.faults), maps.Clone(w.votes), maps.Clone(w.heads), w.misreads} })
	return t
}
