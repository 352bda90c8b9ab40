package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// A lineage is cut short at either figure.
const (
	MaxLineage      = 50_000
	maxLineageBytes = 40 << 20 // of headers
)

// Ancestors returns an entry and all that it consumed, at any remove, in log order and without
// payloads. If they are too many, it returns the nearest and reports that there are more.
func (s *Store) Ancestors(ctx context.Context, pact, id common.Hash) (entries []evidence.Logged, more bool, err error) {
	var found kin
	queued := map[common.Hash]bool{id: true}
	for queue := []common.Hash{id}; len(queue) > 0 && !more; queue = queue[1:] {
		row, err := s.headerByID(ctx, pact, queue[0])
		if err != nil {
			return nil, false, err
		}
		if err := found.add(row); err != nil {
			return nil, false, err
		}
		for _, parent := range found.entries[len(found.entries)-1].Header.Consumes {
			if !queued[parent] {
				queued[parent], queue = true, append(queue, parent)
			}
		}
		more = found.full() && len(queue) > 1
	}
	slices.SortFunc(found.entries, func(a, b evidence.Logged) int { return cmp.Compare(a.Index, b.Index) })
	return found.entries, more, nil
}

// Descendants is like Ancestors, for the work that consumed an entry. It returns the earliest. No
// index leads that way, so it reads the headers of all later work.
func (s *Store) Descendants(ctx context.Context, pact, id common.Hash) (entries []evidence.Logged, more bool, err error) {
	root, err := s.headerByID(ctx, pact, id)
	if err != nil {
		return nil, false, err
	}
	var found kin
	if err := found.add(root); err != nil {
		return nil, false, err
	}
	reached := map[string]bool{id.Hex(): true}
	for after := root.Index; ; {
		rows, err := collect(ctx, s.db, scanHeaderRow, `SELECT idx, id, header, signature FROM entries
			WHERE pact = $1 AND idx > $2 AND kind = $3 AND header LIKE '{"consumes":%' ORDER BY idx LIMIT 200`, pact, after, evidence.KindWork)
		if err != nil || len(rows) == 0 {
			return found.entries, false, err
		}
		for _, row := range rows {
			if after = row.Index; !row.consumesAny(reached) {
				continue
			}
			if found.full() {
				return found.entries, true, nil
			}
			if err := found.add(row); err != nil {
				return nil, false, err
			}
			reached[row.ID.Hex()] = true
		}
	}
}

func (s *Store) headerByID(ctx context.Context, pact, id common.Hash) (headerRow, error) {
	row, found, err := first(ctx, s.db, scanHeaderRow, `SELECT idx, id, header, signature FROM entries e WHERE `+byID, pact, id)
	if err == nil && !found {
		err = fmt.Errorf("%w: %s", evidence.ErrNoEntry, id)
	}
	return row, err
}

// headerRow is an entry whose canonical header has not been decoded.
type headerRow struct {
	evidence.Logged
	canonical string
}

func scanHeaderRow(rows *sql.Rows) (r headerRow, err error) {
	err = rows.Scan(&r.Index, &r.ID, &r.canonical, (*[]byte)(&r.Signature))
	return r, err
}

// consumesAny reads only the header's first key, which spares decoding all that is no descendant.
func (r headerRow) consumesAny(ids map[string]bool) bool {
	list, _, _ := strings.Cut(strings.TrimPrefix(r.canonical, `{"consumes":["`), `"]`)
	for id := range strings.SplitSeq(list, `","`) {
		if ids[id] {
			return true
		}
	}
	return false
}

// kin gathers a lineage.
type kin struct {
	entries []evidence.Logged
	bytes   int
}

func (k *kin) full() bool { return len(k.entries) >= MaxLineage || k.bytes >= maxLineageBytes }

func (k *kin) add(row headerRow) error {
	if err := json.Unmarshal([]byte(row.canonical), &row.Header); err != nil {
		return fmt.Errorf("%w: entry %d: %w", ErrDamaged, row.Index, err)
	}
	k.entries, k.bytes = append(k.entries, row.Logged), k.bytes+len(row.canonical)
	return nil
}
