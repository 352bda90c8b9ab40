package relayer

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
)

const (
	// maxInFlight bounds how many transactions a call with a near deadline can find ahead of it.
	maxInFlight = 1024
	// launchSize lets a chain mine the first jobs while later ones are still being simulated.
	launchSize = 100
	// maxDataBytes keeps a signed transaction within the 128 KiB that a pool takes.
	maxDataBytes = 127 << 10
)

// rejoin gives a job the slot that is already in flight for its work, if nobody else waits for that.
func (s *Sender) rejoin() {
	_, flying := s.split()
	orphans := map[string]*slot{}
	for _, sl := range flying {
		if !sl.isAwaited() {
			orphans[sl.attempts[0].Work] = sl
		}
	}
	if len(orphans) == 0 {
		return
	}
	for _, j := range s.queue {
		if sl, ok := orphans[j.work]; ok && j.claim() {
			delete(orphans, j.work)
			sl.place(j)
		}
	}
}

func (sl *slot) place(j *job) {
	sl.job, sl.allow, j.placed = j, j.allow, true
	j.trouble.Store(new(fmt.Errorf("it is %s, or a replacement with nonce %d", sl.last().Hash(), sl.nonce())))
}

// launch simulates the most urgent jobs, and gives a nonce to each that can succeed.
func (s *Sender) launch(ctx context.Context) error {
	jobs := s.mostUrgent()
	if len(jobs) == 0 {
		return nil
	}
	trials, err := s.simulate(ctx, jobs)
	if err != nil {
		return err
	}
	funds, err := s.spareFunds(ctx)
	if err != nil {
		return err
	}

	var signed []*job
	var attempts []Attempt
	for i, j := range jobs {
		tx, err := s.signJob(ctx, j, trials[i], s.nextNonce()+uint64(len(attempts)), funds)
		switch {
		case ctx.Err() != nil:
			// Nothing has been saved, so a caller that left at a signer's prompt has sent nothing.
			for _, unsaved := range append(signed, j) {
				unsaved.claimed.Store(false)
			}
			return ctx.Err()
		case err != nil:
			j.resolve(nil, err)
		default:
			signed, attempts = append(signed, j), append(attempts, Attempt{Tx: tx, Work: j.work})
		}
	}

	slots, err := s.save(ctx, attempts)
	if err != nil && !errors.Is(err, ErrConflict) {
		// If they were saved after all, they will be loaded and sent.
		for _, j := range signed {
			j.resolve(nil, fmt.Errorf("%w: %w", ErrUndecided, err))
		}
	}
	for i, sl := range slots {
		sl.place(signed[i])
	}
	s.broadcast(ctx, slots)
	return err
}

func (s *Sender) mostUrgent() (jobs []*job) {
	_, flying := s.split()
	for _, j := range s.queue {
		if len(jobs) >= min(launchSize, maxInFlight-len(flying)) {
			break
		}
		if !j.placed && !j.isOver() {
			jobs = append(jobs, j)
		}
	}
	return jobs
}

// signJob takes what the job's first attempt could cost out of funds.
func (s *Sender) signJob(ctx context.Context, j *job, t trial, nonce uint64, funds *big.Int) (*types.Transaction, error) {
	if j.isHeldUp() {
		return nil, errHeldUp
	}
	if t.err != nil {
		return nil, t.err
	}
	if len(j.call.Data) > maxDataBytes {
		return nil, fmt.Errorf("the call has %d bytes of data, and nodes take at most %d", len(j.call.Data), maxDataBytes)
	}
	gas := max(t.gas, min(t.gas+t.gas/4, params.MaxTxGas)) // the state may change before it is mined
	offer := &types.DynamicFeeTx{Nonce: nonce, To: j.call.To, Data: j.call.Data, Gas: gas}
	cost, err := s.price(ctx, offer, nil, funds)
	if err != nil {
		return nil, err
	}
	if !j.claim() {
		return nil, context.Canceled
	}
	if j.allow != nil {
		if err := j.allow(cost); err != nil {
			return nil, err
		}
	}
	tx, err := sign(ctx, s.config.Signer, offer)
	if err == nil {
		funds.Sub(funds, cost)
	}
	return tx, err
}
