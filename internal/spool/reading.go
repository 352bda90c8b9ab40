package spool

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// Reading is the facts as a writer was last told them. It is empty if it never was.
type Reading struct {
	IDs   map[string]common.Hash
	Since time.Time // when it was first told these
}

// KeepReading records that a writer is being told the facts.
func (s *Spool) KeepReading(ctx context.Context, w Writer, r Reading, values map[string]json.RawMessage) error {
	ids, err := encode(r.IDs)
	if err != nil {
		return err
	}
	facts, err := encode(values)
	if err != nil {
		return err
	}
	_, err = s.db.ExecContext(ctx, `INSERT INTO readings (pact, role, tenure, since, ids, facts) VALUES (?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET since = excluded.since, ids = excluded.ids, facts = excluded.facts WHERE ids != excluded.ids`,
		w.Pact, w.Role, w.Tenure, r.Since.UnixNano(), ids, facts)
	return storage(err)
}

// Reading returns a writer's last reading. It fills in the facts' values too, unless that is nil.
func (s *Spool) Reading(ctx context.Context, w Writer, values *map[string]json.RawMessage) (Reading, error) {
	var since int64
	var ids, facts []byte
	err := s.db.QueryRowContext(ctx, `SELECT since, ids, IIF(?, facts, NULL) FROM readings WHERE pact = ? AND role = ? AND tenure = ?`,
		values != nil, w.Pact, w.Role, w.Tenure).Scan(&since, &ids, &facts)
	r := Reading{IDs: map[string]common.Hash{}}
	if errors.Is(err, sql.ErrNoRows) {
		return r, nil
	}
	if err == nil {
		r.Since, err = time.Unix(0, since), json.Unmarshal(ids, &r.IDs)
	}
	if err == nil && values != nil {
		err = json.Unmarshal(facts, values)
	}
	return r, storage(err)
}
