package verdict

import (
	"fmt"
	"time"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/pact"
)

// percentile decides a claim or a clawback on a period.
func (h hearing) percentile() Verdict {
	if _, misfiled := h.period(); misfiled != "" {
		return reject("%s", misfiled)
	}
	isClawback := h.Kind == bindings.KindClawback
	switch {
	case h.Missing && isClawback:
		return reject(missingLogCostsNoAgent)
	case h.Missing:
		return h.forLackOfEvidence(missingLog)
	case h.Tally == nil:
		return abstain("the record has no tally of the period")
	}

	t := h.Tally
	verdict := h.measure(t)
	if verdict.Outcome != bindings.OutcomeUpheld || !isClawback {
		return verdict
	}
	return h.blamePeriod(t)
}

// period returns the period that the case names, or else why it names none that can be judged. One incident
// and one time for each period are what keep a breach from being paid twice.
func (h hearing) period() (period pact.Period, misfiled string) {
	period, covered := h.Cover.PeriodAt(h.Bundle.ID(), h.promise.Period, h.IncidentTime)
	if !covered || period.Incident != h.Incident || !period.Start.Equal(h.IncidentTime) {
		return period, fmt.Sprintf("%s is measured over periods, and the filing does not name one by its incident and its start", h.Predicate)
	}
	// An end that had passed at the filing can no longer move, so every seat finds the same one.
	if h.FiledAt.Before(h.Bundle.Due(period)) {
		return period, fmt.Sprintf("it was filed on %s, before the period was over and its work was due", h.FiledAt.UTC().Format(time.RFC3339))
	}
	return period, ""
}

// measure upholds only what holds whichever way each undecided subject goes, and rejects likewise.
func (h hearing) measure(t *Tally) Verdict {
	var (
		promise  = h.promise
		subjects = t.passing + t.failing + t.unknown + t.undecided
		against  = t.failing + t.unknown
		// Late passes reach the minimum, or holding them back would excuse the period.
		certain = t.passing + against + t.latePasses
	)
	if t.sparesAgents {
		against, certain = t.failing, t.passing+t.failing
	}
	tolerated := promise.Tolerates(subjects)
	count := fmt.Sprintf("%d of the period's %d checked failed, and %s allows %d", t.failing, subjects, promise.Measurement, tolerated)
	if t.latePasses > 0 {
		count += fmt.Sprintf("; %d more passed, and were not anchored in time to count", t.latePasses)
	}
	lack := fmt.Sprintf("%s; %d could not be judged, as when %s", count, t.unknown, t.whyUnknown)

	switch {
	case certain >= promise.MinCount && t.failing > tolerated:
		return uphold("%s", count).citing("failing", t.firstFailing)
	case certain >= promise.MinCount && against > tolerated:
		return h.forLackOfEvidence(lack).citing("incomplete", t.firstUnknown)
	case certain+t.undecided >= promise.MinCount && against+t.undecided > tolerated:
		return abstain("%s; it turns on %d for which the expression went over its cost limit", count, t.undecided)
	case t.sparesAgents && t.unknown > 0 && promise.BreachedBy(subjects, subjects-t.passing):
		verdict := reject("evidence is missing, which costs no agent: %s", lack).citing("incomplete", t.firstUnknown)
		verdict.LacksEvidence = true
		return verdict
	case certain+t.undecided < promise.MinCount:
		return reject("the period has %d to check, and %s needs at least %d", certain+t.undecided, promise.Measurement, promise.MinCount)
	default:
		return reject("%s", count)
	}
}
