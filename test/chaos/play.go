//go:build unix

package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/rpcfault"
)

const (
	// blockPace is the least real time between blocks.
	blockPace = 200 * time.Millisecond
	// The clock waits for a service that has not asked the node anything in this many blocks, as when
	// the machine is busy. It gives up after a while, and never looks at what the service has done.
	mostUnheard = 10
	longestWait = 30 * time.Second

	actEvery = 3 // blocks
)

// play runs the pacts to their end under faults, or until something is overdue, and then lets things settle.
func (w *world) play(ctx context.Context) error {
	if err := w.startServices(ctx); err != nil {
		return err
	}
	stopParties, err := w.startParties(ctx)
	if err != nil {
		return err
	}
	defer stopParties()

	s := newStorm(w)
	c := claimant{w, map[common.Hash]bool{}}
	for block, at := 0, (standing{}); !at.finished && len(w.overdue) == 0; block++ {
		step := blockTime
		if block%actEvery == 0 {
			if at, err = c.act(ctx); err != nil {
				return err
			}
			step = max(step, at.idleTo.Sub(w.anvil.now()))
		}
		if err := w.nextBlock(ctx, step, s.rage); err != nil {
			return err
		}
		if block%100 == 0 {
			fmt.Fprintf(w.progress, "block %d: %d faults\n", block, total(w.faults()))
		}
	}
	stopParties()
	if err := s.end(ctx); err != nil {
		return err
	}
	return w.settle(ctx)
}

// startServices returns once all are up. The clock stands still meanwhile.
func (w *world) startServices(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	defer cancel()
	for ; ctx.Err() == nil; sleep(ctx, blockPace) {
		if err := w.supervise(); err != nil {
			return err
		}
		if !slices.ContainsFunc(w.services, func(s *service) bool { return !s.serving() }) {
			return nil
		}
	}
	return fmt.Errorf("waiting for the services to start: %w", ctx.Err())
}

func (w *world) startParties(ctx context.Context) (stop func(), err error) {
	forgetful := w.newProxy()
	forgetful.SetRate(0.05, rpcfault.OmittedLogs)
	url, err := w.serve(ctx, forgetful)
	if err != nil {
		return nil, err
	}
	node, err := chain.Dial(ctx, url)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	var working sync.WaitGroup
	working.Go(func() { w.readHistories(ctx, &chain.Client{Network: w.client.Network, Node: node}) })
	for _, d := range w.deals {
		first, random := w.anvil.height.Load(), rand.New(rand.NewPCG(w.random.Uint64(), 0))
		working.Go(func() { w.write(ctx, d, first, random) })
	}
	return func() { cancel(); working.Wait() }, nil
}

// nextBlock lets the services work, has something happen at the last moment, and mines.
func (w *world) nextBlock(ctx context.Context, step time.Duration, beforeMining func(context.Context) error) error {
	if err := w.supervise(); err != nil {
		return err
	}
	sleep(ctx, blockPace)
	for _, seat := range w.seats {
		w.awaitPoll(ctx, seat)
	}
	for _, p := range w.payers {
		w.awaitPoll(ctx, p.relayers...)
	}
	if err := beforeMining(ctx); err != nil {
		return err
	}
	return w.anvil.mine(ctx, step)
}

// awaitPoll waits until one of some services that stand in for each other has looked at the chain
// lately. Time that a fault takes from them is not given back.
func (w *world) awaitPoll(ctx context.Context, group ...*service) {
	height := w.anvil.height.Load()
	excused := func(s *service) bool {
		return s.frozen || s.asking.Load() > 0 || height-s.heardAt.Load() <= mostUnheard
	}
	isRunning := func(s *service) bool { return s.running() != nil }
	for began := time.Now(); ctx.Err() == nil; sleep(ctx, blockPace/10) {
		if w.dbIsDown || slices.ContainsFunc(group, excused) || !slices.ContainsFunc(group, isRunning) {
			return
		}
		if time.Since(began) > longestWait {
			group[0].heardAt.Store(height + int64(deadline/blockTime))
		}
	}
}

// settle gives the relayers one more deadline, with no faults, to use every nonce that they have taken.
func (w *world) settle(ctx context.Context) error {
	for range deadline / blockTime {
		if err := w.startServices(ctx); err != nil {
			return err
		}
		if unmined, err := w.unmined(ctx); err != nil || len(unmined) == 0 {
			return err
		}
		if err := w.nextBlock(ctx, blockTime, context.Cause); err != nil {
			return err
		}
	}
	return nil
}

// faults counts those that hit something, by kind.
func (w *world) faults() map[string]int {
	faults := w.witness.testify().faults
	for _, proxy := range w.proxies {
		counts := proxy.Counts()
		for _, fault := range rpcfault.All {
			faults[string(fault)] += counts.Faults[fault] - counts.Harmless[fault]
		}
	}
	return faults
}

func total(faults map[string]int) (sum int) {
	for _, count := range faults {
		sum += count
	}
	return sum
}
