package evidence

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// Run is one pass through a workflow, and the unit that a claim names.
type Run struct {
	Name     string
	Incident common.Hash // the id of the run's first entry
	Began    time.Time   // when that entry's work started
	Closed   bool        // a closing entry was logged
	Steps    []*Step     // in log order

	// Notes are in log order: the run's samples, and the decisions, disputes and rulings logged under
	// its name after the last entry of the run before it, and before the first of the run after it.
	Notes []Note
}

// LacksPayloads reports whether any of the run's steps or notes, or of their ancestors, is withheld.
func (r *Run) LacksPayloads() bool {
	steps := slices.Clone(r.Steps)
	for _, note := range r.Notes {
		steps = append(steps, note.Step)
	}
	return slices.ContainsFunc(LineageOf(steps), func(step *Step) bool { return step.Withheld })
}

// Step is a verified work entry, linked to what it consumed, as predicates and blame read it.
type Step struct {
	ID     common.Hash
	Index  int64 // position in the log
	Role   string
	Tenure uint16 // the tenure whose logging key signed it

	Started, Ended time.Time

	// Input, Output and Meta are nil where the writer logged none.
	Input, Output, Meta json.RawMessage

	// Withheld reports that a payload of the entry, or of a fact that it names, was
	// logged but could not be had.
	Withheld bool

	// Consumes is in log order, and may reach into earlier runs.
	Consumes []*Step

	// Facts are the facts that the entry was written under, by name. Steps may share the map.
	Facts map[string]json.RawMessage
}

// Step returns the step of a work entry or of a gate's draft, which is not yet placed in a log or
// linked to anything.
func (e Entry) Step(id common.Hash) *Step {
	step := &Step{
		ID: id, Role: e.Header.Role, Tenure: e.Header.Tenure, Started: e.Header.Started, Ended: e.Header.Ended,
		Input: e.Payload(Input), Output: e.Payload(Output), Meta: e.Payload(Meta), Withheld: e.Withheld(),
	}
	if d := e.Header.Drafter; d != nil {
		step.Role, step.Tenure = d.Role, d.Tenure
	}
	return step
}

// Lineage returns the step and all its ancestors, once each, in log order.
func (s *Step) Lineage() []*Step { return LineageOf([]*Step{s}) }

// LineageOf returns distinct steps and all their ancestors, once each, in log order.
func LineageOf(steps []*Step) []*Step {
	lineage := slices.Clone(steps)
	seen := make(map[*Step]bool, len(steps))
	for _, step := range steps {
		seen[step] = true
	}
	for i := 0; i < len(lineage); i++ {
		for _, parent := range lineage[i].Consumes {
			if !seen[parent] {
				seen[parent] = true
				lineage = append(lineage, parent)
			}
		}
	}
	slices.SortFunc(lineage, func(a, b *Step) int { return int(a.Index - b.Index) })
	return lineage
}
