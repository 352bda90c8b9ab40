package relayer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum"

	"github.com/surety/surety/internal/chain"
)

// The pauses between rounds grow from the first to the longest, for as long as nothing happens.
const (
	firstPause      = 50 * time.Millisecond
	firstLocalPause = 2 * time.Millisecond
	pausesInWait    = 10 // the longest is this part of the patience
)

// job is a call that somebody is waiting for.
type job struct {
	call     ethereum.CallMsg
	work     string
	action   Action    // jobs with the same one need much the same gas; empty for a call of any kind
	deadline time.Time // the nearest gets a nonce first, and zero is nearest of all
	allow    func(wei *big.Int) error
	nonce    *uint64 // set if it only waits for the attempts that the journal has

	after   *job            // is mined first, unless a contract refuses it
	gone    <-chan struct{} // closed once the caller has stopped waiting
	claimed atomic.Bool     // an attempt may exist
	trouble atomic.Pointer[error]

	placed bool // it has a slot
	done   chan struct{}
	outcome
}

type outcome struct {
	receipt *Receipt
	err     error
}

func (j *job) resolve(receipt *Receipt, err error) {
	j.outcome = outcome{receipt, err}
	close(j.done)
}

// isOver reports whether nobody waits for the job any more.
func (j *job) isOver() bool { return isClosed(j.done) || isClosed(j.gone) }

// claim reports whether the job may be signed. A caller that leaves later is told that it may have been.
func (j *job) claim() bool {
	j.claimed.Store(true)
	return !isClosed(j.gone)
}

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

// sendInOrder gets jobs with one deadline mined in the order given.
func (s *Sender) sendInOrder(ctx context.Context, jobs ...*job) []outcome {
	ctx, cancel := context.WithTimeout(ctx, giveUpAfter)
	defer cancel()
	for i, j := range jobs {
		if j.gone, j.done = ctx.Done(), make(chan struct{}); i > 0 {
			j.after = jobs[i-1]
		}
	}
	s.mu.Lock()
	s.inbox = append(s.inbox, jobs...)
	s.mu.Unlock()
	select {
	case s.wake <- struct{}{}:
	default:
	}

	outcomes := make([]outcome, len(jobs))
	for i, j := range jobs {
		select {
		case <-j.done:
		case <-j.gone:
		case s.turn <- struct{}{}:
			s.workUntilOver(ctx, j)
			<-s.turn
		}
		outcomes[i] = s.outcomeOf(ctx, j)
	}
	return outcomes
}

func (s *Sender) workUntilOver(ctx context.Context, j *job) {
	shortest := firstPause
	if chain.IsLocal(s.config.ChainID) {
		shortest = firstLocalPause
	}
	for pause := shortest; !j.isOver(); pause = min(pause+pause/2, s.config.Patience/pausesInWait) {
		if s.round(ctx) {
			pause = shortest
			if len(s.queue) > 0 {
				continue
			}
		}
		select {
		case <-j.done:
		case <-j.gone:
		case <-s.wake:
		case <-time.After(pause):
		}
	}
}

func (s *Sender) outcomeOf(ctx context.Context, j *job) outcome {
	if !isClosed(j.done) {
		if !j.claimed.Load() {
			return outcome{err: ctx.Err()}
		}
		return outcome{err: fmt.Errorf("%w: %w", ErrUndecided, *cmp.Or(j.trouble.Load(), new(ctx.Err())))}
	}
	if j.receipt == nil || j.err == nil {
		return j.outcome
	}
	// A receipt gives no reason, but the state that it met most likely refuses the call still.
	if _, err := chain.Estimate(ctx, s.config.Node, s.account, j.call); chain.IsRevert(err) {
		return outcome{j.receipt, fmt.Errorf("%w: %w", j.err, err)}
	}
	return j.outcome
}

var errHeldUp = errors.New("it waits for a call that must be mined before it")

// isHeldUp reports whether a job would overtake one that is still to be done.
func (j *job) isHeldUp() bool {
	return j.after != nil && isClosed(j.after.done) && j.after.err != nil && !chain.IsRevert(j.after.err)
}
