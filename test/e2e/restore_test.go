package e2e

import (
	"database/sql"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/store"
)

func TestARestoredSeatSitsOutOnlyTheHearingThatWasOpen(t *testing.T) {
	w := newWorld(t, "week-18")
	id := w.file("week-18", "kyc_current")

	// As a restore leaves it, but by the chain's clock, which is ahead of this machine's.
	db, err := sql.Open("sqlite", filepath.Join(w.dir, "seat-a.db"))
	require.NoError(t, err)
	defer db.Close()
	_, err = db.ExecContext(t.Context(), `INSERT INTO holds VALUES ($1, $2)`, store.Everything, w.view().Block.Time.Add(time.Second).Unix())
	require.NoError(t, err)

	w.until(id, bindings.KindClaim, bindings.PhaseAppeal)
	assert.Empty(t, w.votes["a"])
	assert.Len(t, w.votes["b"], 1)
	w.finish()
	assert.Len(t, w.votes["a"], 1, "in the clawback")
}
