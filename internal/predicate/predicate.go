// Package predicate compiles a pact's CEL expressions and judges runs by them.
//
// It has no I/O and no clock, and a result depends only on its arguments: seats that read
// the same record reach the same finding.
package predicate

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/surety/surety/internal/rating/attest"
)

// Faithfulness is the built-in criterion of jury_score.
const Faithfulness = "faithfulness"

const (
	fieldSuccess = "successCriteria"
	fieldWhen    = "when"
	fieldDefect  = "defect"
)

// Spec is a predicate as its pact states it. When, Defect and AppliesTo may be empty.
type Spec struct{ SuccessCriteria, When, Defect, AppliesTo string }

// Scope is what the rest of the pact declares.
type Scope struct {
	Delivering []string                   // roles whose entries are deliveries
	Facts      []string                   // declared fact names
	Criteria   []string                   // criteria that the pact defines in words
	Schemas    map[string]json.RawMessage // JSON Schemas by name, usable as identifiers

	// Issuer signs the records in sub_agents_used. With none, they are their writer's word.
	Issuer *attest.Issuer
}

// ExprError is a mistake in one of a Spec's expressions.
type ExprError struct {
	Field         string // "successCriteria", "when" or "defect"
	Offset        int    // in runes from the start of that expression
	Message       string
	MissingSchema string // set when the only trouble is an undefined schema: a gap in a draft
	NewFact       string // set to an undeclared fact that is no slip for a declared one
}

func (e *ExprError) Error() string {
	return fmt.Sprintf("%s, character %d: %s", e.Field, e.Offset+1, e.Message)
}

// Predicate is a compiled Spec. It is safe for concurrent use.
type Predicate struct {
	success      *expression
	when, defect *expression // nil where the Spec has none
	appliesTo    string
	delivering   []string
	issuer       *attest.Issuer
	facts        factCache
}

// Compile checks a Spec against its Scope. Any error is an *ExprError.
func Compile(spec Spec, scope Scope) (*Predicate, error) {
	p := &Predicate{appliesTo: spec.AppliesTo, delivering: slices.Clone(scope.Delivering), issuer: scope.Issuer}
	var gap error
	for _, part := range []struct {
		field, source string
		into          **expression
	}{
		{fieldSuccess, spec.SuccessCriteria, &p.success},
		{fieldWhen, spec.When, &p.when},
		{fieldDefect, spec.Defect, &p.defect},
	} {
		if part.field != fieldSuccess && strings.TrimSpace(part.source) == "" {
			continue
		}
		c := compiler{field: part.field, source: part.source, scope: scope}
		compiled, err := c.compile()
		switch {
		case err == nil:
			*part.into = compiled
		case err.MissingSchema == "":
			return nil, err
		case gap == nil:
			gap = err
		}
	}
	if gap != nil {
		return nil, gap
	}
	return p, nil
}

// AsksJury reports whether judging may need a model.
func (p *Predicate) AsksJury() bool { return p.success.asksJury }

// HasDefect reports whether code can trace a failure to its origin.
func (p *Predicate) HasDefect() bool { return p.defect != nil }
