package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// ErrOvertaken reports that another process changed a pact's evaluation first.
var ErrOvertaken = errors.New("another process got there first")

// Evaluation is how far a pact's log has been judged. The zero value is a log that has not been.
type Evaluation struct {
	Revision int64
	Place    string
}

// Tally counts the results of one outcome among the runs of a day or a period.
type Tally struct {
	TallyKey
	Results, Subjects, Failing, Waiting int64
}

// TallyKey names a tally.
type TallyKey struct {
	Start              int64 // Unix seconds
	Version            uint8
	Predicate, Outcome string
}

// Excuse is a note that might show that a predicate yielded in a run of that name.
type Excuse struct {
	Run string
	ID  common.Hash
}

// EvaluationStep is one change to a pact's evaluation.
type EvaluationStep struct {
	Evaluation // the revision on which the step rests, and the place that it reaches

	Judged     []Piece // which replace those in their places, and their questions
	Totalled   []Piece // in which only Total, Latest and Failed have changed
	Tallies    []Tally // to be added
	Excuses    []Excuse
	Answers    map[common.Hash]float64 // which make stale the pieces that wait for them
	StaleSince time.Time               // if set, the runs that began from then are stale
}

// Evaluation returns how far a pact's log has been judged.
func (s *Store) Evaluation(ctx context.Context, pact common.Hash) (Evaluation, error) {
	return evaluationOf(ctx, s.db, pact)
}

func evaluationOf(ctx context.Context, q querier, pact common.Hash) (Evaluation, error) {
	scan := func(rows *sql.Rows) (e Evaluation, err error) {
		err = rows.Scan(&e.Revision, &e.Place)
		return e, err
	}
	e, _, err := first(ctx, q, scan, `SELECT revision, place FROM evaluations WHERE pact = $1`, pact)
	return e, err
}

// Evaluate applies a step and counts a revision, unless there has been one since the step's, or an
// erasure: ErrOvertaken.
func (s *Store) Evaluate(ctx context.Context, pact common.Hash, step EvaluationStep) error {
	return s.write(ctx, func(tx *transaction) error {
		if err := tx.lock(ctx, "evaluation "+pact.Hex()); err != nil {
			return err
		}
		current, err := evaluationOf(ctx, tx, pact)
		if err != nil {
			return err
		}
		erased, err := erasedAt(ctx, tx, pact)
		if err != nil {
			return err
		}
		if current.Revision != step.Revision || !erased.IsZero() {
			return ErrOvertaken
		}
		step.apply(func(query string, args ...any) {
			if err == nil {
				err = tx.exec(ctx, query, append([]any{pact}, args...)...)
			}
		})
		return err
	})
}

// apply gives each statement its arguments from $2 on: $1 is the pact.
func (step EvaluationStep) apply(exec func(query string, args ...any)) {
	const inPlace = `pact = $1 AND run_idx = $2 AND track = $3 AND from_idx = $4`
	exec(`INSERT INTO evaluations VALUES ($1, $2, $3) ON CONFLICT (pact) DO UPDATE SET revision = $2, place = $3`, step.Revision+1, step.Place)
	for _, p := range step.Judged {
		exec(`INSERT INTO pieces VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, FALSE) ON CONFLICT (pact, run_idx, track, from_idx)
			DO UPDATE SET to_idx = $5, version = $7, own = $8, total = $9, latest = $10, failed = $11, stale = FALSE`,
			p.Run.Index, p.Track, p.From, p.To, p.Run.Began.UnixNano(), p.Version, p.ownUnlessTotal(), p.Total, p.Latest, p.Failed)
		exec(`DELETE FROM open_questions WHERE `+inPlace, p.Run.Index, p.Track, p.From)
		for _, question := range p.Questions {
			exec(`INSERT INTO open_questions VALUES ($1, $2, $3, $4, $5)`, question, p.Run.Index, p.Track, p.From)
		}
	}
	for _, p := range step.Totalled {
		exec(`UPDATE pieces SET version = $5, own = $6, total = $7, latest = $8, failed = $9 WHERE `+inPlace,
			p.Run.Index, p.Track, p.From, p.Version, p.ownUnlessTotal(), p.Total, p.Latest, p.Failed)
	}
	for _, t := range step.Tallies {
		exec(`INSERT INTO tallies VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (pact, start, version, predicate, outcome)
			DO UPDATE SET results = tallies.results + $6, subjects = tallies.subjects + $7,
				failing = tallies.failing + $8, waiting = tallies.waiting + $9`,
			t.Start, t.Version, t.Predicate, t.Outcome, t.Results, t.Subjects, t.Failing, t.Waiting)
	}
	for _, excuse := range step.Excuses {
		exec(`INSERT INTO excuses SELECT e.pact, e.run, e.idx FROM entries e WHERE `+byID+` AND e.run = $3 ON CONFLICT DO NOTHING`, excuse.ID, excuse.Run)
	}
	for question, score := range step.Answers {
		exec(`INSERT INTO answers VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, question, score)
		exec(`DELETE FROM seat_scores WHERE pact = $1 AND question = $2`, question)
		exec(`UPDATE pieces SET stale = TRUE WHERE pact = $1 AND (run_idx, track, from_idx) IN
			(SELECT run_idx, track, from_idx FROM open_questions WHERE pact = $1 AND question = $2)`, question)
	}
	if !step.StaleSince.IsZero() {
		exec(`UPDATE pieces SET stale = TRUE WHERE pact = $1 AND began >= $2`, step.StaleSince.UnixNano())
	}
}

func (p Piece) ownUnlessTotal() sql.Null[string] {
	return sql.Null[string]{V: p.Own, Valid: p.Own != p.Total}
}

// Standings is a pact's evaluation at one moment.
type Standings struct {
	Evaluation
	Logged   int64
	Stale    bool
	Tallies  []Tally
	Failures []Piece // newest first
}

// Standings reads the tallies that start in a span of time, and the last few failures among its runs.
func (s *Store) Standings(ctx context.Context, pact common.Hash, from, to time.Time, failures int) (out Standings, err error) {
	snapshot, err := s.db.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return out, fmt.Errorf("%w while beginning to read: %w", ErrDatabase, err)
	}
	defer func() { _ = snapshot.Rollback() }() // it changed nothing
	if out.Evaluation, err = evaluationOf(ctx, snapshot, pact); err != nil {
		return out, err
	}
	if out.Logged, err = logSize(ctx, snapshot, pact); err != nil {
		return out, err
	}
	if _, out.Stale, err = first(ctx, snapshot, scanColumn[int64], `SELECT run_idx FROM pieces WHERE pact = $1 AND stale LIMIT 1`, pact); err != nil {
		return out, err
	}
	scan := func(rows *sql.Rows) (t Tally, err error) {
		err = rows.Scan(&t.Start, &t.Version, &t.Predicate, &t.Outcome, &t.Results, &t.Subjects, &t.Failing, &t.Waiting)
		return t, err
	}
	out.Tallies, err = collect(ctx, snapshot, scan, `SELECT start, version, predicate, outcome, results, subjects, failing, waiting
		FROM tallies WHERE pact = $1 AND start >= $2 AND start < $3 AND results <> 0`, pact, from.Unix(), to.Unix())
	if err != nil {
		return out, err
	}
	out.Failures, err = collect(ctx, snapshot, scanPiece, selectPieces+`p.failed AND p.began >= $2 AND p.began < $3
		ORDER BY p.began DESC, p.run_idx DESC, p.track DESC LIMIT $4`, pact, from.UnixNano(), to.UnixNano(), failures)
	return out, err
}
