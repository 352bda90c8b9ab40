package roster

import (
	"slices"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/units"
)

// PeriodOf returns the period that a case names, or nil if it names none.
func PeriodOf(state *chain.Pact, filing chain.Filing) *pact.Period {
	predicates := state.VersionAt(filing.IncidentTime).Predicates
	i := slices.IndexFunc(predicates, func(p bindings.Predicate) bool { return p.Id == filing.Predicate })
	if i < 0 {
		return nil
	}
	period, ok := CoverAt(state, filing.IncidentTime).PeriodAt(state.ID, units.Seconds(predicates[i].Period), filing.IncidentTime)
	if !ok || period.Incident != filing.Incident || !period.Start.Equal(filing.IncidentTime) {
		return nil
	}
	return &period
}
