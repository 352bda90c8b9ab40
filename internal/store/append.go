package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// Append adds the entries to a host's log, all or none, and returns them at their places. One
// that is there already keeps its place. A refusal is an *evidence.BatchError, or ErrHeld.
func (s *Store) Append(ctx context.Context, channel evidence.Channel, entries []evidence.Entry, now time.Time) ([]evidence.Logged, error) {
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
			index, found, err := indexOf(ctx, b.tx, channel.Pact, entry.ID)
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

func verifyAll(channel evidence.Channel, entries []evidence.Entry) ([]evidence.Verified, error) {
	verified := make([]evidence.Verified, len(entries))
	for i, entry := range entries {
		var err error
		if verified[i], err = channel.Verify(entry); err != nil {
			return nil, &evidence.BatchError{Position: i, Err: err}
		}
	}
	return verified, nil
}

func indexOf(ctx context.Context, q querier, pact, id common.Hash) (index int64, found bool, err error) {
	return first(ctx, q, scanColumn[int64], `SELECT idx FROM entries e WHERE `+byID, pact, id)
}

// batch is one pact's log inside a write transaction.
type batch struct {
	tx      *transaction
	channel evidence.Channel
	tree    *tree
	facts   map[string]common.Hash
	sealed  bool
	fresh   func(evidence.Entry, evidence.View) error // a host's own rules; nil in a mirror
}

func (s *Store) writeBatch(ctx context.Context, channel evidence.Channel, change func(*batch) error) error {
	return s.write(ctx, func(tx *transaction) error {
		if err := tx.lock(ctx, "channel "+channel.Pact.Hex()); err != nil {
			return err
		}
		tree, err := openTree(ctx, tx, channel.Pact)
		if err != nil {
			return err
		}
		facts, err := factsInForce(ctx, tx, channel.Pact)
		if err != nil {
			return err
		}
		sealed, err := isSealed(ctx, tx, channel.Pact)
		if err != nil {
			return err
		}
		return change(&batch{tx: tx, channel: channel, tree: tree, facts: facts, sealed: sealed})
	})
}

// append adds the entry as the log's next.
func (b *batch) append(ctx context.Context, position int, entry evidence.Verified) error {
	if err := b.add(ctx, position, b.tree.size, entry); err != nil {
		return err
	}
	return b.tree.grow(ctx, b.tx, entry.ID)
}

// add admits the entry from a position of the batch, and stores it at the index. It is the one
// way into a log, for hosts and mirrors alike.
func (b *batch) add(ctx context.Context, position int, index int64, entry evidence.Verified) error {
	view, err := b.view(ctx, entry)
	if err != nil {
		return err
	}
	if err = b.channel.Admit(entry, view); err == nil && b.fresh != nil {
		err = b.fresh(entry.Entry, view)
	}
	if err != nil {
		return &evidence.BatchError{Position: position, Err: err}
	}
	if err := b.updateKey(ctx, entry, view.Key); err != nil {
		return err
	}
	if err := b.updateFacts(ctx, entry); err != nil {
		return err
	}
	b.sealed = entry.Header.Kind == evidence.KindSeal
	runIndex, err := b.updateRun(ctx, index, entry, view.Run)
	if err != nil {
		return err
	}
	return b.insert(ctx, index, entry, runIndex)
}

func (b *batch) insert(ctx context.Context, index int64, entry evidence.Verified, runIndex *int64) error {
	h := entry.Header
	ended := sql.NullInt64{Int64: h.Ended.UnixNano(), Valid: !h.Ended.IsZero()}
	err := b.tx.exec(ctx, `INSERT INTO entries (pact, idx, id, kind, role, signer, ref, run, run_idx, ended, header, signature)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)`,
		h.Pact, index, entry.ID, h.Kind, h.Role, entry.Signer, nullIfZero(h.Ref), nullIfZero(h.Run), runIndex, ended,
		string(entry.Canonical), []byte(entry.Signature))
	if err != nil {
		return err
	}
	for name := range h.Hashes {
		var salt, body any
		if payload, ok := entry.Payloads[name]; ok {
			salt, body = payload.Salt, []byte(payload.JSON)
		}
		err := b.tx.exec(ctx, `INSERT INTO payloads (pact, idx, name, salt, body) VALUES ($1, $2, $3, $4, $5)`,
			h.Pact, index, name, salt, body)
		if err != nil {
			return err
		}
	}
	return nil
}

func nullIfZero[T comparable](value T) sql.Null[T] {
	var zero T
	return sql.Null[T]{V: value, Valid: value != zero}
}
