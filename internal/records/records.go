// Package records reads the unsigned form of evidence, one JSON object a line, and logs it.
package records

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/textfile"
)

// MaxFileBytes limits a records file, which is held in memory.
const MaxFileBytes = 256 << 20

// Record is work, a fact or a closing, with its defaults filled in.
type Record struct {
	Position Position
	Kind     evidence.Kind
	Role     string
	Run      string
	ID       string // a label, local to the file
	Name     string // of a fact

	// RunNumber counts the file's runs from 1 as they begin, so it tells apart two with one
	// name. It is 0 for a fact, and for the closing of a run that has no work in the file.
	RunNumber int

	// An undated fact or closing takes its time from the nearest dated record. Both times are
	// zero if the file has none.
	Started, Ended time.Time

	Input, Output, Meta, Value json.RawMessage // compact, or nil

	ordinal     int           // among the file's records
	parents     []int         // the ordinals of the records that it consumes
	entries     []common.Hash // the logged entries that it consumes
	fingerprint common.Hash   // the same whenever the file is read
}

// Position is a place in a file. Line and Column count from 1, the column in characters.
type Position struct {
	File         string
	Line, Column int
}

// Error is a fault in a record, or the host's refusal of one.
type Error struct {
	Position
	Err error
}

func (e *Error) Error() string {
	return textfile.Printable(fmt.Sprintf("%s:%d:%d: %v", e.File, e.Line, e.Column, e.Err))
}

func (e *Error) Unwrap() error { return e.Err }

func (p Position) errorf(format string, args ...any) error {
	return &Error{Position: p, Err: fmt.Errorf(format, args...)}
}

// Parse reads a whole file and checks it against the channel's roles, facts and MaxRun. The
// error is an *Error, for the first fault.
func Parse(file string, data []byte, channel evidence.Channel) ([]Record, error) {
	start := Position{file, 1, 1}
	if len(data) > MaxFileBytes {
		return nil, start.errorf("the file is over %d MiB: split it", MaxFileBytes>>20)
	}
	text, err := textfile.Decode(data)
	if notText, ok := errors.AsType[*textfile.Error](err); ok {
		return nil, Position{file, notText.Line, notText.Column}.errorf("%s", notText.Cause)
	} else if err != nil {
		return nil, start.errorf("%w", err)
	}

	reader := reader{channel: channel}
	scanner := scanner{text: text, position: start}
	if err := scanner.eachObject(reader.read); err != nil {
		return nil, err
	}
	if len(reader.records) == 0 {
		return nil, start.errorf("the file has no records")
	}
	if err := reader.zones.check(); err != nil {
		return nil, err
	}
	dateUndated(reader.records)
	if err := link(reader.records, reader.references, channel); err != nil {
		return nil, err
	}
	return reader.records, nil
}

// dateUndated prefers the record before, so that adding lines to a file changes no earlier one.
func dateUndated(records []Record) {
	var nearest time.Time
	for i := 0; i < len(records) && nearest.IsZero(); i++ {
		nearest = records[i].Started
	}
	for i := range records {
		if records[i].Ended.IsZero() {
			records[i].Started, records[i].Ended = nearest, nearest
		}
		nearest = records[i].Ended
	}
}
