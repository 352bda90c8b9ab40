package relayer

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum"
)

// Unmined returns the last attempt of each call in the journal whose nonce the chain has not used,
// unless it has been withdrawn. It sends nothing, so a caller can decide before the sender takes them up.
func (s *Sender) Unmined(ctx context.Context) (attempts []Attempt, err error) {
	err = s.withBooks(ctx, func() error {
		_, flying := s.split()
		for _, sl := range flying {
			if !s.isBlank(sl.last()) {
				attempts = append(attempts, sl.attempts[len(sl.attempts)-1])
			}
		}
		return nil
	})
	return attempts, err
}

// Finish gets mined the calls that Unmined returned, and returns their receipts. It gives none a new
// nonce, so one that has been mined meanwhile is not done twice.
func (s *Sender) Finish(ctx context.Context, attempts ...Attempt) (receipts []*Receipt, err error) {
	for _, outcome := range s.await(ctx, attempts) {
		receipts, err = append(receipts, outcome.receipt), errors.Join(err, outcome.err)
	}
	return receipts, err
}

// Withdraw replaces the calls that Unmined returned with transfers of nothing. A node that has one
// may get it mined first, so only a nil error means that none took effect.
func (s *Sender) Withdraw(ctx context.Context, attempts ...Attempt) error {
	err := s.withBooks(ctx, func() error { return s.saveBlanks(ctx, attempts) })
	if err != nil {
		return err
	}
	for _, outcome := range s.await(ctx, attempts) {
		switch {
		case outcome.receipt == nil:
			err = errors.Join(err, outcome.err)
		case outcome.err == nil:
			err = errors.Join(err, fmt.Errorf("transaction %s was mined before it could be withdrawn", outcome.receipt.TxHash))
		}
	}
	return err
}

// saveBlanks saves all of them at once, since the next round sends whatever the journal holds.
func (s *Sender) saveBlanks(ctx context.Context, withdrawn []Attempt) error {
	var blanks []Attempt
	for _, attempt := range withdrawn {
		i, found := s.find(attempt.Tx.Nonce())
		if !found || attempt.Tx.Nonce() < s.nonce {
			continue
		}
		sl := s.slots[i]
		last, offer := sl.attempts[len(sl.attempts)-1], s.blank(sl.nonce())
		if _, err := s.price(ctx, offer, last.Tx, s.balance); err != nil {
			return err
		}
		tx, err := sign(ctx, s.config.Signer, offer)
		if err != nil {
			return err
		}
		blanks = append(blanks, Attempt{Tx: tx, Number: last.Number + 1, Work: last.Work})
	}
	_, err := s.save(ctx, blanks)
	return err
}

func (s *Sender) await(ctx context.Context, attempts []Attempt) []outcome {
	jobs := make([]*job, len(attempts))
	for i, a := range attempts {
		jobs[i] = &job{call: ethereum.CallMsg{To: a.Tx.To(), Data: a.Tx.Data()}, nonce: new(a.Tx.Nonce())}
		jobs[i].claimed.Store(true)
	}
	return s.sendInOrder(ctx, jobs...)
}

// seat gives each job that names its nonce that slot, or fails it.
func (s *Sender) seat() {
	for _, j := range s.queue {
		if j.nonce == nil || j.placed || j.isOver() {
			continue
		}
		if i, found := s.find(*j.nonce); found && !s.slots[i].isAwaited() {
			s.slots[i].place(j)
		} else {
			j.resolve(nil, fmt.Errorf("%w: nonce %d has left the journal, or another caller waits for it", ErrUndecided, *j.nonce))
		}
	}
}

// withBooks takes the turn, and brings the books up to date without sending anything.
func (s *Sender) withBooks(ctx context.Context, use func() error) error {
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if _, err := s.look(ctx); err != nil {
		return err
	}
	s.loaded = false
	if err := s.load(ctx); err != nil {
		return err
	}
	return use()
}
