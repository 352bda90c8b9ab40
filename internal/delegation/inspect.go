package delegation

import (
	"cmp"
	"fmt"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/predicate"
)

// ModeOf returns how closely an agent pact's counterparty watches the work.
func ModeOf(b *pact.Bundle) pact.Oversight { return cmp.Or(b.Delegation.Mode, pact.Supervised) }

// Fault is why a result must not be used.
type Fault struct {
	Predicate string // empty if it is about none
	Reason    string
}

// Inspect judges a result, linked to its lineage and facts, by each predicate that code can decide of one
// piece of work. It returns the first fault, if there is one, and the predicates that it could not judge.
// A yield excuses nothing here: it spares a bond, and does not make a result fit for use.
func Inspect(b *pact.Bundle, result *evidence.Step) (fault *Fault, unjudged []string) {
	run := &evidence.Run{Steps: []*evidence.Step{result}}
	for i, p := range b.Declared {
		if p.Measurement.IsPercentile() {
			unjudged = append(unjudged, p.ID)
			continue
		}
		switch finding := b.Compiled(i).Judge(run, nil); {
		case finding.Result == predicate.Pass:
		case finding.Result == predicate.Fail:
			return &Fault{p.ID, fmt.Sprintf("the result breaks %s (%s)", p.ID, cmp.Or(p.Description, p.SuccessCriteria))}, nil
		case finding.Result == predicate.Undecided && len(finding.Questions) > 0:
			unjudged = append(unjudged, p.ID)
		default:
			return &Fault{p.ID, fmt.Sprintf("%s is unknown: %s", p.ID, finding.Reason)}, nil
		}
	}
	return nil, unjudged
}
