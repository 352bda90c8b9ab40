package store

import (
	"context"
	"database/sql"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// KeyState returns what the whole stored log says of a logging key.
func (s *Store) KeyState(ctx context.Context, pact common.Hash, grantee evidence.Grantee) (evidence.KeyState, error) {
	if !isText(grantee.Role) {
		return evidence.KeyState{}, nil
	}
	return keyState(ctx, s.db, pact, grantee)
}

// Facts returns the id of each fact entry in force, by name.
func (s *Store) Facts(ctx context.Context, pact common.Hash) (map[string]common.Hash, error) {
	return factsInForce(ctx, s.db, pact)
}

// Sealed reports whether the log has ended.
func (s *Store) Sealed(ctx context.Context, pact common.Hash) (bool, error) {
	return isSealed(ctx, s.db, pact)
}

func isSealed(ctx context.Context, q querier, pact common.Hash) (bool, error) {
	last, _, err := first(ctx, q, scanColumn[evidence.Kind], `SELECT kind FROM entries WHERE pact = $1 ORDER BY idx DESC LIMIT 1`, pact)
	return last == evidence.KindSeal, err
}

func keyState(ctx context.Context, q querier, pact common.Hash, g evidence.Grantee) (evidence.KeyState, error) {
	scan := func(rows *sql.Rows) (state evidence.KeyState, err error) {
		err = rows.Scan(&state.Granted, &state.Revoked, &state.LastSeq)
		return state, err
	}
	state, _, err := first(ctx, q, scan,
		`SELECT granted, revoked, last_seq FROM logging_keys WHERE pact = $1 AND role = $2 AND tenure = $3 AND address = $4`,
		pact, g.Role, g.Tenure, g.Key)
	return state, err
}

func factsInForce(ctx context.Context, q querier, pact common.Hash) (map[string]common.Hash, error) {
	type fact struct {
		name string
		id   common.Hash
	}
	scan := func(rows *sql.Rows) (f fact, err error) {
		err = rows.Scan(&f.name, &f.id)
		return f, err
	}
	list, err := collect(ctx, q, scan, `SELECT name, id FROM facts_in_force WHERE pact = $1`, pact)
	facts := make(map[string]common.Hash, len(list))
	for _, f := range list {
		facts[f.name] = f.id
	}
	return facts, err
}

// view reads what the entry's admission depends on.
func (b *batch) view(ctx context.Context, entry evidence.Verified) (view evidence.View, err error) {
	pact, h := b.channel.Pact, entry.Header
	view.Facts, view.Sealed = b.facts, b.sealed
	if view.Key, err = b.keyState(ctx, entry.Grantee()); err != nil {
		return view, err
	}
	view.Run, err = remembered(b.runs, h.Run, func() (*evidence.RunSummary, error) { return latestRun(ctx, b.tx, pact, h.Run) })
	if err != nil {
		return view, err
	}
	view.Consumed = b.kinds
	for _, id := range h.Consumes {
		kind, err := remembered(b.kinds, id, func() (evidence.Kind, error) {
			kind, _, err := first(ctx, b.tx, scanColumn[evidence.Kind], `SELECT kind FROM entries e WHERE `+byID, pact, id)
			return kind, err
		})
		if err != nil || kind == "" {
			return view, err // one unknown id is enough to refuse the entry
		}
	}
	return view, nil
}

func remembered[K comparable, V any](memory map[K]V, key K, read func() (V, error)) (value V, err error) {
	value, known := memory[key]
	if !known {
		if value, err = read(); err == nil {
			memory[key] = value
		}
	}
	return value, err
}

func (b *batch) keyState(ctx context.Context, g evidence.Grantee) (evidence.KeyState, error) {
	return remembered(b.keys, g, func() (evidence.KeyState, error) { return keyState(ctx, b.tx, b.channel.Pact, g) })
}

func (b *batch) updateKey(entry evidence.Verified, state evidence.KeyState) {
	switch kind := entry.Header.Kind; {
	case kind.ByHost():
		return
	case kind == evidence.KindGrant:
		state.Granted = true
	case kind == evidence.KindRevoke:
		state.Revoked = true
	default:
		state.LastSeq = entry.Header.Seq
	}
	b.keys[entry.Grantee()], b.changedKeys[entry.Grantee()] = state, true
}

func (b *batch) saveKeys(ctx context.Context) error {
	for g := range b.changedKeys {
		state := b.keys[g]
		err := b.tx.exec(ctx, `INSERT INTO logging_keys (pact, role, tenure, address, granted, revoked, last_seq)
			VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (pact, role, tenure, address)
			DO UPDATE SET granted = excluded.granted, revoked = excluded.revoked, last_seq = excluded.last_seq`,
			b.channel.Pact, g.Role, g.Tenure, g.Key, state.Granted, state.Revoked, state.LastSeq)
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *batch) updateFacts(ctx context.Context, entry evidence.Verified) error {
	if entry.Header.Kind != evidence.KindFact {
		return nil
	}
	b.facts[entry.Header.Name] = entry.ID
	return b.tx.exec(ctx, `INSERT INTO facts_in_force (pact, name, id) VALUES ($1, $2, $3)
		ON CONFLICT (pact, name) DO UPDATE SET id = excluded.id`, b.channel.Pact, entry.Header.Name, entry.ID)
}

// updateRun returns the index of the first entry of the entry's run, or nil if it has none.
func (b *batch) updateRun(ctx context.Context, index int64, entry evidence.Verified, latest *evidence.RunSummary) (*int64, error) {
	pact, h := b.channel.Pact, entry.Header
	switch {
	case h.Kind == evidence.KindClose:
		latest.Closed = true
		return &latest.Index, b.tx.exec(ctx, `UPDATE runs SET closed_idx = $1 WHERE pact = $2 AND idx = $3`, index, pact, latest.Index)
	case h.Kind != evidence.KindWork:
		return nil, nil
	case b.channel.BeginsRun(latest, h.Started):
		b.runs[h.Run] = &evidence.RunSummary{Name: h.Run, Incident: entry.ID, Index: index, Began: h.Started}
		return &index, b.tx.exec(ctx, `INSERT INTO runs (pact, idx, name, incident, began) VALUES ($1, $2, $3, $4, $5)`,
			pact, index, h.Run, entry.ID, h.Started.UnixNano())
	default:
		return &latest.Index, nil
	}
}
