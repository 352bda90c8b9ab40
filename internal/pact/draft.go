package pact

import (
	"errors"
	"slices"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/predicate"
	"github.com/surety/surety/internal/yamldoc"
)

// Draft is a pact as its file gives it. A caller may fill in or change the Pact before Freeze.
type Draft struct {
	Pact
	source source
}

// GapKind says what a draft lacks.
type GapKind string

// The kinds of gap.
const (
	GapParty      GapKind = "party"      // the operator, the counterparty, an agent or its owner
	GapTerm       GapKind = "term"       // term.length
	GapJury       GapKind = "jury"       // a panel, or a seat's key, URL or model
	GapEvidence   GapKind = "evidence"   // the host's URL or key
	GapAmount     GapKind = "amount"     // the bond's amount, or a role's pledge
	GapSchema     GapKind = "schema"     // a schema that an expression names
	GapPredicates GapKind = "predicates" // a bond with no promise of the pact's own behind it
	GapRoles      GapKind = "roles"      // a joint pact's roles
	GapDefault    GapKind = "default"    // a section whose default is safe: the one kind that blocks nothing
)

// Gap is something that a draft lacks. All kinds but GapDefault keep it from being proposed.
type Gap struct {
	yamldoc.Problem
	Kind    GapKind `json:"kind"`
	Section Section `json:"section,omitzero"` // of a joint pact; the jury is in none
}

// Report is all that is wrong with a pact. Each list is in the file's order.
type Report struct {
	Errors   yamldoc.Problems `json:"errors"`
	Gaps     []Gap            `json:"gaps"`
	Warnings yamldoc.Problems `json:"warnings"`
}

// Err returns the errors and the gaps that block as one yamldoc.Problems, or nil if there are none. It leaves
// out gaps of the kinds that the caller will supply itself.
func (r Report) Err(supplied ...GapKind) error {
	problems := slices.Clone(r.Errors)
	for _, gap := range r.Gaps {
		if gap.Kind != GapDefault && !slices.Contains(supplied, gap.Kind) {
			problems = append(problems, gap.Problem)
		}
	}
	if len(problems) == 0 {
		return nil
	}
	return problems
}

// Load reads a pact file, which may have gaps. The error is a yamldoc.Problems.
func Load(file string, data []byte) (*Draft, error) {
	draft, report := Lint(file, data)
	if draft == nil {
		return nil, report.Errors
	}
	return draft, nil
}

// Lint reads a pact file and reports on it. The draft is nil if there are errors.
func Lint(file string, data []byte) (*Draft, Report) {
	doc, err := yamldoc.Parse(file, data)
	if err != nil {
		return nil, failed(err)
	}
	draft := &Draft{source: source{file: file, root: pactNode(doc.Root)}}
	if draft.source.root == nil {
		return nil, failed(doc.Err())
	}
	draft.Pact = readPact(draft.source.root)
	draft.declareNamedFacts()

	c := newChecker(&draft.Pact, draft.source)
	c.unreadable(doc.Problems())
	report := c.run()
	if len(report.Errors) > 0 {
		return nil, report
	}
	return draft, report
}

// declareNamedFacts gives the default signer to each fact that an expression reads and the file
// does not list.
func (d *Draft) declareNamedFacts() {
	for _, p := range d.Declared[:min(len(d.Declared), maxPredicates)] {
		d.declareFactsOf(func() error { _, err := predicate.Compile(p.Spec(), d.Scope()); return err })
	}
	for _, condition := range d.writtenConditions() {
		d.declareFactsOf(func() error { _, err := condition.compile(d.Scope()); return err })
	}
}

func (d *Draft) declareFactsOf(compile func() error) {
	for len(d.Facts) < evidence.MaxFacts {
		mistake, ok := errors.AsType[*predicate.ExprError](compile())
		if !ok || mistake.NewFact == "" {
			return
		}
		if d.Facts == nil {
			d.Facts = map[string]string{}
		}
		d.Facts[mistake.NewFact] = evidence.RoleCounterparty
	}
}

// Check reports on the draft as it now stands, with any changes made to it.
func (d *Draft) Check() Report { return newChecker(&d.Pact, d.source).run() }
