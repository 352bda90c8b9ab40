package records

import (
	"fmt"
	"time"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/times"
)

// zones remembers the file's first time with a zone, and its first without.
type zones struct{ with, without *field }

func (z *zones) read(f field) (time.Time, error) {
	text, err := f.text()
	if err != nil {
		return time.Time{}, err
	}
	t, zoned, err := times.ParseZoned(text)
	if err != nil {
		return time.Time{}, err
	}
	if zoned && z.with == nil {
		z.with = &f
	} else if !zoned && z.without == nil {
		z.without = &f
	}
	return t.UTC(), evidence.CheckTime(t)
}

// check refuses a mix, in which a time with no zone is as likely local as UTC.
func (z *zones) check() error {
	if z.with == nil || z.without == nil {
		return nil
	}
	return z.without.errorFor(fmt.Errorf("%s has no time zone, though line %d has one: write it like %s",
		z.without.value, z.with.position.Line, times.Example))
}
