package bench

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/surety/surety/internal/yamldoc"
	"github.com/surety/surety/jury"
)

// caseFormat is the version of our own form of a case. A case may leave it out.
const caseFormat = 1

// noOrigin labels an origin case in which no entry is at fault.
const noOrigin = "none"

// readOwn reads a case in our own format.
func readOwn(o object) (Case, error) {
	var id, kind, label, group, twin word
	var statements []object
	var note string
	format := number(caseFormat)
	common := fields{
		"format": &format, "id": &id, "kind": &kind, "label": &label,
		"group": &group, "twin": &twin, "statements": &statements, "note": &note,
	}
	if err := o.read(common); err != nil {
		return Case{}, err
	}
	if format != caseFormat {
		return Case{}, fmt.Errorf("it has format %v, and this program reads cases of format %d", format, caseFormat)
	}
	c := Case{ID: string(id), Group: string(group), Twin: string(twin)}
	c.Question.Kind = jury.Kind(strings.ToLower(cmp.Or(string(kind), string(jury.Faithfulness))))

	var err error
	switch c.Question.Kind {
	case jury.Faithfulness, jury.Criterion:
		err = c.readScored(o, common, strings.ToLower(string(label)))
	case jury.Origin:
		err = c.readOrigin(o, common, string(label))
	default:
		err = fmt.Errorf("unknown kind %.60q: %s", kind, yamldoc.Suggest(string(kind), []string{"faithfulness", "criterion", "origin"}))
	}
	if err != nil {
		return Case{}, err
	}
	for i, item := range statements {
		var s jury.Statement
		if err := item.readOnly(fields{"party": &s.Party, "text": &s.Text}, "party", "text"); err != nil {
			return Case{}, fmt.Errorf("statement %d: %w", i+1, err)
		}
		c.Question.Statements = append(c.Question.Statements, s)
	}
	return c, nil
}

func (c *Case) readScored(o object, common fields, label string) error {
	q := &c.Question
	into := fields{"source": &q.Source, "output": &q.Output, "passMark": (*number)(&c.PassMark)}
	maps.Copy(into, common)
	required := []string{"id", "label", "output", "source"}
	var scale []word
	if q.Kind == jury.Criterion {
		into["criterion"], into["scale"] = &q.Criterion, &scale
		required = []string{"id", "label", "output", "criterion"}
		scale = []word{"fail", "pass"}
	} else if o.has("criterion") || o.has("lineage") {
		return errors.New(`a case with a criterion or a lineage needs "kind": "criterion" or "origin"`)
	}
	if err := o.readOnly(into, required...); err != nil {
		return err
	}
	q.Scale, c.Label = texts(scale), label
	switch {
	case label != Kept && label != Broken:
		return fmt.Errorf("label: expected %q or %q, found %.60q", Kept, Broken, label)
	case o.has("passMark") && (c.PassMark <= 0 || c.PassMark > 1):
		return errors.New("passMark: expected a score above 0, up to 1")
	}
	return nil
}

func (c *Case) readOrigin(o object, common fields, label string) error {
	q := &c.Question
	var lineage []object
	var failing word
	into := fields{"promise": &q.Promise, "failing": &failing, "lineage": &lineage}
	maps.Copy(into, common)
	if err := o.readOnly(into, "id", "label", "promise", "lineage"); err != nil {
		return err
	}
	for i, item := range lineage {
		entry, err := readEntry(item)
		if err != nil {
			return fmt.Errorf("entry %d of the lineage: %w", i+1, err)
		}
		q.Lineage = append(q.Lineage, entry)
		q.Failing = cmp.Or(string(failing), entry.Label)
	}
	if strings.EqualFold(label, noOrigin) {
		return nil
	}
	if c.Step, c.Agent = label, c.roleOf(label); c.Agent == "" {
		return fmt.Errorf("label: expected the id of an entry in the lineage or %q, found %.60q", noOrigin, label)
	}
	return nil
}

func readEntry(o object) (jury.Entry, error) {
	var entry jury.Entry
	var id, role word
	var consumes []word
	err := o.readOnly(fields{"id": &id, "role": &role, "consumes": &consumes, "input": &entry.Input, "output": &entry.Output}, "id", "role")
	entry.Label, entry.Role, entry.Consumes = string(id), string(role), texts(consumes)
	if err == nil && (role == "" || strings.EqualFold(entry.Label, noOrigin)) {
		err = fmt.Errorf("an entry needs a role, and an id other than %q", noOrigin)
	}
	return entry, err
}
