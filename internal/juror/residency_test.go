package juror

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/pact/pacttest"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/verdict"
)

// The first delivery is withheld from everyone. The second, which might fail, is barred from this seat.
func TestABarredSeatRejectsNoPooledClaimForWhatIsWithheld(t *testing.T) {
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "log.db"))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, db.Close()) })
	author, channel := fixture.NewAuthor(t), fixture.Channel()
	incident := author.Work("sender", "r", `"fine"`)
	author.Work("sender", "r", `"NRDX"`)
	_, err = db.Append(t.Context(), channel, author.Entries, fixture.Start.AddDate(0, 0, 1))
	require.NoError(t, err)
	size := int64(len(author.Entries))

	for mode, votes := range map[pact.Mode]bool{pact.ModeOperator: true, pact.ModePooled: false} {
		var run *evidence.Run
		run, err = db.Run(t.Context(), channel.Pact, incident, size)
		require.NoError(t, err)
		run.Steps[0].Withheld, run.Steps[1].Withheld = true, true
		record := verdict.Record{
			Bundle: pacttest.Changed(t, pact.Amendment{}, func(p *pact.Pact) { p.Bond.Mode, p.Bond.Clawback = mode, false }),
			Kind:   bindings.KindClaim, Predicate: "no_conflicts", IncidentTime: run.Began, Run: run, Anchors: []verdict.Anchor{{Size: size}},
		}
		seat := Seat{Config: Config{Store: db}}
		upheld, err := seat.upheldAnyway(t.Context(), channel, record, panel.Copy{Barred: true, Withheld: []int64{run.Steps[0].Index}})
		require.NoError(t, err)
		assert.Equal(t, votes, upheld, mode)
	}
}
