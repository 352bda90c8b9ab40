package spool

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/surety/surety/internal/evidence"
)

// ErrNoStep reports an id under which the spool has no step, or none in the right state.
var ErrNoStep = errors.New("the spool has no such step")

// Totals measure what is not logged.
type Totals struct {
	Spooled int   `json:"spooled"`
	Refused int   `json:"refused"`
	Bytes   int64 `json:"bytes"`
	Limit   int64 `json:"limit" doc:"In bytes."`
}

// Totals counts the steps of every writer.
func (s *Spool) Totals(ctx context.Context) (Totals, error) {
	t := Totals{Limit: s.limit}
	err := s.db.QueryRowContext(ctx, `SELECT (SELECT COUNT(*) FROM steps WHERE state = 'spooled'),
		(SELECT COUNT(*) FROM steps WHERE state = 'refused'), bytes FROM total`).Scan(&t.Spooled, &t.Refused, &t.Bytes)
	return t, storage(err)
}

// Find returns the latest step with an id, or ErrNoStep.
func (s *Spool) Find(ctx context.Context, id evidence.StepID) (Step, error) {
	steps, err := s.steps(ctx, selectWhole+`WHERE ref = ? AND role = ? ORDER BY tenure DESC LIMIT 1`, id.Ref, id.Role)
	if err != nil {
		return Step{}, err
	}
	if len(steps) == 0 {
		return Step{}, fmt.Errorf("%w: %s", ErrNoStep, id)
	}
	return steps[0], nil
}

// In returns a page of the oldest steps in a state, without their content.
func (s *Spool) In(ctx context.Context, state State) ([]Step, error) {
	return s.steps(ctx, selectStanding+`WHERE state = ? ORDER BY number LIMIT ?`, state, evidence.MaxPage)
}

// Retry puts a refused step back at its place in line, with the content that it has now.
func (s *Spool) Retry(ctx context.Context, step Step) error {
	body, err := encode(step.Content)
	if err != nil {
		return err
	}
	return s.change(ctx, func(tx *sql.Tx) error {
		err := changeRefused(ctx, tx, `UPDATE steps SET state = 'spooled', code = '', reason = '', waiting = 0, due = 0`, step)
		if err == nil {
			_, err = tx.ExecContext(ctx, `DELETE FROM contents WHERE number = ?`, step.Number)
		}
		if err == nil {
			_, err = tx.ExecContext(ctx, `INSERT INTO contents (number, body) VALUES (?, ?)`, step.Number, body)
		}
		return err
	})
}

// Discard deletes a refused step.
func (s *Spool) Discard(ctx context.Context, step Step) error {
	return s.change(ctx, func(tx *sql.Tx) error { return changeRefused(ctx, tx, `DELETE FROM steps`, step) })
}

func changeRefused(ctx context.Context, tx *sql.Tx, statement string, step Step) error {
	err := tx.QueryRowContext(ctx, statement+` WHERE number = ? AND state = 'refused' RETURNING number`, step.Number).Scan(new(int64))
	if errors.Is(err, sql.ErrNoRows) {
		return fmt.Errorf("%w among the refused: %s", ErrNoStep, step.ID())
	}
	return err
}
