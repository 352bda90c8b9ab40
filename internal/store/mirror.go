package store

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

var (
	// ErrFork reports entries that do not lead to the stated root. Another source may have
	// the right ones.
	ErrFork = errors.New("the log does not match the root")

	// ErrInvalidLog reports that the root itself commits to an entry that breaks the
	// channel's rules. No source can mend that.
	ErrInvalidLog = errors.New("the log breaks the channel's rules")
)

// Extend brings a mirror up to the head, given the entries that end there. It passes over
// those that it has, so with no entries it only checks the head. Payloads may be withheld; a
// wrong one is an evidence.ErrPayload.
func (s *Store) Extend(ctx context.Context, channel evidence.Channel, entries []evidence.Entry, head evidence.Head) error {
	return s.writeBatch(ctx, channel, func(b *batch) error {
		start, have := head.Size-int64(len(entries)), b.tree.size
		if err := checkWithin(start, have); err != nil {
			return err
		}
		fresh := entries[min(have, head.Size)-start:]

		// The root comes first, so that a lying source cannot make a sound log look invalid.
		if err := b.growTo(ctx, fresh, head); err != nil {
			return err
		}
		erased, err := erasedAt(ctx, b.tx, channel.Pact)
		if err != nil {
			return err
		}
		verified, err := verifyAll(channel, fresh)
		for i := 0; err == nil && i < len(verified); i++ {
			if !erased.IsZero() {
				verified[i].Payloads = nil
			}
			err = b.add(ctx, i, have+int64(i), verified[i])
		}

		refusal, refused := errors.AsType[*evidence.BatchError](err)
		if !refused {
			return err
		}
		err = fmt.Errorf("entry %d: %w", have+int64(refusal.Position), refusal.Err)
		if errors.Is(err, evidence.ErrPayload) {
			return err
		}
		return fmt.Errorf("%w: %w", ErrInvalidLog, err)
	})
}

func (b *batch) growTo(ctx context.Context, entries []evidence.Entry, head evidence.Head) error {
	for _, entry := range entries {
		id, err := entry.ID()
		if err != nil {
			return fmt.Errorf("%w: entry %d: %w", ErrFork, b.tree.size, err)
		}
		if err := b.tree.grow(ctx, id); err != nil {
			return err
		}
	}
	reached, err := b.tree.head(ctx, head.Size)
	if err != nil {
		return err
	}
	if head.Size > 0 && reached != head {
		return fmt.Errorf("%w: its first %d entries give %s, not %s", ErrFork, head.Size, reached.Root, head.Root)
	}
	return nil
}

// Missing returns, in order, the indexes below size of the entries that lack a payload which was not erased.
func (s *Store) Missing(ctx context.Context, pact common.Hash, size int64) ([]int64, error) {
	lacks, err := s.Lacking(ctx, pact, size, evidence.Clearance{})
	return lacks.Indexes(), err
}

// Fill takes the payloads that the mirror lacks from other copies of its entries. A refusal
// is an *evidence.BatchError.
func (s *Store) Fill(ctx context.Context, channel evidence.Channel, copies []evidence.Entry) error {
	verified, err := verifyAll(channel, copies)
	if err != nil {
		return err
	}
	return s.writeBatch(ctx, channel, func(b *batch) error {
		if erased, err := erasedAt(ctx, b.tx, channel.Pact); err != nil || !erased.IsZero() {
			return err
		}
		for i, entry := range verified {
			index, found, err := indexOf(ctx, b.tx, channel.Pact, entry.ID)
			if err != nil {
				return err
			}
			if !found {
				return &evidence.BatchError{Position: i, Err: fmt.Errorf("%w: %s", evidence.ErrNoEntry, entry.ID)}
			}
			for name, payload := range entry.Payloads {
				err := b.tx.exec(ctx, `UPDATE payloads SET salt = $1, body = $2 WHERE pact = $3 AND idx = $4 AND name = $5 AND body IS NULL`,
					payload.Salt, []byte(payload.JSON), channel.Pact, index, name)
				if err != nil {
					return err
				}
			}
		}
		return nil
	})
}
