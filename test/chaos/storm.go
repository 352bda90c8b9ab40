//go:build unix

package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/surety/surety/internal/rpcfault"
)

const (
	mishapEvery = 6  // blocks
	longestDown = 12 // blocks, of all but a freeze or a stall
	// shortShare is how many times each short mishap is dealt for each time that a long one is.
	shortShare = 3
)

// storm deals mishaps from a shuffled deck, so that every kind comes up, and mends them in time.
type storm struct {
	*world
	dealer  *rand.Rand // apart from the other draws, whose number depends on timing
	deck    []string
	waiting []string // dealt, but with nothing to hit yet
	repairs []repair
}

type repair struct {
	fault string
	block int64
	do    func(context.Context) error
}

func newStorm(w *world) *storm {
	for _, service := range w.services {
		for rate, faults := range rates {
			service.proxy.SetRate(rate, faults...)
		}
	}
	return &storm{world: w, dealer: rand.New(rand.NewPCG(w.seed, 1))}
}

// rage does what is due before the next block.
func (s *storm) rage(ctx context.Context) error {
	height := s.anvil.height.Load()
	if err := s.mend(ctx, func(r repair) bool { return r.block <= height }); err != nil {
		return err
	}
	if height%mishapEvery == 0 {
		s.deal()
	}
	waiting := s.waiting
	s.waiting = nil
	for _, fault := range waiting {
		if !slices.ContainsFunc(s.repairs, func(r repair) bool { return r.fault == fault }) {
			if done, err := s.strike(ctx, fault); err != nil {
				return err
			} else if done {
				continue
			}
		}
		s.waiting = append(s.waiting, fault)
	}
	return nil
}

func (s *storm) deal() {
	if len(s.deck) == 0 {
		s.deck = slices.Concat(slices.Repeat(shortMishaps, shortShare), longMishaps)
		s.dealer.Shuffle(len(s.deck), func(i, j int) { s.deck[i], s.deck[j] = s.deck[j], s.deck[i] })
	}
	if !slices.Contains(s.waiting, s.deck[0]) {
		s.waiting = append(s.waiting, s.deck[0])
	}
	s.deck = s.deck[1:]
}

func (s *storm) downTime() int64 { return 1 + s.random.Int64N(longestDown) }

// lasting counts a fault, and has it mended after some blocks.
func (s *storm) lasting(fault string, victim any, blocks int64, mend func(context.Context) error) {
	s.struck(fault, victim)
	s.mendAfter(fault, blocks, mend)
}

func (s *storm) mendAfter(fault string, blocks int64, mend func(context.Context) error) {
	s.repairs = append(s.repairs, repair{fault, s.anvil.height.Load() + blocks, mend})
}

func (s *storm) mend(ctx context.Context, isDue func(repair) bool) error {
	for _, r := range s.repairs {
		if isDue(r) {
			if err := r.do(ctx); err != nil {
				return err
			}
		}
	}
	s.repairs = slices.DeleteFunc(s.repairs, isDue)
	return nil
}

// end stops every fault.
func (s *storm) end(ctx context.Context) error {
	for _, proxy := range s.proxies {
		proxy.SetRate(0, rpcfault.All...)
	}
	for _, service := range s.services {
		service.ambush.Store(nil)
		service.hang.Store(false)
		service.downUntil.Store(0)
	}
	return s.mend(ctx, func(repair) bool { return true })
}
