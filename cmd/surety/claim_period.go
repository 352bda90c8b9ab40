package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
)

// period returns the period that a case names, or nil if it names none.
func (c foundCase) period() *pact.Period { return roster.PeriodOf(c.pact, c.history.Filing) }

// namedPeriod returns the time in a period's name, if the claim is on a percentile of the version that covers it.
// Any other claim is about a run, whatever that is called.
func (s *session) namedPeriod(r roster.Roster) (time.Time, bool) {
	text, prefixed := strings.CutPrefix(s.arg(1), pact.PeriodPrefix)
	t, err := time.Parse(time.RFC3339, text)
	if !prefixed || err != nil {
		return time.Time{}, false
	}
	isIt := func(p bindings.Predicate) bool { return p.Id == s.arg(2) && p.Period > 0 }
	return t, slices.ContainsFunc(r.State.VersionAt(t).Predicates, isIt)
}

// periodIncident finds the period to claim, and refuses a claim that the seats would reject.
func (s *session) periodIncident(ctx context.Context, view chain.View, r roster.Roster, t time.Time) (evidence.RunSummary, error) {
	bundle, promise, err := findPredicate(r, t, s.arg(2))
	if err != nil {
		return evidence.RunSummary{}, err
	}
	period, covered := roster.CoverAt(r.State, t).PeriodAt(r.State.ID, promise.Period, t)
	incident := evidence.RunSummary{Name: period.Name(), Incident: period.Incident, Began: period.Start}
	switch due := bundle.Due(period); {
	case !covered:
		return incident, fmt.Errorf("the pact covers only the time from %s to %s", chain.Date(r.State.CoverStart), chain.Date(r.State.End))
	case view.Block.Time.Before(due):
		// Not even --force files it, and only the chain's clock is believed: a rejected claim cannot be filed again.
		return incident, fmt.Errorf("%s can be claimed from %s, once it is over and its work is due: the seats would reject an earlier claim, for good",
			period.Name(), chain.Date(due))
	case s.flags.Bool("force"):
		return incident, nil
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

// errNamesRun says which period to name in place of a run.
func errNamesRun(r roster.Roster, promise pact.Predicate, began time.Time) error {
	period, covered := roster.CoverAt(r.State, began).PeriodAt(r.State.ID, promise.Period, began)
	if !covered {
		return fmt.Errorf("%s is measured over periods, and no period of the pact holds that run", promise.ID)
	}
	return fmt.Errorf("%s is measured over periods, so a claim names no run: that one is in %s", promise.ID, period.Name())
}
