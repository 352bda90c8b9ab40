package store

import (
	"context"
	"database/sql"
	"fmt"
	"math/bits"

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

// grow adds the entry as the next leaf. Its new nodes are stored with the entry's row.
func (t *tree) grow(ctx context.Context, id common.Hash) error {
	hashes, err := tlog.StoredHashesForRecordHash(t.size, evidence.Leaf(id), t.reader(ctx))
	for level, hash := range hashes {
		t.known[tlog.StoredHashIndex(level, t.size>>level)] = hash
	}
	t.size++
	return err
}

// subtreesEndingAt joins the hashes of the whole subtrees, of 2, 4, 8... leaves, whose last leaf is a new one.
func (t *tree) subtreesEndingAt(index int64) []byte {
	subtrees := []byte{}
	for level := 1; level <= bits.TrailingZeros64(uint64(index+1)); level++ {
		hash := t.known[tlog.StoredHashIndex(level, index>>level)]
		subtrees = append(subtrees, hash[:]...)
	}
	return subtrees
}

func (t *tree) reader(ctx context.Context) tlog.HashReaderFunc {
	return func(nodes []int64) (hashes []tlog.Hash, err error) {
		hashes = make([]tlog.Hash, len(nodes))
		for i, node := range nodes {
			if hashes[i], err = remembered(t.known, node, func() (tlog.Hash, error) { return t.read(ctx, node) }); err != nil {
				return nil, err
			}
		}
		return hashes, nil
	}
}

func (t *tree) read(ctx context.Context, node int64) (tlog.Hash, error) {
	level, n := tlog.SplitStoredHashIndex(node)
	scan := func(rows *sql.Rows) (hashes []byte, err error) {
		var id common.Hash
		err = rows.Scan(&id, &hashes)
		leaf := evidence.Leaf(id)
		return append(leaf[:], hashes...), err
	}
	hashes, _, err := first(ctx, t.q, scan, `SELECT id, subtrees FROM entries WHERE pact = $1 AND idx = $2`, t.pact, (n+1)<<level-1)
	if err != nil {
		return tlog.Hash{}, err
	}
	if len(hashes) < (level+1)*tlog.HashSize {
		return tlog.Hash{}, fmt.Errorf("%w: pact %s lacks tree node %d", ErrDamaged, t.pact, node)
	}
	return tlog.Hash(hashes[level*tlog.HashSize:]), nil
}
