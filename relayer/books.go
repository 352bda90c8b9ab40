package relayer

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/core/types"

	"github.com/surety/surety/internal/chain"
)

// saveTimeout bounds a save, which a caller's leaving does not cut short.
const saveTimeout = 30 * time.Second

// books are what a sender knows. All of it can be rebuilt from the journal and the chain.
type books struct {
	queue  []*job  // those with no nonce yet, by deadline
	slots  []*slot // by nonce
	loaded bool    // the slots hold all that the journal does, as far as is known

	// One block, and the account as of it.
	head    chain.Block
	nonce   uint64
	balance *big.Int
	market  market

	advancedAt  time.Time // when the nonce last moved
	behindSince time.Time // when the node began to show only blocks older than head
	collectedAt time.Time
	prunedAt    time.Time
	troubles    *troubleLog
}

// slot is one nonce.
type slot struct {
	attempts []Attempt
	job      *job                 // nil if nobody has waited for it in this process, or it has been answered
	allow    func(*big.Int) error // outlives the job

	since       uint64        // the head's number when its last attempt was signed or loaded
	taken       bool          // a node has its last attempt
	nudged      bool          // it has been sent again early
	underpriced bool          // a node wants more for it
	retryAt     time.Time     // when to send it again
	backoff     time.Duration // after a refusal
	refusedAt   time.Time     // when nodes began to refuse it for something other than money; zero if none has
	missedAt    time.Time     // when its nonce was first seen used, with no receipt
}

func (sl *slot) nonce() uint64            { return sl.attempts[0].Tx.Nonce() }
func (sl *slot) last() *types.Transaction { return sl.attempts[len(sl.attempts)-1].Tx }
func (sl *slot) isAwaited() bool          { return sl.job != nil && !sl.job.isOver() }

// find returns where a nonce's slot is, or would be.
func (b *books) find(nonce uint64) (int, bool) {
	return slices.BinarySearchFunc(b.slots, nonce, func(sl *slot, nonce uint64) int { return cmp.Compare(sl.nonce(), nonce) })
}

// split parts the slots whose nonces the head has used from those in flight.
func (b *books) split() (used, flying []*slot) {
	i, _ := b.find(b.nonce)
	return b.slots[:i], b.slots[i:]
}

// nextNonce follows the chain's count and the journal's attempts, whichever reach further.
func (b *books) nextNonce() uint64 {
	if _, flying := b.split(); len(flying) > 0 {
		return flying[len(flying)-1].nonce() + 1
	}
	return b.nonce
}

// note adds an attempt that the journal holds to its slot, unless that has it.
func (b *books) note(attempt Attempt) *slot {
	i, found := b.find(attempt.Tx.Nonce())
	if !found {
		b.slots = slices.Insert(b.slots, i, &slot{})
	}
	sl := b.slots[i]
	if !found || attempt.Number > sl.attempts[len(sl.attempts)-1].Number {
		*sl = slot{attempts: append(sl.attempts, attempt), job: sl.job, allow: sl.allow, since: b.head.Number}
	}
	return sl
}

func (s *Sender) load(ctx context.Context) error {
	if s.loaded {
		return nil
	}
	attempts, err := s.config.Journal.Load(ctx)
	if err != nil {
		return fmt.Errorf("read the journal: %w", err)
	}
	for _, attempt := range attempts {
		if _, known := s.find(attempt.Tx.Nonce()); !known && attempt.Tx.Nonce() >= s.nonce {
			s.config.Log.Info("the journal has an unmined transaction", "nonce", attempt.Tx.Nonce(), "tx", attempt.Tx.Hash())
		}
		s.note(attempt)
	}
	s.loaded = true
	return nil
}

// save makes attempts durable, and only then enters them in the books, from which they are broadcast.
func (s *Sender) save(ctx context.Context, attempts []Attempt) ([]*slot, error) {
	if len(attempts) == 0 {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), saveTimeout)
	defer cancel()
	if err := s.config.Journal.Save(ctx, attempts); err != nil {
		s.loaded = false
		return nil, fmt.Errorf("write the journal: %w", err)
	}
	slots := make([]*slot, len(attempts))
	for i, attempt := range attempts {
		slots[i] = s.note(attempt)
	}
	return slots, nil
}

// prune forgets the nonces that finalized state has used. Until then a reorg can put them back in flight.
func (s *Sender) prune(ctx context.Context) error {
	below := s.nonce
	if used, _ := s.split(); len(used) == 0 {
		return nil
	}
	if finality := chain.Tag(s.config.Finality); finality != chain.Latest {
		if time.Since(s.prunedAt) < s.config.Patience {
			return nil
		}
		s.prunedAt = time.Now()
		final, err := chain.Head(ctx, s.config.Node, finality)
		if err != nil {
			return err
		}
		if below, _, err = s.accountAt(ctx, final); err != nil {
			return err
		}
	}
	// A caller that still waits for its receipt needs the hashes.
	end := slices.IndexFunc(s.slots, func(sl *slot) bool { return sl.nonce() >= below || sl.isAwaited() })
	if end < 0 {
		end = len(s.slots)
	}
	if end == 0 {
		return nil
	}
	if err := s.config.Journal.Forget(ctx, s.slots[end-1].nonce()+1); err != nil {
		return fmt.Errorf("prune the journal: %w", err)
	}
	s.slots = slices.Delete(s.slots, 0, end)
	return nil
}
