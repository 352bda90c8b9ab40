// Package zone finds the time zones that an expression may name.
package zone

import (
	"fmt"
	"regexp"
	"sync"
	"time"
	_ "time/tzdata" // for machines that have no zone files
)

// ianaName leaves out "Local" and "localtime", which mean something else on each seat's machine,
// and lower-case spellings, which only some file systems would find.
var ianaName = regexp.MustCompile(`^(UTC|[A-Z][A-Za-z]+(/[A-Z][\w+-]*)+)$`)

var loaded sync.Map // name to *time.Location

// Load returns the zone with an IANA name, or with a fixed offset such as "+05:30".
func Load(name string) (*time.Location, error) {
	if location, ok := loaded.Load(name); ok {
		return location.(*time.Location), nil
	}
	if t, err := time.ParseInLocation("-07:00", name, time.UTC); err == nil {
		_, offset := t.Zone()
		return time.FixedZone(name, offset), nil
	}
	location, err := time.LoadLocation(name)
	if err != nil || !ianaName.MatchString(name) {
		return nil, fmt.Errorf("unknown time zone %q: write a name such as 'Europe/Paris' or an offset such as '+02:00'", name)
	}
	loaded.Store(name, location)
	return location, nil
}
