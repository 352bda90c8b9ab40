package records

import (
	"maps"
	"slices"
	"strings"

	"github.com/surety/surety/internal/evidence"
)

// reader makes a record of each object, and checks what needs no other record.
type reader struct {
	channel    evidence.Channel
	records    []Record
	references []references // one for each record
	zones      zones
}

// references are the labels that a record consumes.
type references struct {
	position Position
	labels   []string
}

func (r *reader) read(o object) error {
	kind, err := o.kind()
	if err != nil {
		return err
	}
	record := Record{Position: o.position, Kind: kind, ordinal: len(r.records)}
	consumes := references{position: o.positionOf("consumes")}
	for _, f := range o.fields {
		if f.null() {
			continue
		}
		if err := r.set(&record, &consumes, f); err != nil {
			return f.errorFor(err)
		}
	}
	if record.payloadBytes() > evidence.MaxPayloadBytes {
		return o.position.errorf("%w", errTooLarge)
	}
	if record.Started.IsZero() {
		record.Started = record.Ended
	} else if record.Ended.IsZero() {
		record.Ended = record.Started
	}
	if record.Ended.Before(record.Started) {
		return o.positionOf("ended").errorf("ended is %s before started", record.Started.Sub(record.Ended))
	}
	if record.Role, err = r.role(o, record); err != nil {
		return err
	}
	r.records, r.references = append(r.records, record), append(r.references, consumes)
	return nil
}

func (r *reader) set(record *Record, consumes *references, f field) (err error) {
	switch f.key {
	case "role":
		record.Role, err = f.name()
	case "id":
		record.ID, err = f.name()
	case "run":
		record.Run, err = f.name()
	case "name":
		record.Name, err = f.name()
	case "consumes":
		consumes.labels, err = f.labels()
	case "started":
		record.Started, err = r.zones.read(f)
	case "ended":
		record.Ended, err = r.zones.read(f)
	case "input":
		record.Input, err = f.payload()
	case "output":
		record.Output, err = f.payload()
	case "meta":
		record.Meta, err = f.payload()
	case "value":
		record.Value, err = f.payload()
	}
	return err
}

func (r Record) payloadBytes() int { return len(r.Input) + len(r.Output) + len(r.Meta) + len(r.Value) }

// role returns the record's role, or the obvious one, if that role may log the record.
func (r *reader) role(o object, record Record) (string, error) {
	signer, declared := r.channel.FactSigners[record.Name]
	if record.Kind == evidence.KindFact && !declared {
		return "", o.positionOf("name").errorf("%w", unknown("fact", record.Name, slices.Sorted(maps.Keys(r.channel.FactSigners))))
	}
	writers := map[string]evidence.Writer{}
	for _, writer := range r.channel.Writers {
		writers[writer.Role] = writer
	}

	role, position := record.Role, o.positionOf("role")
	// No two roles of one version differ only in letter case.
	if i := slices.IndexFunc(r.channel.Writers, func(w evidence.Writer) bool { return strings.EqualFold(w.Role, role) }); i >= 0 && writers[role].Role == "" {
		role = r.channel.Writers[i].Role
	}
	switch _, agentPact := writers[evidence.RoleAgent]; {
	case role != "":
	case record.Kind == evidence.KindFact:
		role = signer
	case agentPact:
		role = evidence.RoleAgent
	case record.Kind == evidence.KindClose:
		role = evidence.RoleOperator
	default:
		return "", position.errorf(`work in a joint pact needs "role", the name of one of the pact's roles`)
	}

	switch writer, known := writers[role]; {
	case !known:
		return "", position.errorf("%w", unknown("role", role, slices.Sorted(maps.Keys(writers))))
	case record.Kind == evidence.KindFact && role != signer:
		return "", position.errorf("the pact has fact %q signed by %q, not %q", record.Name, signer, role)
	case record.Kind == evidence.KindWork && !writer.Works:
		return "", position.errorf("%q logs no work: name the role that did it", role)
	case record.Kind == evidence.KindClose && !writer.MayClose():
		return "", position.errorf("%q may not close a run: the operator and the working roles may", role)
	}
	return role, nil
}
