package store

import (
	"context"
	"database/sql"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// batch is one pact's log inside a write transaction.
type batch struct {
	tx      *transaction
	channel evidence.Channel
	tree    *tree
	facts   map[string]common.Hash
	sealed  bool
	fresh   func(evidence.Entry, evidence.View) error // a host's own rules; nil in a mirror

	// What it has read or written, since entries that come together mostly ask the same.
	kinds       map[common.Hash]evidence.Kind
	runs        map[string]*evidence.RunSummary
	keys        map[evidence.Grantee]evidence.KeyState
	changedKeys map[evidence.Grantee]bool
}

func (s *Store) writeBatch(ctx context.Context, channel evidence.Channel, change func(*batch) error) error {
	return s.write(ctx, func(tx *transaction) (err error) {
		if err := tx.lock(ctx, "channel "+channel.Pact.Hex()); err != nil {
			return err
		}
		b := &batch{
			tx: tx, channel: channel, kinds: map[common.Hash]evidence.Kind{}, runs: map[string]*evidence.RunSummary{},
			keys: map[evidence.Grantee]evidence.KeyState{}, changedKeys: map[evidence.Grantee]bool{},
		}
		if b.tree, err = openTree(ctx, tx, channel.Pact); err != nil {
			return err
		}
		if b.facts, err = factsInForce(ctx, tx, channel.Pact); err != nil {
			return err
		}
		if b.sealed, err = isSealed(ctx, tx, channel.Pact); err != nil {
			return err
		}
		if err := change(b); err != nil {
			return err
		}
		return b.saveKeys(ctx)
	})
}

// append adds the entry as the log's next.
func (b *batch) append(ctx context.Context, position int, entry evidence.Verified) error {
	if err := b.tree.grow(ctx, entry.ID); err != nil {
		return err
	}
	return b.add(ctx, position, b.tree.size-1, entry)
}

// add admits the entry from a position of the batch, and stores it at the index, to which the tree
// has grown. It is the one way into a log, for hosts and mirrors alike.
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
	b.updateKey(entry, view.Key)
	if err := b.updateFacts(ctx, entry); err != nil {
		return err
	}
	b.kinds[entry.ID], b.sealed = entry.Header.Kind, entry.Header.Kind == evidence.KindSeal
	runIndex, err := b.updateRun(ctx, index, entry, view.Run)
	if err != nil {
		return err
	}
	return b.insert(ctx, index, entry, runIndex)
}

// insert passes bytes and strings, since database/sql converts other types by reflection.
func (b *batch) insert(ctx context.Context, index int64, entry evidence.Verified, runIndex *int64) error {
	h := entry.Header
	ended := sql.NullInt64{Int64: h.Ended.UnixNano(), Valid: !h.Ended.IsZero()}
	err := b.tx.exec(ctx, `INSERT INTO entries (pact, idx, id, kind, role, signer, ref, run, run_idx, ended, subtrees, header, signature)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)`,
		h.Pact[:], index, entry.ID[:], string(h.Kind), h.Role, entry.Signer[:], nullIfZero(h.Ref), nullIfZero(h.Run), runIndex, ended,
		b.tree.subtreesEndingAt(index), string(entry.Canonical), []byte(entry.Signature))
	if err != nil {
		return err
	}
	for name := range h.Hashes {
		var salt, body any
		if payload, ok := entry.Payloads[name]; ok {
			salt, body = payload.Salt[:], []byte(payload.JSON)
		}
		err := b.tx.exec(ctx, `INSERT INTO payloads (pact, idx, name, salt, body) VALUES ($1, $2, $3, $4, $5)`,
			h.Pact[:], index, name, salt, body)
		if err != nil {
			return err
		}
	}
	return nil
}

func nullIfZero[T comparable](value T) any {
	var zero T
	if value == zero {
		return nil
	}
	return value
}
