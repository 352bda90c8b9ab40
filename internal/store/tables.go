package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/jackc/pgx/v5"
)

// table is read from an SQLite file's own schema, so that a new migration needs no change here.
type table struct {
	name    string // quoted, as the columns are
	columns []string
	types   []string
}

// tablesOf lists the tables that a backup carries.
func tablesOf(ctx context.Context, file querier) (tables []table, err error) {
	type column struct{ table, name, declared string }
	scan := func(rows *sql.Rows) (c column, err error) {
		err = rows.Scan(&c.table, &c.name, &c.declared)
		return c, err
	}
	columns, err := collect(ctx, file, scan, `SELECT t.name, c.name, c.type FROM sqlite_schema t, pragma_table_info(t.name) c
		WHERE t.type = 'table' AND t.name NOT IN ('sqlite_sequence', 'goose_db_version', 'holds', 'backup') ORDER BY t.name, c.cid`)
	for _, c := range columns {
		if name := quote(c.table); len(tables) == 0 || tables[len(tables)-1].name != name {
			tables = append(tables, table{name: name})
		}
		t := &tables[len(tables)-1]
		t.columns, t.types = append(t.columns, quote(c.name)), append(t.types, c.declared)
	}
	return tables, err
}

func quote(name string) string { return pgx.Identifier{name}.Sanitize() }

// each visits every row, with values of the types that both engines take.
func (t table) each(ctx context.Context, q querier, visit func(row []any) error) error {
	rows, err := q.QueryContext(ctx, "SELECT "+strings.Join(t.columns, ", ")+" FROM "+t.name)
	if err != nil {
		return fmt.Errorf("%w while reading: %w", ErrDatabase, err)
	}
	defer rows.Close()
	row, targets := make([]any, len(t.columns)), make([]any, len(t.columns))
	for i := range row {
		targets[i] = &row[i]
	}
	for rows.Next() {
		if err := rows.Scan(targets...); err != nil {
			return fmt.Errorf("%w while reading: %w", ErrDatabase, err)
		}
		for i, value := range row {
			row[i] = portable(value, t.types[i])
		}
		if err := visit(row); err != nil {
			return err
		}
	}
	if err := rows.Err(); err != nil {
		return fmt.Errorf("%w while reading: %w", ErrDatabase, err)
	}
	return nil
}

// portable undoes SQLite's habits: it keeps a boolean as a number, and gives an empty blob as nil.
func portable(value any, declared string) any {
	if number, ok := value.(int64); ok && declared == "BOOLEAN" {
		return number != 0
	}
	if blob, ok := value.([]byte); ok && blob == nil {
		return []byte{}
	}
	return value
}

// copyTables copies every row, and fails unless they read back the same.
func copyTables(ctx context.Context, tables []table, from querier, to *transaction) (checksum string, err error) {
	var sent rowSum
	for _, t := range tables {
		places := make([]string, len(t.columns))
		for i := range places {
			places[i] = fmt.Sprintf("$%d", i+1)
		}
		insert := fmt.Sprintf("INSERT INTO %s (%s) VALUES (%s)", t.name, strings.Join(t.columns, ", "), strings.Join(places, ", "))
		err := t.each(ctx, from, func(row []any) error { return errors.Join(sent.add(t, row), to.exec(ctx, insert, row...)) })
		if err != nil {
			return "", err
		}
	}
	if checksum, err = checksumOf(ctx, tables, to); err == nil && checksum != sent.String() {
		err = fmt.Errorf("%w: the copy does not read back as it was written", ErrDamaged)
	}
	return checksum, err
}

func checksumOf(ctx context.Context, tables []table, q querier) (string, error) {
	var sum rowSum
	for _, t := range tables {
		if err := t.each(ctx, q, func(row []any) error { return sum.add(t, row) }); err != nil {
			return "", err
		}
	}
	return sum.String(), nil
}

// rowSum adds up rows' hashes, since the engines order rows differently. It shows damage, not forgery.
type rowSum struct{ big.Int }

func (s *rowSum) add(t table, row []any) error {
	encoded, err := json.Marshal([]any{t.name, row})
	hash := sha256.Sum256(encoded)
	s.Add(&s.Int, new(big.Int).SetBytes(hash[:]))
	return err
}
