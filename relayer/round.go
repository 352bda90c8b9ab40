package relayer

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/surety/surety/internal/chain"
)

// round does all that the sender can do as of one block, and reports whether anything moved.
// The caller has the turn.
func (s *Sender) round(ctx context.Context) (moved bool) {
	defer s.summarize()
	s.takeInbox()
	nonce, waiting := s.nonce, len(s.queue)
	current, err := s.look(ctx)
	if current && err == nil {
		err = s.advance(ctx)
	}
	switch {
	case ctx.Err() != nil: // another caller will carry on
	case errors.Is(err, ErrConflict): // the next round loads what the other process did
	case err != nil:
		// With nothing in flight, a caller that is told has no need of the log.
		if _, flying := s.split(); len(flying) > 0 || len(s.queue) == 0 {
			s.complain(ctx, err)
		}
		for _, j := range s.queue {
			if !j.placed && !j.isOver() {
				j.resolve(nil, err)
			}
		}
	}
	s.queue = slices.DeleteFunc(s.queue, func(j *job) bool { return j.placed || j.isOver() })
	return err == nil && (s.nonce != nonce || len(s.queue) < waiting)
}

func (s *Sender) advance(ctx context.Context) error {
	if err := s.load(ctx); err != nil {
		return err
	}
	s.seat()
	s.rejoin()
	err := s.tend(ctx)
	if err == nil {
		err = s.launch(ctx)
	}
	// These two hold up no new work.
	if err := cmp.Or(s.collect(ctx), s.prune(ctx)); err != nil {
		s.complain(ctx, err)
	}
	return err
}

// keepUp tends the transactions that nobody waits for, unless a caller is at work and does so anyway.
func (s *Sender) keepUp(ctx context.Context) {
	select {
	case s.turn <- struct{}{}:
		// Another process may have come and gone, as when it held the account's lock.
		s.loaded = false
		s.round(ctx)
		<-s.turn
	default:
	}
}

func (s *Sender) takeInbox() {
	s.mu.Lock()
	arrived := s.inbox
	s.inbox = nil
	s.mu.Unlock()
	if len(arrived) > 0 {
		s.queue = append(s.queue, arrived...)
		slices.SortStableFunc(s.queue, func(a, b *job) int { return a.deadline.Compare(b.deadline) })
	}
}

// look reads the latest block and the account in it. A block older than the last most likely comes
// from a lagging node, and is believed only once no newer one has been shown for a while.
func (s *Sender) look(ctx context.Context) (current bool, err error) {
	if err := chain.Tag(s.config.Finality).Check(); err != nil {
		return false, err
	}
	head, err := chain.Head(ctx, s.config.Node, chain.Latest)
	if err != nil {
		return false, err
	}
	if head.Number < s.head.Number {
		s.behindSince = cmp.Or(s.behindSince, time.Now())
		if time.Since(s.behindSince) < s.config.Patience {
			return false, nil
		}
	}
	if s.behindSince = (time.Time{}); head.Hash == s.head.Hash {
		return true, nil
	}
	nonce, balance, err := s.accountAt(ctx, head)
	if err != nil {
		return false, err
	}
	moved := nonce != s.nonce
	s.head, s.nonce, s.balance, s.market = head, nonce, balance, market{}
	if moved {
		s.advancedAt = time.Now()
		s.hurry()
	}
	return true, nil
}

func (s *Sender) accountAt(ctx context.Context, block chain.Block) (uint64, *big.Int, error) {
	var nonce hexutil.Uint64
	var balance hexutil.Big
	calls := []rpc.BatchElem{
		{Method: "eth_getTransactionCount", Args: []any{s.account, block.Pin()}, Result: &nonce},
		{Method: "eth_getBalance", Args: []any{s.account, block.Pin()}, Result: &balance},
	}
	err := s.config.Node.BatchCallContext(ctx, calls)
	return uint64(nonce), balance.ToInt(), chain.Plain(cmp.Or(err, calls[0].Error, calls[1].Error))
}

// complain logs trouble, and keeps it for the callers that give up.
func (s *Sender) complain(ctx context.Context, err error) {
	if ctx.Err() != nil {
		return
	}
	_, flying := s.split()
	for _, sl := range flying {
		if sl.job != nil {
			sl.job.trouble.Store(&err)
		}
	}
	s.troubles.add(ctx, err)
}

func (s *Sender) summarize() {
	_, flying := s.split()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.summary = Status{Balance: s.balance, InFlight: len(flying), Queued: len(s.queue)}
}
