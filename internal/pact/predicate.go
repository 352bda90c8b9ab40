package pact

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/internal/predicate"
	"github.com/surety/surety/internal/units"
)

// The ids of the predicates that every joint pact has.
const (
	EvidenceKept   = "evidence_kept"
	EvidenceTimely = "evidence_timely"
	RolesQualified = "roles_qualified"
)

// Method says how a predicate is verified.
type Method string

// The methods of verification.
const (
	Deterministic Method = "deterministic"
	ByJury        Method = "jury"
)

// Severity selects the share of the bond that a breach costs.
type Severity string

// The severities, gravest first.
const (
	P1 Severity = "P1"
	P2 Severity = "P2"
	P3 Severity = "P3"
)

// Weight makes each severity count three times the next, in scores and in trust records.
func (s Severity) Weight() int64 {
	switch s {
	case P1:
		return 9
	case P2:
		return 3
	default:
		return 1
	}
}

// Stage is a moment at which a predicate is checked.
type Stage string

// The stages of a run.
const (
	Preflight Stage = "preflight"
	Midflight Stage = "midflight"
	Posthoc   Stage = "posthoc"
)

// Measurement is a predicate's measurementWindow: PerCall, a percentile such as "p95", or a
// sample such as "sampled_10pct".
type Measurement string

// PerCall measures every run by itself.
const PerCall Measurement = "per_call"

var percentile = regexp.MustCompile(`^p[1-9]\d?(\.\d{1,2})?$`)

// IsPercentile reports whether the predicate is about many runs together.
func (m Measurement) IsPercentile() bool { return percentile.MatchString(string(m)) }

// Percentile returns the share of runs that must meet the predicate, if m is a percentile.
func (m Measurement) Percentile() (units.Bps, bool) {
	if !m.IsPercentile() {
		return 0, false
	}
	share, err := units.ParsePercent(string(m[1:]) + "%")
	return share, err == nil
}

// Sample returns the share of runs that are checked unprompted, if m is a sample.
func (m Measurement) Sample() (units.Bps, bool) {
	number, prefixed := strings.CutPrefix(string(m), "sampled_")
	number, suffixed := strings.CutSuffix(number, "pct")
	share, err := units.ParsePercent(number + "%")
	return share, prefixed && suffixed && err == nil && share > 0
}

// Predicate is one promise.
type Predicate struct {
	ID              string      `json:"id,omitzero"`
	Description     string      `json:"description,omitzero"`
	Method          Method      `json:"verificationMethod,omitzero"`
	SuccessCriteria string      `json:"successCriteria,omitzero"`
	When            string      `json:"when,omitzero"`
	Defect          string      `json:"defect,omitzero"`
	AppliesTo       string      `json:"appliesTo,omitzero"`
	EvaluateAt      []Stage     `json:"evaluateAt,omitempty"`
	Measurement     Measurement `json:"measurementWindow,omitzero"`
	Category        string      `json:"category,omitzero"`
	Severity        Severity    `json:"severity,omitzero"`
	Allocation      fault.Rule  `json:"allocation,omitzero"`
	Capability      string      `json:"capability,omitzero"`

	Period   units.Seconds `json:"period,omitzero"`   // over which a percentile is taken
	MinCount int           `json:"minCount,omitzero"` // the fewest runs of which one is taken

	Priority string `json:"priority,omitzero"` // the category that it ranks as, if not its own
	Firm     bool   `json:"firm,omitzero"`     // it never yields

	Evidence   []string `json:"evidence,omitempty"`  // the sources that judging it needs
	Domain     string   `json:"domain,omitzero"`     // the regulation that it serves
	AnsweredBy string   `json:"answeredBy,omitzero"` // the role that answers for that
	Regulator  Party    `json:"regulator,omitzero"`  // who may read the evidence

	// BuiltIn marks a predicate that the format itself defines. It has no expression.
	BuiltIn bool `json:"-"`
}

// Spec returns the predicate's expressions, for predicate.Compile.
func (p Predicate) Spec() predicate.Spec {
	return predicate.Spec{SuccessCriteria: p.SuccessCriteria, When: p.When, Defect: p.Defect, AppliesTo: p.AppliesTo}
}

// Scope returns what the pact's expressions may name, for predicate.Compile.
func (p *Pact) Scope() predicate.Scope {
	scope := predicate.Scope{Facts: sortedKeys(p.Facts), Criteria: sortedKeys(p.Criteria), Schemas: p.Schemas}
	if p.Kind == Solo {
		scope.Delivering = []string{evidence.RoleAgent}
	}
	for _, role := range p.Roles {
		if role.Delivers {
			scope.Delivering = append(scope.Delivering, role.Name)
		}
	}
	return scope
}

// Predicates returns every predicate in the order that the contract numbers them: the declared
// ones and then, in a joint pact, the built-in ones. Those are derived and never stored, so no
// proposer can weaken them.
func (p *Pact) Predicates() []Predicate {
	if p.Kind != Joint {
		return slices.Clone(p.Declared)
	}
	builtIn := func(id string, severity Severity, description string) Predicate {
		return Predicate{
			ID: id, Description: description, Severity: severity, BuiltIn: true, Method: Deterministic,
			EvaluateAt: []Stage{Posthoc}, Measurement: PerCall, Allocation: fault.Operator,
		}
	}
	others := []Predicate{
		builtIn(EvidenceTimely, P3, fmt.Sprintf("Each entry is anchored within %s of the end of its work.", p.Evidence.AnchorWithin)),
		builtIn(RolesQualified, P2, "Each role is filled by an agent that meets its qualifications."),
	}
	// Hiding the evidence of a breach must never cost less than the breach.
	gravest := slices.MaxFunc(slices.Concat(p.Declared, others), func(a, b Predicate) int {
		return int(p.Share(a)) - int(p.Share(b))
	})
	kept := builtIn(EvidenceKept, gravest.Severity, "Delivered work is logged, and the log is served to its readers.")
	return slices.Concat(p.Declared, []Predicate{kept}, others)
}

// Share returns the share of the bond that a breach of the predicate costs.
func (p *Pact) Share(of Predicate) units.Bps {
	switch of.Severity {
	case P1:
		return p.Bond.Slash.P1
	case P2:
		return p.Bond.Slash.P2
	default:
		return p.Bond.Slash.P3
	}
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// Deliveries returns the steps of a run that its delivering roles logged, in log order.
func (p *Pact) Deliveries(run *evidence.Run) []*evidence.Step {
	delivering := p.Scope().Delivering
	return slices.DeleteFunc(slices.Clone(run.Steps), func(step *evidence.Step) bool { return !slices.Contains(delivering, step.Role) })
}
