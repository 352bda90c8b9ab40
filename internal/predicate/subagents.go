package predicate

import (
	"encoding/json"
	"fmt"
	"slices"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/surety/surety/internal/evidence"
)

const varSubAgents = "sub_agents_used"

// usedAgents are the records that one entry lists.
type usedAgents struct {
	records []ref.Val
	err     error
}

// ReadsSubAgents reports whether any of its expressions names sub_agents_used.
func (p *Predicate) ReadsSubAgents() bool {
	return slices.ContainsFunc([]*expression{p.success, p.when, p.defect}, func(x *expression) bool { return x != nil && x.reads[varSubAgents] })
}

// readSubAgents lists the records of the whole lineage, in log order.
func (e *entry) readSubAgents() ref.Val {
	if withheld := e.ancestry().withheld; withheld != nil {
		return types.WrapErr(errWithheld(withheld))
	}
	var records []ref.Val
	for _, step := range e.step.Lineage() {
		ancestor := e.reader.entry(step)
		if ancestor.used == nil {
			ancestor.used = new(usedAgents)
			ancestor.used.records, ancestor.used.err = e.reader.recordsIn(step)
		}
		if err := ancestor.used.err; err != nil {
			return types.WrapErr(fmt.Errorf("in %s, %w", label(step), err))
		}
		records = append(records, ancestor.used.records...)
	}
	return newList(records)
}

func (r *reader) recordsIn(step *evidence.Step) ([]ref.Val, error) {
	items, err := evidence.ListedUses(step.Meta)
	switch {
	case err != nil && r.issuer == nil:
		return nil, err
	case err != nil: // the agent signed it, so it is no missing evidence: it used somebody, who has no record
		items = []json.RawMessage{nil}
	}
	records := make([]ref.Val, len(items))
	for i, item := range items {
		use, isUse := evidence.ReadUse(item)
		switch {
		case r.issuer != nil:
			item = r.issuer.RecordOf(use, step)
		case isUse && use.Record != nil:
			item = use.Record
		}
		if records[i], err = parseJSON(unratedAsZero(item)); err != nil {
			return nil, err
		}
	}
	return records, nil
}

// unratedAsZero makes an agent with no score fall short of any demand, where a null would be Unknown.
func unratedAsZero(record json.RawMessage) json.RawMessage {
	var fields, dimensions map[string]json.RawMessage
	if json.Unmarshal(record, &fields) != nil {
		return record
	}
	zero := func(scores map[string]json.RawMessage, name string) {
		if string(scores[name]) == "null" {
			scores[name] = json.RawMessage("0")
		}
	}
	zero(fields, "composite_score")
	if json.Unmarshal(fields["dimensions"], &dimensions) == nil {
		for name := range dimensions {
			zero(dimensions, name)
		}
		fields["dimensions"], _ = json.Marshal(dimensions) // both were just read as JSON
	}
	record, _ = json.Marshal(fields)
	return record
}
