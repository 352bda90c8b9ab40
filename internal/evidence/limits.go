package evidence

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// The limits of entry format 1.
const (
	MaxNameBytes    = 256     // a role, run or fact name
	MaxConsumes     = 5000    // consumed entries
	MaxFacts        = 64      // facts in force
	MaxPayloadBytes = 4 << 20 // an entry's payloads together

	maxPayloadDepth = 100
	maxSeq          = 1<<53 - 1 // RFC 8785 keeps no larger integer exactly

	// Times between these years fit in 64 bits as nanoseconds, and so do their differences.
	firstYear, lastYear = 1970, 2199
)

// CheckName reports why the text cannot name a role, a run or a fact.
func CheckName(name string) error {
	switch {
	case name == "":
		return fmt.Errorf("%w: the name is empty", ErrMalformed)
	case len(name) > MaxNameBytes:
		return fmt.Errorf("%w: the name has %d bytes, and the limit is %d", ErrTooLarge, len(name), MaxNameBytes)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return fmt.Errorf("%w: the name %q is not printable text", ErrMalformed, name)
	}
	return nil
}

// CheckTime reports why an entry cannot carry the time.
func CheckTime(t time.Time) error {
	if year := t.UTC().Year(); year < firstYear || year > lastYear {
		return fmt.Errorf("%w: the year %d is not between %d and %d", ErrMalformed, year, firstYear, lastYear)
	}
	return nil
}
