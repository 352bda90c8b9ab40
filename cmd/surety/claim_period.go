package main

import (
	"context"
	"time"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/claims"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
)

// period returns the period that a case names, or nil if it names none.
func (c foundCase) period() *pact.Period { return roster.PeriodOf(c.pact, c.history.Filing) }

// periodIncident finds the period to claim, and refuses a claim that the seats would reject.
func (s *session) periodIncident(ctx context.Context, view chain.View, r roster.Roster, t time.Time) (evidence.RunSummary, error) {
	period, promise, err := claims.DuePeriod(r, view.Block, t, s.arg(2)) // not even --force files one that is not due
	incident := evidence.RunSummary{Name: period.Name(), Incident: period.Incident, Began: period.Start}
	if err != nil || s.flags.Bool("force") {
		return incident, err
	}

	finder, err := s.finder(ctx, view, r)
	if err != nil {
		return incident, err
	}
	defer finder.Mirror.Close()
	finding, err := finder.JudgePeriod(ctx, period, promise)
	if err != nil {
		return incident, err
	}
	return incident, s.checkFinding(finding)
}
