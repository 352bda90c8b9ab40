package delegation

import (
	"encoding/json"
	"slices"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
)

const (
	// ReportKey is where a step's meta has its report.
	ReportKey = "self_report"
	// ReportFormat is the version of a report.
	ReportFormat = 1
)

// report is a sub-agent's word on one piece of its work.
type report struct {
	Format int      `json:"format"`
	Met    []string `json:"met"` // the ids of the predicates that it kept
}

func reportOf(step *evidence.Step) (r report, given bool) {
	return r, json.Unmarshal(evidence.MetaField(step.Meta, ReportKey), &r) == nil && r.Format == ReportFormat
}

// mustReport reports whether an agent can tell, with no model and from one piece of work, that it kept a predicate.
func mustReport(b *pact.Bundle, index int) bool {
	return !b.Declared[index].Measurement.IsPercentile() && !b.Compiled(index).AsksJury()
}

// HearReport takes a result on its agent's word. It returns a fault unless the agent says that it met all
// that it must report on, and otherwise the predicates of which it says nothing.
func HearReport(b *pact.Bundle, result *evidence.Step) (fault *Fault, unreported []string) {
	r, given := reportOf(result)
	if !given {
		return &Fault{Reason: "the result has no report, which constrained delegation needs"}, nil
	}
	for i, p := range b.Declared {
		switch {
		case slices.Contains(r.Met, p.ID):
		case mustReport(b, i):
			return &Fault{p.ID, "the agent does not report that it met " + p.ID}, nil
		default:
			unreported = append(unreported, p.ID)
		}
	}
	return nil, unreported
}

// IsAudited reports whether a pact's reports are spot-checked.
func IsAudited(b *pact.Bundle) bool {
	return ModeOf(b) == pact.Constrained && b.Delegation.SpotCheck > 0
}

// ReportHolds compares a step's report with the predicates that the step alone kept and broke. To own up to
// a failure is an honest report. To pass over what was kept is not, or an empty report would always hold.
func ReportHolds(b *pact.Bundle, step *evidence.Step, kept, broken []string) bool {
	r, given := reportOf(step)
	for i, p := range b.Declared {
		if p.Measurement.IsPercentile() {
			continue
		}
		claimed := slices.Contains(r.Met, p.ID)
		if claimed && slices.Contains(broken, p.ID) || !claimed && slices.Contains(kept, p.ID) && mustReport(b, i) {
			return false
		}
	}
	return given
}
