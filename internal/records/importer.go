package records

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
)

// A batch ends at either figure, which keeps it within the host's limits.
const (
	batchRecords = 500
	batchBytes   = 2 << 20

	consumedIDBytes = 70 // as a header spells one
)

// Importer logs the records of one file. It is not safe for concurrent use.
type Importer struct {
	Host    *client.Client
	Writers map[string]*client.Writer // granted, by role
	Offset  time.Duration             // is added to every time in the file
	Now     func() time.Time          // dates a file that has no times; time.Now if nil

	ids map[int]common.Hash // of the records logged so far, by ordinal
}

// Log appends records in order, and returns their entries. A file may be given in parts, over
// several calls. A dated record that the same key logged before is not logged again, so an
// import that broke off can simply be repeated. After an error the result holds what was logged.
func (im *Importer) Log(ctx context.Context, records []Record) ([]client.Appended, error) {
	for _, record := range records {
		if im.Writers[record.Role] == nil {
			return nil, record.Position.errorf("there is no logging key for role %q", record.Role)
		}
	}
	if im.ids == nil {
		im.ids = map[int]common.Hash{}
	}
	var all []client.Appended
	for len(records) > 0 {
		count := batchLength(records)
		appended, err := im.logBatch(ctx, records[:count])
		if err != nil {
			return all, err
		}
		all, records = append(all, appended...), records[count:]
	}
	return all, nil
}

func batchLength(records []Record) int {
	count := 0
	for size := 0; count < min(len(records), batchRecords) && size < batchBytes; count++ {
		record := records[count]
		size += record.payloadBytes() + consumedIDBytes*(len(record.parents)+len(record.entries))
	}
	return count
}

func (im *Importer) logBatch(ctx context.Context, records []Record) ([]client.Appended, error) {
	drafts := make([]client.Draft, len(records))
	positions := map[int]int{} // in the batch, by ordinal
	for i, record := range records {
		drafts[i] = im.draft(record)
		for _, parent := range record.parents {
			if position, ok := positions[parent]; ok {
				drafts[i].ConsumesDrafts = append(drafts[i].ConsumesDrafts, position)
			} else if id, ok := im.ids[parent]; !ok {
				return nil, record.Position.errorf("%w: a record that this one consumes has not been logged", evidence.ErrConsumes)
			} else if !slices.Contains(drafts[i].Consumes, id) {
				drafts[i].Consumes = append(drafts[i].Consumes, id)
			}
		}
		positions[record.ordinal] = i
	}
	appended, err := im.Host.Append(ctx, drafts)
	if refusal, ok := errors.AsType[*evidence.BatchError](err); ok {
		return nil, &Error{Position: records[refusal.Position].Position, Err: refusal.Err}
	}
	if err != nil {
		return nil, err
	}
	for i, entry := range appended {
		im.ids[records[i].ordinal] = entry.Receipt.ID
	}
	return appended, nil
}

func (im *Importer) draft(record Record) client.Draft {
	draft := client.Draft{
		Writer: im.Writers[record.Role], Kind: record.Kind, Run: record.Run, Name: record.Name,
		Consumes: slices.Clone(record.entries),
		Input:    record.Input, Output: record.Output, Meta: record.Meta, Value: record.Value,
	}
	switch {
	case !record.Ended.IsZero():
		draft.Started, draft.Ended = record.Started.Add(im.Offset), record.Ended.Add(im.Offset)
		draft.Once = fmt.Sprintf("record %s %d", record.fingerprint, im.Offset)
	case im.Now != nil:
		draft.Ended = im.Now()
	default:
		draft.Ended = time.Now()
	}
	return draft
}
