package store

import (
	"context"
	"database/sql"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/surety/surety/relayer"
)

// journal is the attempts of one account on one chain.
type journal struct {
	store   *Store
	chain   int64
	account []byte
}

// Journal returns where a sender keeps an account's transactions.
func (s *Store) Journal(chainID uint64, account common.Address) relayer.Journal {
	return journal{store: s, chain: int64(chainID), account: account[:]}
}

func (j journal) Load(ctx context.Context) ([]relayer.Attempt, error) {
	scan := func(rows *sql.Rows) (relayer.Attempt, error) {
		a := relayer.Attempt{Tx: new(types.Transaction)}
		var nonce uint64
		var raw []byte
		if err := rows.Scan(&nonce, &a.Number, &a.Work, &raw); err != nil {
			return a, err
		}
		if a.Tx.UnmarshalBinary(raw) != nil || a.Tx.Nonce() != nonce || a.Tx.To() == nil {
			return a, fmt.Errorf("%w: attempt %d with nonce %d is not a transaction with that nonce", ErrDamaged, a.Number, nonce)
		}
		return a, nil
	}
	return collect(ctx, j.store.db, scan,
		`SELECT nonce, number, work, tx FROM attempts WHERE chain = $1 AND account = $2 ORDER BY nonce, number`, j.chain, j.account)
}

// Save needs no lock: an insert waits for another transaction that has made the same key.
func (j journal) Save(ctx context.Context, attempts []relayer.Attempt) error {
	return j.store.write(ctx, func(tx *transaction) error {
		for _, a := range attempts {
			raw, err := a.Tx.MarshalBinary()
			if err != nil {
				return err
			}
			_, inserted, err := first(ctx, tx, scanColumn[int], `INSERT INTO attempts (chain, account, nonce, number, work, tx)
				VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING RETURNING number`,
				j.chain, j.account, int64(a.Tx.Nonce()), a.Number, a.Work, raw)
			if err != nil {
				return err
			}
			if !inserted {
				return relayer.ErrConflict
			}
		}
		return nil
	})
}

func (j journal) Forget(ctx context.Context, below uint64) error {
	return j.store.write(ctx, func(tx *transaction) error {
		return tx.exec(ctx, `DELETE FROM attempts WHERE chain = $1 AND account = $2 AND nonce < $3`, j.chain, j.account, int64(below))
	})
}
