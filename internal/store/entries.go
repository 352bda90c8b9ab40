package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// pageBytes ends a page early, so that large entries cannot make it huge.
const pageBytes = 4 << 20

// byID selects the entry e of pact $1 with id $2. No index can serve its first test: on a young
// table, PostgreSQL would as soon walk the pact's whole log.
const byID = `(e.pact = $1) IS TRUE AND e.id = $2`

// Entries returns the first page of the entries that the query selects.
func (s *Store) Entries(ctx context.Context, pact common.Hash, query evidence.Query) (evidence.Page, error) {
	if !isText(query.Run) || !isText(query.Role) {
		return evidence.Page{Entries: []evidence.Logged{}}, nil
	}
	return s.page(ctx, filterOf(pact, query), query.Limit)
}

// Entry returns the entry with the id, or evidence.ErrNoEntry.
func (s *Store) Entry(ctx context.Context, pact, id common.Hash) (evidence.Logged, error) {
	entries, err := s.firstEntries(ctx, &filter{conditions: []string{byID}, args: []any{pact, id}}, 1)
	if err != nil {
		return evidence.Logged{}, err
	}
	if len(entries) == 0 {
		return evidence.Logged{}, fmt.Errorf("%w: %s", evidence.ErrNoEntry, id)
	}
	return entries[0], nil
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
	if query.Content != (common.Hash{}) {
		// An index would slow every append. In a canonical header, the kind follows the hashes.
		f.and("e.header LIKE", `%"hashes":{%"`+query.Content.Hex()+`"%},"kind":%`)
	}
	if !query.Since.IsZero() {
		f.and("e.ended >=", nanoseconds(query.Since))
	}
	if !query.Until.IsZero() {
		f.and("e.ended <", nanoseconds(query.Until))
	}
	return f
}

// nanoseconds is UnixNano, but stops at the ends of its range.
func nanoseconds(t time.Time) int64 { return t.Sub(time.Unix(0, 0)).Nanoseconds() }

func (f *filter) String() string { return strings.Join(f.conditions, " AND ") }

// page finds where the page ends before it reads any content, since PostgreSQL sends all the rows
// of a query, wanted or not.
func (s *Store) page(ctx context.Context, f *filter, limit int) (page evidence.Page, err error) {
	if limit <= 0 || limit > evidence.MaxPage {
		limit = evidence.MaxPage
	}
	type extent struct{ index, bytes int64 }
	scan := func(rows *sql.Rows) (e extent, err error) {
		err = rows.Scan(&e.index, &e.bytes)
		return e, err
	}
	extents, err := collect(ctx, s.db, scan, fmt.Sprintf(`SELECT e.idx, octet_length(e.header) +
		(SELECT COALESCE(SUM(octet_length(p.body)), 0) FROM payloads p WHERE p.pact = e.pact AND p.idx = e.idx)
		FROM entries e WHERE %s ORDER BY e.idx LIMIT %d`, f, limit+1), f.args...)
	if err != nil {
		return page, err
	}
	count := 0
	for size := int64(0); count < min(len(extents), limit) && size < pageBytes; count++ {
		size += extents[count].bytes
	}
	if count < len(extents) {
		page.Next = extents[count].index
	}
	page.Entries, err = s.firstEntries(ctx, f, count)
	return page, err
}

// firstEntries returns the first count entries that pass the filter, with their payloads.
func (s *Store) firstEntries(ctx context.Context, f *filter, count int) ([]evidence.Logged, error) {
	rows, err := collect(ctx, s.db, scanPayloadRow, fmt.Sprintf(`SELECT e.idx, e.id, e.header, e.signature, p.name, p.salt, p.body
		FROM (SELECT pact, idx, id, header, signature FROM entries e WHERE %s ORDER BY e.idx LIMIT %d) e
		LEFT JOIN payloads p ON p.pact = e.pact AND p.idx = e.idx AND p.body IS NOT NULL ORDER BY e.idx`, f, count), f.args...)
	if err != nil {
		return nil, err
	}
	entries := make([]evidence.Logged, 0, count)
	for _, row := range rows {
		if len(entries) == 0 || entries[len(entries)-1].Index != row.entry.Index {
			if err := json.Unmarshal(row.header, &row.entry.Header); err != nil {
				return nil, fmt.Errorf("%w: entry %d: %w", ErrDamaged, row.entry.Index, err)
			}
			entries = append(entries, row.entry)
		}
		if row.name.Valid {
			entry := &entries[len(entries)-1]
			if entry.Payloads == nil {
				entry.Payloads = map[string]evidence.Payload{}
			}
			entry.Payloads[row.name.V] = evidence.Payload{Salt: row.salt.V, JSON: row.body.V}
		}
	}
	return entries, nil
}

// payloadRow is an entry with one of its payloads, if it has any.
type payloadRow struct {
	entry      evidence.Logged
	header     []byte
	name, body sql.Null[string]
	salt       sql.Null[common.Hash]
}

func scanPayloadRow(rows *sql.Rows) (r payloadRow, err error) {
	err = rows.Scan(&r.entry.Index, &r.entry.ID, &r.header, (*[]byte)(&r.entry.Signature), &r.name, &r.salt, &r.body)
	return r, err
}
