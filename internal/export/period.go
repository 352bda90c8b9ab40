package export

import (
	"context"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/units"
)

// checkPeriod says which runs a case on a percentile is about. None can have been left out of a log that
// gives its anchor's root.
func (v *verifier) checkPeriod(ctx context.Context) error {
	if v.predicate.Period == 0 {
		return nil
	}
	period, covered := v.Cover.PeriodAt(v.Filing.Pact, units.Seconds(v.predicate.Period), v.Filing.IncidentTime)
	switch {
	case !covered:
		v.add(Fails, "period", "the incident's time is outside the cover of its version")
		return nil
	case period.Incident != v.Filing.Incident || !period.Start.Equal(v.Filing.IncidentTime):
		v.add(Holds, "period", "the filing names none, although %s is a percentile", v.Filing.Predicate)
		return nil
	case !v.hasLog:
		v.add(Unchecked, "period", "without the log, nothing shows which runs began in it")
		return nil
	}
	mirror, err := v.mirror(ctx, nil)
	if err != nil {
		return err
	}
	runs, err := mirror.Runs(ctx, v.Filing.Pact, v.head().Size)
	if err != nil {
		return err
	}
	within := 0
	for _, run := range runs {
		if period.Holds(run.Began) {
			within++
		}
	}
	v.add(Holds, "period", "the file has every anchored run (%d) that began from %s to %s, since its log is whole",
		within, chain.Date(period.Start), chain.Date(period.End))
	return nil
}
