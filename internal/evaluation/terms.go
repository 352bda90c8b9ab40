package evaluation

import (
	"time"

	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
)

// versions are a pact's terms that are or were in force, by number.
type versions map[uint8]version

type version struct {
	*pact.Bundle
	promises []pact.Predicate
}

func versionsOf(r roster.Roster) versions {
	all := versions{}
	for _, bundle := range r.InForce() {
		all[bundle.Number()] = version{bundle, bundle.Predicates()}
	}
	return all
}

// promise returns the zero predicate if the version has none with the id.
func (v versions) promise(number uint8, id string) pact.Predicate {
	for _, p := range v[number].promises {
		if p.ID == id {
			return p
		}
	}
	return pact.Predicate{}
}

// boundariesOf returns when each version starts, and then when the cover ends.
func boundariesOf(r roster.Roster) []time.Time {
	terms := []time.Time{r.State.CoverStart}
	for _, version := range r.State.Versions[1:] {
		terms = append(terms, version.Start)
	}
	return append(terms, r.State.End)
}

// divergence returns the time from which two lists of boundaries differ, or zero.
func divergence(a, b []time.Time) time.Time {
	shorter := min(len(a), len(b))
	for i := range shorter {
		if !a[i].Equal(b[i]) {
			return earliest(a[i], b[i])
		}
	}
	if len(a) != len(b) && shorter > 0 {
		return a[shorter-1] // a renewal starts where the cover had ended
	}
	return time.Time{}
}
