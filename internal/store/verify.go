package store

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/mod/sumdb/tlog"

	"github.com/surety/surety/internal/evidence"
)

// verifyLogs works out every entry's id, payload hashes and tree hashes again, and counts them.
func (s *Store) verifyLogs(ctx context.Context) (logs int, entries int64, err error) {
	pacts, err := s.Logs(ctx)
	if err != nil {
		return 0, 0, err
	}
	for _, pact := range pacts {
		size, err := s.verifyLog(ctx, pact)
		if err != nil {
			return 0, 0, fmt.Errorf("entry %d of pact %s: %w", size, pact, err)
		}
		entries += size
	}
	return len(pacts), entries, nil
}

// verifyLog returns how many entries are sound.
func (s *Store) verifyLog(ctx context.Context, pact common.Hash) (sound int64, err error) {
	for {
		page, err := s.Entries(ctx, pact, evidence.Query{From: sound})
		if err != nil {
			return sound, err
		}
		tree, err := openTree(ctx, s.db, pact) // afresh, so that it remembers only one page's hashes
		if err != nil {
			return sound, err
		}
		for _, entry := range page.Entries {
			if err := verifyEntry(entry, pact, sound, tree.reader(ctx)); err != nil {
				return sound, fmt.Errorf("%w: %w", ErrDamaged, err)
			}
			sound++
		}
		if page.Next == 0 {
			return sound, nil
		}
	}
}

func verifyEntry(entry evidence.Logged, pact common.Hash, index int64, stored tlog.HashReader) error {
	if entry.Index != index {
		return errors.New("it is missing")
	}
	verified, err := evidence.Channel{Pact: pact}.Verify(entry.Entry)
	if err != nil {
		return err
	}
	want, err := tlog.StoredHashesForRecordHash(index, evidence.Leaf(verified.ID), stored)
	if err != nil {
		return err
	}
	nodes := make([]int64, len(want))
	for i := range nodes {
		nodes[i] = tlog.StoredHashIndex(0, index) + int64(i)
	}
	got, err := stored.ReadHashes(nodes)
	if err == nil && (verified.ID != entry.ID || !slices.Equal(got, want)) {
		err = errors.New("it does not match its id or the tree")
	}
	return err
}
