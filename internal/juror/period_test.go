package juror_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/pact/pacttest"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/verdict"
)

func TestReceiptsAddToAPeriod(t *testing.T) {
	bundle := pacttest.Changed(t, pact.Amendment{}, func(p *pact.Pact) {
		noConflicts := &p.Declared[0]
		noConflicts.Measurement, noConflicts.Period, noConflicts.MinCount = "p95", units.Day, 1
	})
	for name, c := range map[string]struct {
		anchored        int64
		shown           bool
		start           time.Time
		runs            int
		claim, clawback bindings.Outcome
	}{
		"an anchored run":                {delivery + 1, false, fixture.Start, 1, upheld, upheld},
		"shown although it is anchored":  {delivery + 1, true, fixture.Start, 1, upheld, upheld},
		"a delivery that is held back":   {delivery, false, fixture.Start, 1, rejected, rejected},
		"that delivery, shown":           {delivery, true, fixture.Start, 1, upheld, rejected},
		"a run that only receipts show":  {note, true, fixture.Start, 1, upheld, rejected},
		"an anchored run of another day": {delivery + 1, true, fixture.Start.Add(-24 * time.Hour), 0, rejected, rejected},
		"a shown run of another day":     {note, true, fixture.Start.Add(time.Second), 0, rejected, rejected},
	} {
		h := newHostedUnder(t, bundle, `"NRDX"`)
		h.Cover = pact.Cover{Start: c.start, End: c.start.AddDate(0, 1, 0)}
		h.Filing.Incident, h.Filing.IncidentTime, h.Filing.FiledAt = pact.PeriodID(bundle.ID(), c.start), c.start, c.start.AddDate(0, 0, 5)
		h.Closed = h.Filing.FiledAt.AddDate(0, 0, 2)
		if h.anchor(c.anchored); c.shown {
			h.show(time.Hour, h.entries[note:]...)
		}
		claim := h.record(bindings.KindClaim, "no_conflicts")
		require.NotNil(t, claim.Tally, name)
		assert.Equal(t, c.runs, claim.Tally.Runs, name)
		assert.Equal(t, c.claim, verdict.Decide(claim, nil).Outcome, name)
		assert.Equal(t, c.clawback, verdict.Decide(h.record(bindings.KindClawback, "no_conflicts"), nil).Outcome, name)
	}
}
