package predicate

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/interpreter"

	"github.com/surety/surety/internal/evidence"
)

// entry is a step as an expression sees it. Each value is made when it is first read.
type entry struct {
	opaque
	reader *reader
	step   *evidence.Step

	input, output, meta, source, facts ref.Val
	summary                            *ancestry
	used                               *usedAgents
}

// ancestry sums up a lineage without listing it.
type ancestry struct {
	began    time.Time      // the earliest start
	withheld *evidence.Step // a withheld step, if there is any
}

func (e *entry) ancestry() *ancestry {
	if e.summary == nil {
		e.summary = &ancestry{began: e.step.Started}
		if e.step.Withheld {
			e.summary.withheld = e.step
		}
		for _, step := range e.step.Consumes {
			parent := e.reader.entry(step).ancestry()
			e.summary.withheld = cmp.Or(e.summary.withheld, parent.withheld)
			if parent.began.Before(e.summary.began) {
				e.summary.began = parent.began
			}
		}
	}
	return e.summary
}

func (e *entry) Equal(other ref.Val) ref.Val { return types.Bool(other == ref.Val(e)) }

// Get reads one of entryFields.
func (e *entry) Get(field ref.Val) ref.Val {
	switch field {
	case types.String("input"):
		return e.payload(&e.input, "input", e.step.Input)
	case types.String("output"):
		return e.payload(&e.output, "output", e.step.Output)
	case types.String("meta"):
		return e.readMeta()
	case types.String("source"):
		return e.readSource()
	case types.String("role"):
		return types.String(e.step.Role)
	case types.String("started"):
		return types.Timestamp{Time: e.step.Started.UTC()}
	case types.String("ended"):
		return types.Timestamp{Time: e.step.Ended.UTC()}
	}
	return types.NewErr("no such key: %v", field)
}

// IsSet answers has(e.field).
func (e *entry) IsSet(field ref.Val) ref.Val {
	if e.step.Withheld {
		return types.WrapErr(errWithheld(e.step))
	}
	return types.Bool(!types.IsError(e.Get(field)))
}

func (e *entry) payload(memo *ref.Val, name string, document json.RawMessage) ref.Val {
	switch {
	case e.step.Withheld:
		return types.WrapErr(errWithheld(e.step))
	case len(document) == 0:
		return types.NewErr("%s has no %s", label(e.step), name)
	case *memo == nil:
		value, err := parseJSON(document)
		if err != nil {
			return types.NewErr("the %s of %s cannot be read: %v", name, label(e.step), err)
		}
		*memo = value
	}
	return *memo
}

func (e *entry) readMeta() ref.Val {
	document := e.step.Meta
	if len(document) == 0 || string(document) == "null" {
		document = json.RawMessage("{}")
	}
	return e.payload(&e.meta, "meta", document)
}

func (e *entry) readSource() ref.Val {
	if len(e.step.Consumes) == 0 {
		return e.Get(types.String("input"))
	}
	if e.source == nil {
		outputs := make([]ref.Val, len(e.step.Consumes))
		for i, step := range e.step.Consumes {
			if outputs[i] = e.reader.entry(step).Get(types.String("output")); types.IsError(outputs[i]) {
				return outputs[i]
			}
		}
		source := newList(outputs)
		source.consumed = true
		e.source = source
	}
	return e.source
}

func (e *entry) readFacts() ref.Val {
	if e.facts == nil {
		facts := make(map[string]any, len(e.step.Facts))
		for name, document := range e.step.Facts {
			if len(document) == 0 {
				continue
			}
			fact := e.reader.fact(document)
			if facts[name] = fact.value; fact.err != nil {
				facts[name] = types.NewErr("the fact %s cannot be read: %v", name, fact.err)
			}
		}
		e.facts = newObject(facts)
	}
	return e.facts
}

// readLineage keeps nothing: the lineages of a long chain would together be quadratic in size.
func (e *entry) readLineage() ref.Val {
	steps := e.step.Lineage()
	entries := make([]ref.Val, len(steps))
	for i, step := range steps {
		entries[i] = e.reader.entry(step)
	}
	return newList(entries)
}

// activation gives CEL the variables of one subject.
type activation struct{ *entry }

func (activation) Parent() interpreter.Activation { return nil }

func (a activation) ResolveName(name string) (any, bool) {
	switch name {
	case "lineage":
		return a.readLineage(), true
	case "facts":
		return a.readFacts(), true
	case varSubAgents:
		return a.readSubAgents(), true
	case "response_time_ms":
		return types.Int(a.step.Ended.Sub(a.step.Started).Milliseconds()), true
	case "elapsed":
		return types.Duration{Duration: a.step.Ended.Sub(a.ancestry().began)}, true
	case varJury:
		return a.reader.jury, true
	}
	if entryFields[name] == nil {
		return nil, false
	}
	return a.Get(types.String(name)), true
}

func label(step *evidence.Step) string {
	if step.Index == evidence.Unlogged {
		return "the draft"
	}
	return fmt.Sprintf("entry %d (%s)", step.Index, printable(step.Role))
}

func errWithheld(step *evidence.Step) error {
	return fmt.Errorf("a payload or fact of %s was logged but is not available", label(step))
}
