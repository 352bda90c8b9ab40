package simulate

import (
	"context"
	"slices"
	"time"

	"github.com/surety/surety/internal/claims"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
)

// openPeriod is a period of one percentile in which some run began.
type openPeriod struct {
	pact.Period
	promise int // its place among the file's predicates
}

// alignPeriods waits to open the pact until its cover will start with the first work. Periods count from
// there, so they would otherwise divide the runs by the day on which the simulation is run.
func (p *Play) alignPeriods(ctx context.Context) error {
	d := p.script.draft
	first, _ := p.script.span()
	if first.IsZero() || !slices.ContainsFunc(d.Declared, func(p pact.Predicate) bool { return p.Measurement.IsPercentile() }) {
		return nil
	}
	// Far enough ahead of the wall clock, the opening's block comes one second after the last.
	lead := d.Term.CoolingOff.Duration() + time.Second
	coverStart := first.Add(p.script.offset(p.net.Chain.Clock().Add(lead + time.Hour)))
	return p.advance(ctx, coverStart.Add(-lead))
}

// notePeriods adds a run's periods to those that will be judged when they are due.
func (p *Play) notePeriods(finder claims.Finder, run evidence.RunSummary) {
	for i, promise := range p.Bundle.Declared {
		period, isPeriod := finder.PeriodAt(promise, run.Began)
		if open := (openPeriod{period, i}); isPeriod && !p.noted[open] {
			p.noted[open], p.periods = true, append(p.periods, open)
		}
	}
	slices.SortStableFunc(p.periods, func(a, b openPeriod) int { return a.End.Compare(b.End) })
}

// claimNextPeriod waits for the earliest period to be due, and files it if it was broken.
func (p *Play) claimNextPeriod(ctx context.Context) error {
	next := p.periods[0]
	p.periods = p.periods[1:]
	if err := p.moveClock(ctx, p.Bundle.Due(next.Period)); err != nil {
		return err
	}
	view, finder, err := p.finder(ctx)
	if err != nil {
		return err
	}
	// A pass counts by when it was anchored.
	if finder.Anchors, err = view.AnchorHistory(ctx, p.id, p.Bundle.Evidence.Key.Address); err != nil {
		return err
	}
	finding, err := finder.JudgePeriod(ctx, next.Period, p.Bundle.Declared[next.promise])
	if err != nil {
		return err
	}
	inFile := pact.Period{Start: next.Start.Add(-p.script.offset(finder.Roster.State.CoverStart))}
	finding.Run = inFile.Name()
	return p.act(ctx, finding)
}
