package store

import (
	"context"
	"database/sql"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// ActiveGrants returns the tenures for which a logging key is granted and not revoked.
func (s *Store) ActiveGrants(ctx context.Context, pact common.Hash, key common.Address) ([]evidence.Grantee, error) {
	scan := func(rows *sql.Rows) (evidence.Grantee, error) {
		grantee := evidence.Grantee{Key: key}
		err := rows.Scan(&grantee.Role, &grantee.Tenure)
		return grantee, err
	}
	return collect(ctx, s.db, scan,
		`SELECT role, tenure FROM logging_keys WHERE pact = $1 AND address = $2 AND granted AND NOT revoked ORDER BY tenure, role`, pact, key)
}
