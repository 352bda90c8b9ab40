package store

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/parallel"
)

// Append adds the entries to a host's log, all or none, and returns them at their places. One
// that is there already keeps its place. A refusal is an *evidence.BatchError, or evidence.ErrHeld.
func (s *Store) Append(ctx context.Context, channel evidence.Channel, entries []evidence.Entry, now time.Time) ([]evidence.Logged, error) {
	s.appending.Add(int64(len(entries)))
	defer s.appending.Add(-int64(len(entries)))
	verified, err := verifyAll(channel, entries)
	if err != nil {
		return nil, err
	}
	logged := make([]evidence.Logged, len(entries))
	err = s.writeBatch(ctx, channel, func(b *batch) error {
		if err := s.checkWhole(ctx, b.tx, channel.Pact); err != nil {
			return err
		}
		b.fresh = func(entry evidence.Entry, view evidence.View) error { return channel.CheckFresh(entry, view, now) }
		for i, entry := range verified {
			index, found, err := b.find(ctx, entry)
			if err != nil {
				return err
			}
			if !found {
				index = b.tree.size
				if err := b.append(ctx, i, entry); err != nil {
					return err
				}
			}
			logged[i] = evidence.Logged{Index: index, ID: entry.ID, Entry: entry.Entry}
		}
		return nil
	})
	if err != nil {
		s.holdIfWentBack(ctx, channel.Pact, err)
		return nil, err
	}
	for _, entry := range logged {
		s.acknowledged.raise(channel.Pact, mark{entry.Index, entry.ID})
	}
	return logged, nil
}

// Appending returns how many entries await their receipts in this process.
func (s *Store) Appending() int64 { return s.appending.Load() }

func verifyAll(channel evidence.Channel, entries []evidence.Entry) ([]evidence.Verified, error) {
	verified := make([]evidence.Verified, len(entries))
	return verified, parallel.Each(len(entries), func(i int) (err error) {
		if verified[i], err = channel.Verify(entries[i]); err != nil {
			return &evidence.BatchError{Position: i, Err: err}
		}
		return nil
	})
}

func indexOf(ctx context.Context, q querier, pact, id common.Hash) (index int64, found bool, err error) {
	return first(ctx, q, scanColumn[int64], `SELECT idx FROM entries e WHERE `+byID, pact, id)
}

// find asks the database only about an entry that could be there: none is whose number its key has yet to reach.
func (b *batch) find(ctx context.Context, entry evidence.Verified) (index int64, found bool, err error) {
	key, err := b.keyState(ctx, entry.Grantee())
	if err != nil || entry.Header.Seq > key.LastSeq {
		return 0, false, err
	}
	return indexOf(ctx, b.tx, b.channel.Pact, entry.ID)
}
