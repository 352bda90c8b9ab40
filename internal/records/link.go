package records

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// link applies the rules that join records: runs, ids and what each consumes.
func link(records []Record, consumed []references, channel evidence.Channel) error {
	if err := numberRuns(records, channel); err != nil {
		return err
	}
	labels, err := indexLabels(records)
	if err != nil {
		return err
	}
	seen := map[common.Hash]int{}
	for i := range records {
		record := &records[i]
		for _, label := range consumed[i].labels {
			if err := labels.resolve(record, label); err != nil {
				return consumed[i].position.errorf("consumes: %w", err)
			}
		}
		// Two identical lines are two entries, so a fingerprint counts those before it.
		content := record.hashContent(records)
		record.fingerprint = sha256.Sum256(fmt.Appendf(nil, "%s %d", content, seen[content]))
		seen[content]++
	}
	return nil
}

func numberRuns(records []Record, channel evidence.Channel) error {
	latest, numbers, count := map[string]*evidence.RunSummary{}, map[string]int{}, 0
	for i := range records {
		record := &records[i]
		run := latest[record.Run]
		switch {
		case record.Kind == evidence.KindWork && channel.BeginsRun(run, record.Started):
			count++
			latest[record.Run], numbers[record.Run] = &evidence.RunSummary{Began: record.Started}, count
		case record.Kind == evidence.KindClose && run != nil && run.Closed:
			return record.Position.errorf("run %q is already closed", record.Run)
		case record.Kind == evidence.KindClose:
			latest[record.Run] = &evidence.RunSummary{Closed: true}
		}
		record.RunNumber = numbers[record.Run]
	}
	return nil
}

// labels finds records by their ids.
type labels struct {
	inRun  map[labelInRun]*Record
	inFile map[string][]*Record // in file order
}

type labelInRun struct {
	run   int
	label string
}

func indexLabels(records []Record) (labels, error) {
	index := labels{inRun: map[labelInRun]*Record{}, inFile: map[string][]*Record{}}
	for i := range records {
		record := &records[i]
		if record.ID == "" {
			continue
		}
		key := labelInRun{record.RunNumber, record.ID}
		if other, taken := index.inRun[key]; taken {
			return index, record.Position.errorf("the id %q is already used on line %d", record.ID, other.Position.Line)
		}
		index.inRun[key], index.inFile[record.ID] = record, append(index.inFile[record.ID], record)
	}
	return index, nil
}

// resolve adds what the label names to what the record consumes: a record of its own run, or
// else the one earlier record with that id, or else an entry in the log.
func (l labels) resolve(record *Record, label string) error {
	candidates := l.inFile[label]
	parent, inRun := l.inRun[labelInRun{record.RunNumber, label}]
	switch {
	case len(candidates) == 0:
		return record.consumeEntry(label)
	case inRun:
	case len(candidates) > 1 && candidates[1].ordinal < record.ordinal:
		return fmt.Errorf("%q is not in this run, and could be the record on line %d or on line %d: give them different ids",
			label, candidates[0].Position.Line, candidates[1].Position.Line)
	default:
		parent = candidates[0]
	}
	switch {
	case parent == record:
		return fmt.Errorf("%q is this record's own id", label)
	case parent.ordinal > record.ordinal:
		return fmt.Errorf("%q comes later, on line %d: put each record after those that it consumes", label, parent.Position.Line)
	case parent.Kind != evidence.KindWork:
		return fmt.Errorf("%q, on line %d, is not work", label, parent.Position.Line)
	case !slices.Contains(record.parents, parent.ordinal):
		record.parents = append(record.parents, parent.ordinal)
	}
	return nil
}

func (r *Record) consumeEntry(label string) error {
	var id common.Hash
	if id.UnmarshalText([]byte(label)) != nil {
		return fmt.Errorf("no record has the id %q, and it is not an entry's id (0x and 64 hexadecimal digits)", label)
	}
	if !slices.Contains(r.entries, id) {
		r.entries = append(r.entries, id)
	}
	return nil
}

// hashContent covers all that the record says and, through its parents, its whole lineage.
func (r *Record) hashContent(records []Record) common.Hash {
	hash := sha256.New()
	fmt.Fprintf(hash, "%q %q %q %q %q %d %d\n", r.Kind, r.Role, r.Run, r.ID, r.Name, r.Started.UnixMicro(), r.Ended.UnixMicro())
	for _, payload := range [][]byte{r.Input, r.Output, r.Meta, r.Value} {
		fmt.Fprintf(hash, "%s\n", payload) // compact JSON has no line break
	}
	for _, parent := range r.parents {
		hash.Write(records[parent].fingerprint[:])
	}
	for _, id := range r.entries {
		hash.Write(id[:])
	}
	return common.Hash(hash.Sum(nil))
}
