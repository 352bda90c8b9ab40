package spool

import (
	"context"
	"database/sql"
	"time"

	"github.com/surety/surety/internal/evidence"
)

const (
	// A batch ends at either figure, which keeps it within the host's limits.
	batchSteps = 200
	batchBytes = 2 << 20

	// remembered is how many steps back a logged one is still known. The host knows the rest.
	remembered = 100_000
)

// Lines returns the writers that have steps to send.
func (s *Spool) Lines(ctx context.Context) (writers []Writer, err error) {
	rows, err := s.db.QueryContext(ctx, `SELECT DISTINCT pact, role, tenure FROM steps WHERE state = 'spooled'`)
	if err != nil {
		return nil, storage(err)
	}
	defer rows.Close()
	for rows.Next() {
		var w Writer
		if err := rows.Scan(&w.Pact, &w.Role, &w.Tenure); err != nil {
			return nil, storage(err)
		}
		writers = append(writers, w)
	}
	return writers, storage(rows.Err())
}

// Last returns the number of the latest step, or 0.
func (s *Spool) Last(ctx context.Context) (number int64, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT COALESCE(MAX(number), 0) FROM steps`).Scan(&number)
	return number, storage(err)
}

// Due returns a batch of a writer's steps with numbers past after, in order. It leaves out those
// that are put off beyond a time.
func (s *Spool) Due(ctx context.Context, w Writer, after int64, by time.Time) ([]Step, error) {
	return s.steps(ctx, selectWhole+`WHERE state = 'spooled' AND pact = ? AND role = ? AND tenure = ? AND number > ? AND due <= ?
		ORDER BY number LIMIT ?`, w.Pact, w.Role, w.Tenure, after, by.UnixNano(), batchSteps)
}

func (s *Spool) steps(ctx context.Context, query string, args ...any) ([]Step, error) {
	rows, err := s.db.QueryContext(ctx, query, args...) //nolint:sqlclosecheck,rowserrcheck // scanSteps does both
	if err != nil {
		return nil, storage(err)
	}
	steps, err := scanSteps(rows, batchBytes)
	return steps, storage(err)
}

// Overtakes reports whether sending the step now would move work into another run: it is a closing
// behind spooled work of its run, or is itself behind a spooled closing.
func (s *Spool) Overtakes(ctx context.Context, step Step) (overtakes bool, err error) {
	ahead := evidence.KindClose
	if step.Kind == evidence.KindClose {
		ahead = evidence.KindWork
	}
	err = s.db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM steps WHERE state = 'spooled' AND pact = ? AND run = ? AND kind IN (?, 'close') AND number < ?)`,
		step.Pact, step.Run, ahead, step.Number).Scan(&overtakes)
	return overtakes, storage(err)
}

// Settle records the steps' new standing. One that is still spooled is put off until a time. A step
// that another process has found logged stays so.
func (s *Spool) Settle(ctx context.Context, steps []Step, until time.Time) error {
	if len(steps) == 0 {
		return nil
	}
	return s.change(ctx, func(tx *sql.Tx) error {
		for _, step := range steps {
			var waiting int64
			if !step.Waiting.IsZero() {
				waiting = step.Waiting.UnixNano()
			}
			_, err := tx.ExecContext(ctx, `UPDATE steps SET state = ?1, code = ?2, reason = ?3, entry = ?4, waiting = ?5, due = ?6
				WHERE number = ?7 AND (state = 'spooled' OR ?1 = 'logged')`,
				step.State, step.Code, step.Reason, step.Entry, waiting, until.UnixNano(), step.Number)
			if err == nil && step.State == Logged {
				_, err = tx.ExecContext(ctx, `DELETE FROM contents WHERE number = ?`, step.Number)
			}
			if err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, `DELETE FROM steps WHERE state = 'logged' AND number <= ?`, steps[0].Number-remembered)
		return err
	})
}
