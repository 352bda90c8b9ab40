// Package zone finds time zones in an embedded database.
//
// time.LoadLocation prefers the machine's files even when time/tzdata is linked, so two
// seats could read different hours from one timestamp.
package zone

import (
	"archive/zip"
	_ "embed" // for the database
	"fmt"
	"io/fs"
	"strings"
	"sync"
	"time"
)

// database is the public-domain IANA database, release 2025c, as Go compiles it in lib/time.
// Replacing it can change a verdict, so it changes only with the pact format.
//
//go:embed zoneinfo.zip
var database string

var (
	archive = sync.OnceValues(func() (*zip.Reader, error) {
		return zip.NewReader(strings.NewReader(database), int64(len(database)))
	})
	loaded sync.Map // name to *time.Location
)

// Load returns the zone with an IANA name, or with a fixed offset such as "+05:30".
func Load(name string) (*time.Location, error) {
	if location, ok := loaded.Load(name); ok {
		return location.(*time.Location), nil
	}
	if t, err := time.ParseInLocation("-07:00", name, time.UTC); err == nil {
		_, offset := t.Zone()
		return time.FixedZone(name, offset), nil
	}
	files, err := archive()
	if err != nil {
		return nil, fmt.Errorf("time zone database: %w", err)
	}
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, fmt.Errorf("unknown time zone %q: write a name such as 'Europe/Paris' or an offset such as '+02:00'", name)
	}
	location, err := time.LoadLocationFromTZData(name, data)
	if err != nil {
		return nil, fmt.Errorf("time zone %q: %w", name, err)
	}
	loaded.Store(name, location)
	return location, nil
}
