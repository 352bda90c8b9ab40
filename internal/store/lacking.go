package store

import (
	"context"
	"database/sql"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// Lack is a payload that a mirror does not have.
type Lack struct {
	Index   int64
	Kind    evidence.Kind
	Role    string
	Payload string
}

// Lacks are in log order.
type Lacks []Lack

// Lacking returns the payloads that the first size entries lack, less those that were erased and
// those that the keeper may not have.
func (s *Store) Lacking(ctx context.Context, pact common.Hash, size int64, keeper evidence.Clearance) (Lacks, error) {
	scan := func(rows *sql.Rows) (l Lack, err error) {
		err = rows.Scan(&l.Index, &l.Kind, &l.Role, &l.Payload)
		return l, err
	}
	lacks, err := collect(ctx, s.db, scan, `SELECT p.idx, e.kind, e.role, p.name FROM payloads p CROSS JOIN entries e
		WHERE p.pact = $1 AND p.idx < $2 AND p.body IS NULL AND e.pact = p.pact AND e.idx = p.idx
		AND NOT EXISTS (SELECT 1 FROM erasures WHERE pact = $1) ORDER BY p.idx`, pact, size)
	return Lacks(lacks).AllowedBy(keeper), err
}

// AllowedBy returns those that someone with the clearance may have.
func (l Lacks) AllowedBy(c evidence.Clearance) Lacks {
	return slices.DeleteFunc(slices.Clone(l), func(lack Lack) bool { return !c.Allows(lack.Kind, lack.Role, lack.Payload) })
}

// Indexes returns each entry's once.
func (l Lacks) Indexes() []int64 {
	indexes := make([]int64, len(l))
	for i, lack := range l {
		indexes[i] = lack.Index
	}
	return slices.Compact(indexes)
}
