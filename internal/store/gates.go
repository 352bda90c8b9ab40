package store

import (
	"context"
	"database/sql"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// Place locates an entry of a run.
type Place struct {
	Index int64
	ID    common.Hash
	Run   string
}

// SignedRef finds the entries that a key signed with a ref.
type SignedRef struct {
	Signer common.Address
	Ref    common.Hash
}

func scanPlace(rows *sql.Rows) (p Place, err error) {
	err = rows.Scan(&p.Index, &p.ID, &p.Run)
	return p, err
}

// haltNotes selects the disputes and rulings of pact $1, and the entries with mark $2, $3.
func haltNotes(and string) string {
	const from = `SELECT idx, id, run FROM entries WHERE pact = $1 AND `
	return from + `kind = 'dispute'` + and + ` UNION ALL ` + from + `kind = 'ruling'` + and +
		` UNION ALL ` + from + `signer = $2 AND ref = $3` + and
}

var runHaltNotes = haltNotes(` AND run = $4`)

// HaltNotes returns, in no order, a run's disputes and rulings, and its entries with the mark of a halt.
// If the name is empty, it returns those of every run.
func (s *Store) HaltNotes(ctx context.Context, pact common.Hash, run string, halt SignedRef) ([]Place, error) {
	switch {
	case !isText(run):
		return nil, nil
	case run == "":
		return collect(ctx, s.db, scanPlace, haltNotes(""), pact, halt.Signer, halt.Ref)
	}
	return collect(ctx, s.db, scanPlace, runHaltNotes, pact, halt.Signer, halt.Ref, run)
}

// Marked returns the latest entries of runs that have a mark, from an index on, newest first.
func (s *Store) Marked(ctx context.Context, pact common.Hash, mark SignedRef, from int64, limit int) ([]Place, error) {
	return collect(ctx, s.db, scanPlace,
		`SELECT idx, id, run FROM entries WHERE pact = $1 AND signer = $2 AND ref = $3 AND idx >= $4 ORDER BY idx DESC LIMIT $5`,
		pact, mark.Signer, mark.Ref, from, limit)
}

// LatestRun returns the last run under a name, or nil if there is none.
func (s *Store) LatestRun(ctx context.Context, pact common.Hash, name string) (*evidence.RunSummary, error) {
	return latestRun(ctx, s.db, pact, name)
}

// NotesBegin returns the index from which a run's notes begin, given the index of its first entry.
func (s *Store) NotesBegin(ctx context.Context, pact common.Hash, name string, firstEntry int64) (int64, error) {
	index, _, err := first(ctx, s.db, scanColumn[int64],
		`SELECT idx + 1 FROM entries WHERE pact = $1 AND run = $2 AND idx < $3 AND run_idx IS NOT NULL ORDER BY idx DESC LIMIT 1`,
		pact, name, firstEntry)
	return index, err
}
