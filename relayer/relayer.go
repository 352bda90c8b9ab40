// Package relayer keeps pacts moving: it anchors their evidence, carries the seats' votes to the
// chain, settles cases and releases pledges.
//
// A relayer has no authority. It reads the contracts' state, works out what anyone may do now, and
// has a Sender get that mined. All that it stores is the sender's journal of signed transactions, so
// a restart loses nothing, a reorg brings the work back, and two at once do no harm.
//
// Later releases may add fields to its structs and values to its enumerations, so name the fields
// in a literal, and give a switch a default. They add no method to an interface.
package relayer

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
)

const defaultInterval = 15 * time.Second

// Action is a kind of transaction that a relayer sends.
type Action string

// The actions.
const (
	Anchor           Action = "anchor"
	Rule             Action = "rule"
	Settle           Action = "settle"
	RecordRescission Action = "record rescission"
	Release          Action = "release"
)

// Done is a transaction that a relayer got mined. A reorg can still undo it, and it is then sent again.
type Done struct {
	Action Action      `json:"action"`
	Pact   common.Hash `json:"pact"`
	Case   common.Hash `json:"case,omitzero"`
	Tenure uint16      `json:"tenure,omitzero"`
	Tx     common.Hash `json:"tx"`
}

// Config names the deployment that a relayer works on, and the sender that pays for its gas.
type Config struct {
	Sender          *Sender // other work that its account pays for may go through it too
	Escrow, Anchors common.Address
	Pacts           Directory

	// Interval is the time between Run's rounds: 15 s if zero.
	Interval time.Duration
	// Rest is how long, by the chain's clock, a pact goes unread while none of its deadlines passes.
	// That is how late a party's action may be noticed, so keep it a small part of the shortest window.
	// If it is zero, every pact is read in every round that has a new block.
	Rest time.Duration
	// Log is told what Run does. If it is nil, the sender's is.
	Log *slog.Logger
}

// Relayer works on one deployment. Status is safe to call at any time; Run and Step, one at a time.
type Relayer struct {
	config Config
	chain  *chain.Client

	head      chain.Block // of the last round
	wasBehind bool
	lookedAt  time.Time
	pacts     map[common.Hash]*watched
	running   int // errands
	hosts     hostQueues
	reports   chan report
	status    atomic.Pointer[Status]
}

// New returns a relayer.
func New(config Config) *Relayer {
	account := config.Sender.config
	config.Interval, config.Log = cmp.Or(config.Interval, defaultInterval), cmp.Or(config.Log, account.Log)
	network := chain.Network{ChainID: account.ChainID, Finality: chain.Tag(account.Finality), Escrow: config.Escrow, Anchors: config.Anchors}
	r := &Relayer{
		config: config, chain: &chain.Client{Network: network, Node: account.Node},
		pacts: map[common.Hash]*watched{}, hosts: newHostQueues(), reports: make(chan report),
	}
	r.status.Store(&Status{})
	return r
}

// Run works until the context ends, and has then stopped all that it started. It logs trouble and
// tries again, so there is no error to return. It may be called again, as by a standby that takes over.
func (r *Relayer) Run(ctx context.Context) {
	var tending sync.WaitGroup
	defer tending.Wait()
	tending.Go(func() {
		for ctx.Err() == nil {
			r.config.Sender.keepUp(ctx)
			select {
			case <-ctx.Done():
			case <-time.After(min(r.config.Interval, r.config.Sender.config.Patience)):
			}
		}
	})

	log := newTroubleLog(r.config.Log)
	finish := func(rep report) {
		r.file(rep)
		logDone(r.config.Log, rep.done)
		log.add(ctx, rep.err)
	}
	for next := time.After(0); ctx.Err() == nil; {
		select {
		case <-ctx.Done():
		case <-next:
			log.add(ctx, r.round(ctx)...)
			r.publish()
			next = time.After(r.config.Interval)
		case rep := <-r.reports:
			finish(rep)
		}
	}
	for r.running > 0 {
		finish(<-r.reports)
	}
}

// Step does what is due now, and waits for it. One action can make the next one due, so call it
// until it does nothing. One action's failure holds up no other: Step returns what it did along
// with what went wrong, and a later call tries that again.
func (r *Relayer) Step(ctx context.Context) ([]Done, error) {
	defer r.publish()
	failures := r.round(ctx)
	reports := make([]report, r.running)
	for range reports {
		rep := <-r.reports
		r.file(rep)
		reports[rep.errand.place] = rep
	}
	var done []Done
	for _, rep := range reports {
		done, failures = append(done, rep.done...), append(failures, rep.err)
	}
	return done, errors.Join(failures...)
}
