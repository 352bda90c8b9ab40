package store

import (
	"database/sql"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Otherwise each check would take longer as its run grew.
func TestAGateFindsHaltsWithoutReadingTheRun(t *testing.T) {
	s := backend(sqliteFile).open(t)
	scan := func(rows *sql.Rows) (detail string, err error) {
		err = rows.Scan(new(int), new(int), new(int), &detail)
		return detail, err
	}
	steps, err := collect(t.Context(), s.db, scan, "EXPLAIN QUERY PLAN "+runHaltNotes, channel.Pact, channel.HostKey, common.Hash{1}, "a")
	require.NoError(t, err)
	plan := strings.Join(steps, "\n")
	assert.Equal(t, []int{2, 1}, []int{strings.Count(plan, "entries_by_dispute"), strings.Count(plan, "entries_by_ref")}, plan)
}
