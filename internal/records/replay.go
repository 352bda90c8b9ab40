package records

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/surety/surety/internal/evidence"
)

// Replayed is a file's work and facts as a log would hold them, though nothing is signed.
type Replayed struct {
	Facts map[string]json.RawMessage // in force after the last record

	records []Record
	steps   []*evidence.Step // by ordinal
}

// Replay links the records of one whole file. None may consume an entry that is only in a log.
func Replay(records []Record) (Replayed, error) {
	r := Replayed{Facts: map[string]json.RawMessage{}, records: records, steps: make([]*evidence.Step, len(records))}
	for i, record := range records {
		if record.Kind == evidence.KindFact {
			r.Facts = maps.Clone(r.Facts)
			r.Facts[record.Name] = record.Value
		}
		if len(record.entries) > 0 {
			return r, record.Position.errorf("it consumes entry %s, which is not in the file", record.entries[0])
		}
		r.steps[i] = &evidence.Step{
			ID: record.fingerprint, Index: int64(i), Role: record.Role, Started: record.Started, Ended: record.Ended,
			Input: record.Input, Output: record.Output, Meta: record.Meta, Facts: r.Facts,
		}
		for _, parent := range slices.Sorted(slices.Values(record.parents)) {
			r.steps[i].Consumes = append(r.steps[i].Consumes, r.steps[parent])
		}
	}
	return r, nil
}

// Work returns the work that has each id, in the file's order. Where several have one, it prefers the
// last in the given run, and then the last of all.
func (r Replayed) Work(run string, ids []string) ([]*evidence.Step, error) {
	var steps []*evidence.Step
	for _, id := range ids {
		var inRun, inFile *evidence.Step
		for i, record := range r.records {
			if record.ID == id && record.Kind == evidence.KindWork {
				if inFile = r.steps[i]; record.Run == run {
					inRun = inFile
				}
			}
		}
		if inFile == nil {
			return nil, fmt.Errorf("no work among the records has the id %q", id)
		}
		steps = append(steps, cmp.Or(inRun, inFile))
	}
	slices.SortFunc(steps, func(a, b *evidence.Step) int { return cmp.Compare(a.Index, b.Index) })
	return slices.Compact(steps), nil
}
