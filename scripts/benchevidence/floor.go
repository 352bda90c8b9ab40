package main

import (
	"context"
	"database/sql"
	"errors"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
)

const floorBatch = 1000

type signedRow struct{ body, signature []byte }

// floor times the least that any such log must do, on one core: it recovers each signer, and
// inserts a row under the index of its hash, in durable batches.
func floor(ctx context.Context, dir string, count int) (time.Duration, error) {
	key, err := crypto.GenerateKey()
	rows := make([]signedRow, count)
	for i := 0; i < count && err == nil; i++ {
		rows[i].body = append(letter(), addressee()...)
		rows[i].signature, err = crypto.Sign(crypto.Keccak256(rows[i].body), key)
	}
	if err != nil {
		return 0, err
	}
	db, err := sql.Open("sqlite", "file:"+filepath.ToSlash(filepath.Join(dir, "floor.db"))+"?_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)")
	if err != nil {
		return 0, err
	}
	defer db.Close()
	if _, err := db.ExecContext(ctx, `CREATE TABLE log (id BLOB UNIQUE, signer BLOB, signature BLOB, body BLOB)`); err != nil {
		return 0, err
	}

	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	start := time.Now()
	for batch := range slices.Chunk(rows, floorBatch) {
		// A context that can end would cost the driver a goroutine for each row.
		if err := errors.Join(ctx.Err(), insert(context.WithoutCancel(ctx), db, batch)); err != nil {
			return 0, err
		}
	}
	return time.Since(start), nil
}

func insert(ctx context.Context, db *sql.DB, rows []signedRow) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	statement, err := tx.PrepareContext(ctx, `INSERT INTO log VALUES (?, ?, ?, ?)`)
	if err != nil {
		return err
	}
	defer statement.Close()
	for _, row := range rows {
		id := crypto.Keccak256(row.body)
		signer, err := crypto.Ecrecover(id, row.signature)
		if err != nil {
			return err
		}
		if _, err := statement.ExecContext(ctx, id, crypto.Keccak256(signer[1:])[12:], row.signature, row.body); err != nil {
			return err
		}
	}
	return tx.Commit()
}
