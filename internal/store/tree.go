package store

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/mod/sumdb/tlog"

	"github.com/surety/surety/internal/evidence"
)

// Head returns the log's present size and root. A pact with no entries has an empty log.
func (s *Store) Head(ctx context.Context, pact common.Hash) (evidence.Head, error) {
	tree, err := openTree(ctx, s.db, pact)
	if err != nil {
		return evidence.Head{}, err
	}
	return tree.head(ctx, tree.size)
}

// Size returns how many entries the log has.
func (s *Store) Size(ctx context.Context, pact common.Hash) (int64, error) {
	return logSize(ctx, s.db, pact)
}

// HeadAt returns the root of the first size entries.
func (s *Store) HeadAt(ctx context.Context, pact common.Hash, size int64) (evidence.Head, error) {
	tree, err := openTree(ctx, s.db, pact)
	if err != nil {
		return evidence.Head{}, err
	}
	return tree.head(ctx, size)
}

// ProveInclusion proves that the entry at the index is among the first size entries.
func (s *Store) ProveInclusion(ctx context.Context, pact common.Hash, index, size int64) (evidence.Proof, error) {
	tree, err := openTree(ctx, s.db, pact)
	if err != nil {
		return nil, err
	}
	if err := checkWithin(size, tree.size); err != nil {
		return nil, err
	}
	if index < 0 || index >= size {
		return nil, fmt.Errorf("%w: there is no index %d among %d entries", evidence.ErrBeyondLog, index, size)
	}
	hashes, err := tlog.ProveRecord(size, index, tree.reader(ctx))
	return toProof(hashes), err
}

// ProveConsistency proves that the first to entries extend the first from. The proof is empty
// where from is 0 or equals to.
func (s *Store) ProveConsistency(ctx context.Context, pact common.Hash, from, to int64) (evidence.Proof, error) {
	tree, err := openTree(ctx, s.db, pact)
	if err != nil {
		return nil, err
	}
	if err := checkWithin(to, tree.size); err != nil {
		return nil, err
	}
	if err := checkWithin(from, to); err != nil {
		return nil, err
	}
	if from == 0 {
		return evidence.Proof{}, nil
	}
	hashes, err := tlog.ProveTree(to, from, tree.reader(ctx))
	return toProof(hashes), err
}

func toProof(hashes []tlog.Hash) evidence.Proof {
	proof := make(evidence.Proof, len(hashes))
	for i, hash := range hashes {
		proof[i] = common.Hash(hash)
	}
	return proof
}

func checkWithin(wanted, size int64) error {
	if wanted < 0 || wanted > size {
		return fmt.Errorf("%w: %d entries were asked for, of %d", evidence.ErrBeyondLog, wanted, size)
	}
	return nil
}

func logSize(ctx context.Context, q querier, pact common.Hash) (int64, error) {
	size, _, err := first(ctx, q, scanColumn[int64], `SELECT idx + 1 FROM entries WHERE pact = $1 ORDER BY idx DESC LIMIT 1`, pact)
	return size, err
}

// tree is a pact's Merkle tree, for the length of one operation.
type tree struct {
	q     querier
	pact  common.Hash
	size  int64
	known map[int64]tlog.Hash
}

func openTree(ctx context.Context, q querier, pact common.Hash) (*tree, error) {
	size, err := logSize(ctx, q, pact)
	return &tree{q: q, pact: pact, size: size, known: map[int64]tlog.Hash{}}, err
}

func (t *tree) head(ctx context.Context, size int64) (evidence.Head, error) {
	if err := checkWithin(size, t.size); err != nil {
		return evidence.Head{}, err
	}
	root, err := tlog.TreeHash(size, t.reader(ctx))
	return evidence.Head{Size: size, Root: common.Hash(root)}, err
}

// grow adds the entry as the next leaf.
func (t *tree) grow(ctx context.Context, tx *transaction, id common.Hash) error {
	hashes, err := tlog.StoredHashesForRecordHash(t.size, evidence.Leaf(id), t.reader(ctx))
	if err != nil {
		return err
	}
	node := tlog.StoredHashIndex(0, t.size)
	for _, hash := range hashes {
		if err := tx.exec(ctx, `INSERT INTO tree_hashes (pact, node, hash) VALUES ($1, $2, $3)`, t.pact, node, hash[:]); err != nil {
			return err
		}
		t.known[node] = hash
		node++
	}
	t.size++
	return nil
}

func (t *tree) reader(ctx context.Context) tlog.HashReaderFunc {
	return func(nodes []int64) ([]tlog.Hash, error) {
		hashes := make([]tlog.Hash, len(nodes))
		for i, node := range nodes {
			if _, ok := t.known[node]; !ok {
				hash, found, err := first(ctx, t.q, scanColumn[common.Hash], `SELECT hash FROM tree_hashes WHERE pact = $1 AND node = $2`, t.pact, node)
				if err != nil {
					return nil, err
				}
				if !found {
					return nil, fmt.Errorf("%w: pact %s lacks tree node %d", ErrDamaged, t.pact, node)
				}
				t.known[node] = tlog.Hash(hash)
			}
			hashes[i] = t.known[node]
		}
		return hashes, nil
	}
}
