package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// Piece is a run's deliveries in one page of the log, as one track of predicates judges them.
type Piece struct {
	Run      evidence.RunSummary
	Track    string
	From, To int64
	Version  uint8

	Own, Total     string // its findings, and the run's as far as this
	Latest, Failed bool
	Questions      []common.Hash // that it waits for; written, and never read back
}

const selectPieces = `SELECT r.name, r.incident, r.idx, r.began, r.closed_idx IS NOT NULL,
		p.track, p.from_idx, p.to_idx, p.version, COALESCE(p.own, p.total), p.total, p.latest, p.failed
	FROM pieces p CROSS JOIN runs r WHERE r.pact = p.pact AND r.idx = p.run_idx AND p.pact = $1 AND `

func scanPiece(rows *sql.Rows) (p Piece, err error) {
	var began int64
	err = rows.Scan(&p.Run.Name, &p.Run.Incident, &p.Run.Index, &began, &p.Run.Closed,
		&p.Track, &p.From, &p.To, &p.Version, &p.Own, &p.Total, &p.Latest, &p.Failed)
	p.Run.Began = time.Unix(0, began).UTC()
	return p, err
}

// PiecesAround returns, in order, a run's pieces in a piece's track from the one before it onward.
func (s *Store) PiecesAround(ctx context.Context, pact common.Hash, p Piece) ([]Piece, error) {
	return collect(ctx, s.db, scanPiece, selectPieces+`p.run_idx = $2 AND p.track = $3 AND p.from_idx >= COALESCE(
		(SELECT MAX(from_idx) FROM pieces WHERE pact = $1 AND run_idx = $2 AND track = $3 AND from_idx < $4), $4)
		ORDER BY p.from_idx`, pact, p.Run.Index, p.Track, p.From)
}

// StalePieces returns some of those that must be judged again, by run.
func (s *Store) StalePieces(ctx context.Context, pact common.Hash, limit int) ([]Piece, error) {
	return collect(ctx, s.db, scanPiece, selectPieces+`p.stale ORDER BY p.run_idx, p.track, p.from_idx LIMIT $2`, pact, limit)
}

// PieceAsking returns a piece that waits for the question, if one does.
func (s *Store) PieceAsking(ctx context.Context, pact, question common.Hash) (Piece, bool, error) {
	return first(ctx, s.db, scanPiece, selectPieces+`(p.run_idx, p.track, p.from_idx) =
		(SELECT run_idx, track, from_idx FROM open_questions WHERE pact = $1 AND question = $2 ORDER BY run_idx LIMIT 1)`, pact, question)
}

// LatestPieces returns a page of the runs' last pieces, by when the runs began. It follows after, of which
// only the run's start and index and the track matter.
func (s *Store) LatestPieces(ctx context.Context, pact common.Hash, after Piece) ([]Piece, error) {
	return collect(ctx, s.db, scanPiece, selectPieces+`p.latest AND (p.began, p.run_idx, p.track) > ($2, $3, $4)
		ORDER BY p.began, p.run_idx, p.track LIMIT $5`, pact, after.Run.Began.UnixNano(), after.Run.Index, after.Track, evidence.MaxPage)
}

// OpenQuestions returns a page of the questions that pieces wait for, in order, from after a key.
func (s *Store) OpenQuestions(ctx context.Context, pact, after common.Hash, limit int) ([]common.Hash, error) {
	return collect(ctx, s.db, scanColumn[common.Hash],
		`SELECT DISTINCT question FROM open_questions WHERE pact = $1 AND question > $2 ORDER BY question LIMIT $3`, pact, after, limit)
}

// Answer returns the jury's figure on a question, if the evaluation has met one in the log.
func (s *Store) Answer(ctx context.Context, pact, question common.Hash) (score float64, found bool, err error) {
	return first(ctx, s.db, scanColumn[float64], `SELECT score FROM answers WHERE pact = $1 AND question = $2`, pact, question)
}

// RunsOfWork returns the run of each work entry from one index up to another, by the entry's index.
func (s *Store) RunsOfWork(ctx context.Context, pact common.Hash, from, to int64) (map[int64]evidence.RunSummary, error) {
	runs := map[int64]evidence.RunSummary{}
	scan := func(rows *sql.Rows) (none struct{}, err error) {
		var index, began int64
		var run evidence.RunSummary
		err = rows.Scan(&index, &run.Name, &run.Incident, &run.Index, &began)
		run.Began = time.Unix(0, began).UTC()
		runs[index] = run
		return none, err
	}
	_, err := collect(ctx, s.db, scan, `SELECT e.idx, r.name, r.incident, r.idx, r.began FROM entries e CROSS JOIN runs r
		WHERE r.pact = e.pact AND r.idx = e.run_idx AND e.pact = $1 AND e.idx >= $2 AND e.idx < $3 AND e.kind = 'work'`, pact, from, to)
	return runs, err
}

// FirstWorkSince returns the first index, from one on, of work that did not end before a time.
func (s *Store) FirstWorkSince(ctx context.Context, pact common.Hash, from int64, since time.Time) (index int64, found bool, err error) {
	return first(ctx, s.db, scanColumn[int64],
		`SELECT idx FROM entries WHERE pact = $1 AND idx >= $2 AND kind = 'work' AND ended + 0 >= $3 ORDER BY idx LIMIT 1`, pact, from, since.UnixNano())
}
