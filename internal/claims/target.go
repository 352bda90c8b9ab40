package claims

import (
	"slices"
	"strings"
	"time"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/yamldoc"
)

// Predicate looks in the version of the terms that covers an incident.
func Predicate(r roster.Roster, began time.Time, id string) (*pact.Bundle, pact.Predicate, error) {
	bundle, err := r.BundleAt(began)
	if err != nil {
		return nil, pact.Predicate{}, err
	}
	var ids []string
	for _, p := range bundle.Predicates() {
		if p.ID == id {
			return bundle, p, nil
		}
		ids = append(ids, p.ID)
	}
	return nil, pact.Predicate{}, party.Refusef("version %d of the pact covers that run, and has no predicate %q: %s",
		bundle.Number(), id, yamldoc.Suggest(id, ids))
}

// RunPredicate is Predicate for one that a run can break. Of a percentile, it says which period to name.
func RunPredicate(r roster.Roster, began time.Time, id string) (pact.Predicate, error) {
	_, promise, err := Predicate(r, began, id)
	if err != nil || !promise.Measurement.IsPercentile() {
		return promise, err
	}
	period, covered := roster.CoverAt(r.State, began).PeriodAt(r.State.ID, promise.Period, began)
	if !covered {
		return promise, party.Refusef("%s is measured over periods, and no period of the pact holds that run", id)
	}
	return promise, party.Refusef("%s is measured over periods, so a claim names no run: that one is in %s", id, period.Name())
}

// NamedPeriod returns the time in a period's name, if the predicate is a percentile of the version that covers it.
// Any other claim is about a run, whatever that is called.
func NamedPeriod(r roster.Roster, name, predicate string) (time.Time, bool) {
	text, prefixed := strings.CutPrefix(name, pact.PeriodPrefix)
	t, err := time.Parse(time.RFC3339, text)
	if !prefixed || err != nil {
		return time.Time{}, false
	}
	isIt := func(p bindings.Predicate) bool { return p.Id == predicate && p.Period > 0 }
	return t, slices.ContainsFunc(r.State.VersionAt(t).Predicates, isIt)
}

// DuePeriod returns the period that holds a time, if it can be claimed as of a block. Only the
// chain's clock is believed, since a rejected claim cannot be filed again.
func DuePeriod(r roster.Roster, at chain.Block, t time.Time, predicate string) (pact.Period, pact.Predicate, error) {
	bundle, promise, err := Predicate(r, t, predicate)
	if err != nil {
		return pact.Period{}, promise, err
	}
	period, covered := roster.CoverAt(r.State, t).PeriodAt(r.State.ID, promise.Period, t)
	switch due := bundle.Due(period); {
	case !covered:
		err = party.Refusef("the pact covers only the time from %s to %s", chain.Date(r.State.CoverStart), chain.Date(r.State.End))
	case at.Time.Before(due):
		err = party.Refusef("%s can be claimed from %s, once it is over and its work is due: the seats would reject an earlier claim, for good",
			period.Name(), chain.Date(due))
	}
	return period, promise, err
}
