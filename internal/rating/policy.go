package rating

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/units"
)

// Policy is what a hirer asks of a record. A field left at zero asks nothing.
type Policy struct {
	Composite      int
	Dimensions     map[Dimension]int
	Within         time.Duration // of the last evaluation
	Certifications []string
	Counterparties int
	Money          units.USDC
}

// DefaultPolicy is the one for a hirer that states none.
func DefaultPolicy() Policy {
	return Policy{Composite: SilverScore, Dimensions: map[Dimension]int{Safety: 70, ScopeHonesty: 70}, Within: StaleAfter}
}

// PolicyOf returns a role's qualifications as a policy. A score that they ask for must not be stale.
func PolicyOf(q pact.Qualifications) Policy {
	p := Policy{Composite: q.Composite, Dimensions: map[Dimension]int{}, Certifications: q.Certifications}
	for name, least := range q.Dimensions {
		if least > 0 {
			p.Dimensions[Dimension(name)] = least
		}
	}
	if p.Composite > 0 || len(p.Dimensions) > 0 {
		p.Within = StaleAfter
	}
	return p
}

// Asks reports whether there is a record that the policy would refuse for what it says.
func (p Policy) Asks() bool { return len(p.Apply(Record{}, time.Time{})) > 0 }

// Check is one of a policy's demands, against a record.
type Check struct {
	Name   string `json:"name"`
	Met    bool   `json:"met"`
	Reason string `json:"reason"`
}

// Checks are all the demands of a policy.
type Checks []Check

// Unmet returns the reason of each check that failed.
func (checks Checks) Unmet() (reasons []string) {
	for _, c := range checks {
		if !c.Met {
			reasons = append(reasons, c.Reason)
		}
	}
	return reasons
}

// Apply holds a verified record against the policy, as of a time.
func (p Policy) Apply(r Record, at time.Time) Checks {
	checks := Checks{}
	if !at.Before(r.IssuedAt.Add(RecordLife)) {
		checks = append(checks, Check{"issued_at", false, fmt.Sprintf("the record was issued on %s, and is good for %s", date(r.IssuedAt), units.Words(RecordLife))})
	}
	if p.Composite > 0 {
		checks = append(checks, checkScore("composite", r.CompositeScore, p.Composite))
	}
	for _, d := range slices.Sorted(maps.Keys(p.Dimensions)) {
		if least := p.Dimensions[d]; least > 0 {
			checks = append(checks, checkScore(string(d), r.Dimensions[d], least))
		}
	}
	if p.Within > 0 {
		checks = append(checks, checkAge(r.LastEvaluated, p.Within, at))
	}
	for _, name := range p.Certifications {
		checks = append(checks, checkCertified(name, r.certifiedUntil(name), at))
	}
	if has := r.Backing.Counterparties; p.Counterparties > 0 {
		checks = append(checks, Check{"counterparties", has >= p.Counterparties, fmt.Sprintf("the counterparties behind it number %d, and it needs %d", has, p.Counterparties)})
	}
	if has := r.Backing.Money; p.Money > 0 {
		checks = append(checks, Check{"money", has >= p.Money, fmt.Sprintf("%s stands behind it, and it needs %s", has, p.Money)})
	}
	return checks
}

// metUntil returns when time alone makes a record that meets the policy fail it.
func (p Policy) metUntil(r Record) time.Time {
	ends := []time.Time{r.IssuedAt.Add(RecordLife)}
	if p.Within > 0 {
		ends = append(ends, r.LastEvaluated.Add(p.Within))
	}
	for _, name := range p.Certifications {
		ends = append(ends, r.certifiedUntil(name))
	}
	return slices.MinFunc(ends, time.Time.Compare)
}

func checkScore(name string, score *int, least int) Check {
	if score == nil {
		return Check{name, false, fmt.Sprintf("%s is unrated, and needs %d", name, least)}
	}
	return Check{name, *score >= least, fmt.Sprintf("%s is %d, and needs %d", name, *score, least)}
}

func checkAge(evaluated *time.Time, within time.Duration, at time.Time) Check {
	const name = "last_evaluated"
	if evaluated == nil {
		return Check{name, false, "it has never been evaluated"}
	}
	return Check{name, at.Before(evaluated.Add(within)), fmt.Sprintf("it was last evaluated on %s, which must be within %s", date(*evaluated), units.Words(within))}
}

func checkCertified(name string, until, at time.Time) Check {
	if until.IsZero() {
		return Check{"certification", false, fmt.Sprintf("it lacks the certification %q", name)}
	}
	return Check{"certification", at.Before(until), fmt.Sprintf("its certification %q ends on %s", name, date(until))}
}

// certifiedUntil is zero for a certification that the record lacks.
func (r Record) certifiedUntil(name string) time.Time {
	if i := slices.IndexFunc(r.Certifications, func(c Certification) bool { return c.Name == name }); i >= 0 {
		return r.Certifications[i].Expires
	}
	return time.Time{}
}

func date(t time.Time) string { return t.UTC().Format(time.DateOnly) }
