package spool

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
)

// ErrFull reports steps that would take the spool past its limit. None of them was kept.
var ErrFull = errors.New("the spool is full")

// Added is what became of a step that was handed to the spool.
type Added int

// The outcomes of Add.
const (
	Fresh    Added = iota // it is in line, in place of any refused step with its id
	Repeated              // the spool had it
	Clashes               // the spool has another with its id, and keeps that
)

// Add puts steps at the end of their lines, all or none.
func (s *Spool) Add(ctx context.Context, steps []Step) ([]Added, error) {
	outcomes := make([]Added, len(steps))
	return outcomes, s.change(ctx, func(tx *sql.Tx) (err error) {
		grew := false
		for i, step := range steps {
			if outcomes[i], err = add(ctx, tx, step); err != nil {
				return err
			}
			grew = grew || outcomes[i] == Fresh
		}
		var total int64
		if err := tx.QueryRowContext(ctx, `SELECT bytes FROM total`).Scan(&total); err != nil {
			return err
		}
		if grew && total > s.limit {
			return fmt.Errorf("%w: it may hold %d bytes of steps that are not logged, refused ones among them", ErrFull, s.limit)
		}
		return nil
	})
}

func add(ctx context.Context, tx *sql.Tx, step Step) (Added, error) {
	var number int64
	var state State
	var known common.Hash
	digest := step.digest()
	err := tx.QueryRowContext(ctx, `SELECT number, state, digest FROM steps WHERE ref = ? AND role = ? AND tenure = ?`,
		step.Ref, step.Role, step.Tenure).Scan(&number, &state, &known)
	switch {
	case errors.Is(err, sql.ErrNoRows):
	case err != nil:
		return 0, err
	case state == Refused:
		if _, err := tx.ExecContext(ctx, `DELETE FROM steps WHERE number = ?`, number); err != nil {
			return 0, err
		}
	case known == digest:
		return Repeated, nil
	default:
		return Clashes, nil
	}
	body, err := encode(step.Content)
	if err != nil {
		return 0, err
	}
	_, err = tx.ExecContext(ctx, `INSERT INTO steps (pact, role, tenure, ref, kind, run, digest, state) VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		step.Pact, step.Role, step.Tenure, step.Ref, step.Kind, step.Run, digest, Spooled)
	if err == nil {
		_, err = tx.ExecContext(ctx, `INSERT INTO contents (number, body) VALUES (last_insert_rowid(), ?)`, body)
	}
	return Fresh, err
}
