package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// SeatScore is one seat's answer to a question.
type SeatScore struct {
	Seat, Model string
	Score       float64
}

// KeepSeatScore stores a seat's first answer to a question, until the log has the jury's.
func (s *Store) KeepSeatScore(ctx context.Context, pact, question common.Hash, score SeatScore) error {
	return s.write(ctx, func(tx *transaction) error {
		return tx.exec(ctx, `INSERT INTO seat_scores VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`, pact, question, score.Seat, score.Model, score.Score)
	})
}

// SeatScores returns what KeepSeatScore stored, by seat.
func (s *Store) SeatScores(ctx context.Context, pact, question common.Hash) ([]SeatScore, error) {
	scan := func(rows *sql.Rows) (score SeatScore, err error) {
		err = rows.Scan(&score.Seat, &score.Model, &score.Score)
		return score, err
	}
	return collect(ctx, s.db, scan, `SELECT seat, model, score FROM seat_scores WHERE pact = $1 AND question = $2 ORDER BY seat`, pact, question)
}

// SpendTokens adds to what a seat has spent on samples in a day, unless that would pass the budget. A
// refund, which is negative, always goes through.
func (s *Store) SpendTokens(ctx context.Context, seat string, day time.Time, tokens, budget int) (spent bool, err error) {
	date := day.UTC().Format(time.DateOnly)
	err = s.write(ctx, func(tx *transaction) error {
		if err := tx.lock(ctx, "tokens "+seat); err != nil {
			return err
		}
		used, _, err := first(ctx, tx, scanColumn[int], `SELECT tokens FROM sample_tokens WHERE day = $1 AND seat = $2`, date, seat)
		if spent = err == nil && (tokens <= 0 || tokens <= budget-used); !spent {
			return err
		}
		return tx.exec(ctx, `INSERT INTO sample_tokens VALUES ($1, $2, $3) ON CONFLICT (day, seat) DO UPDATE SET tokens = $3`, date, seat, used+tokens)
	})
	return spent && err == nil, err
}
