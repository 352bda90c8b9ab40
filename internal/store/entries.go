package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// pageBytes ends a page early, so that large entries cannot make it huge.
const pageBytes = 4 << 20

// Entries returns the first page of the entries that the query selects.
func (s *Store) Entries(ctx context.Context, pact common.Hash, query evidence.Query) (evidence.Page, error) {
	return s.page(ctx, filterOf(pact, query), query.Limit)
}

// Entry returns the entry with the id, or evidence.ErrNoEntry.
func (s *Store) Entry(ctx context.Context, pact, id common.Hash) (evidence.Logged, error) {
	page, err := s.page(ctx, ofPact(pact).and("e.id =", id), 1)
	if err != nil {
		return evidence.Logged{}, err
	}
	if len(page.Entries) == 0 {
		return evidence.Logged{}, fmt.Errorf("%w: %s", evidence.ErrNoEntry, id)
	}
	return page.Entries[0], nil
}

// EntryByRef returns, without its payloads, the first entry that the key signed with the ref.
func (s *Store) EntryByRef(ctx context.Context, pact common.Hash, key common.Address, ref common.Hash) (entry evidence.Logged, found bool, err error) {
	scan := func(rows *sql.Rows) (logged evidence.Logged, err error) {
		var header []byte
		if err = rows.Scan(&logged.Index, &logged.ID, &header, (*[]byte)(&logged.Signature)); err == nil {
			err = json.Unmarshal(header, &logged.Header)
		}
		return logged, err
	}
	return first(ctx, s.db, scan,
		`SELECT idx, id, header, signature FROM entries WHERE pact = $1 AND ref = $2 AND signer = $3 ORDER BY idx LIMIT 1`, pact, ref, key)
}

// filter is a WHERE clause over the entries e. Values travel only as arguments.
type filter struct {
	conditions []string
	args       []any
}

func ofPact(pact common.Hash) *filter { return new(filter).and("e.pact =", pact) }

func (f *filter) and(comparison string, value any) *filter {
	f.args = append(f.args, value)
	f.conditions = append(f.conditions, fmt.Sprintf("%s $%d", comparison, len(f.args)))
	return f
}

func filterOf(pact common.Hash, query evidence.Query) *filter {
	f := ofPact(pact).and("e.idx >=", query.From)
	if query.To != 0 && query.Run != "" {
		// Given two plain bounds, SQLite would scan the whole range and not the run's index.
		f.and("e.idx + 0 <", query.To)
	} else if query.To != 0 {
		f.and("e.idx <", query.To)
	}
	if query.Run != "" {
		f.and("e.run =", query.Run)
	}
	if query.Role != "" {
		f.and("e.role =", query.Role)
	}
	if query.Kind != "" {
		f.and("e.kind =", query.Kind)
	}
	if query.ID != (common.Hash{}) {
		f.and("e.id =", query.ID)
	}
	return f
}

func (s *Store) page(ctx context.Context, f *filter, limit int) (evidence.Page, error) {
	if limit <= 0 || limit > evidence.MaxPage {
		limit = evidence.MaxPage
	}
	rows, err := s.db.QueryContext(ctx, `SELECT e.idx, e.id, e.header, e.signature, p.name, p.salt, p.body FROM entries e
		LEFT JOIN payloads p ON p.pact = e.pact AND p.idx = e.idx AND p.body IS NOT NULL
		WHERE `+strings.Join(f.conditions, " AND ")+` ORDER BY e.idx`, f.args...)
	if err != nil {
		return evidence.Page{}, fmt.Errorf("reading entries: %w", err)
	}
	defer rows.Close()
	page, err := scanPage(rows, limit)
	if err != nil {
		return evidence.Page{}, fmt.Errorf("reading entries: %w", err)
	}
	return page, nil
}

// scanPage folds the rows, one for each payload, into entries.
func scanPage(rows *sql.Rows, limit int) (evidence.Page, error) {
	page := evidence.Page{Entries: []evidence.Logged{}}
	size := 0
	for rows.Next() {
		var (
			logged       evidence.Logged
			header, body []byte
			name         sql.Null[string]
			salt         sql.Null[common.Hash]
		)
		if err := rows.Scan(&logged.Index, &logged.ID, &header, (*[]byte)(&logged.Signature), &name, &salt, &body); err != nil {
			return page, err
		}
		if count := len(page.Entries); count == 0 || page.Entries[count-1].Index != logged.Index {
			if count == limit || size >= pageBytes {
				page.Next = logged.Index
				break
			}
			if err := json.Unmarshal(header, &logged.Header); err != nil {
				return page, err
			}
			page.Entries = append(page.Entries, logged)
			size += len(header)
		}
		if name.Valid {
			entry := &page.Entries[len(page.Entries)-1]
			if entry.Payloads == nil {
				entry.Payloads = map[string]evidence.Payload{}
			}
			entry.Payloads[name.V] = evidence.Payload{Salt: salt.V, JSON: string(body)}
			size += len(body)
		}
	}
	return page, rows.Err()
}
