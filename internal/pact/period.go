package pact

import (
	"encoding/binary"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/internal/units"
)

// PeriodPrefix begins the name of every period.
const PeriodPrefix = "period:"

// Cover is the time for which one version of a pact's terms covers incidents.
type Cover struct {
	Start time.Time `json:"start"`
	End   time.Time `json:"end"`
}

// Period is the incident of a percentile: the runs that begin from Start until End.
type Period struct {
	Incident common.Hash `json:"incident"`
	Start    time.Time   `json:"start"`
	End      time.Time   `json:"end"`
}

// PeriodAt returns the period of a pact that holds a time, if the cover does. Periods follow one another
// from the start of the cover, and its end cuts the last one short. So no run is in two, under any version.
func (c Cover) PeriodAt(pactID common.Hash, length units.Seconds, t time.Time) (Period, bool) {
	if length == 0 || t.Before(c.Start) || !t.Before(c.End) {
		return Period{}, false
	}
	start := c.Start.Add(t.Sub(c.Start).Truncate(length.Duration())).UTC()
	period := Period{Incident: PeriodID(pactID, start), Start: start, End: start.Add(length.Duration())}
	if c.End.Before(period.End) {
		period.End = c.End.UTC()
	}
	return period, true
}

// PeriodID returns the incident of the period that starts at a time. It leaves out the period's end, which
// an amendment or a notice can move.
func PeriodID(pactID common.Hash, start time.Time) common.Hash {
	return crypto.Keccak256Hash([]byte("surety period"), pactID[:], binary.BigEndian.AppendUint64(nil, uint64(start.Unix())))
}

// Holds reports whether a run that began at a time is the period's.
func (p Period) Holds(began time.Time) bool { return !began.Before(p.Start) && began.Before(p.End) }

// Name returns what commands call the period.
func (p Period) Name() string { return PeriodPrefix + p.Start.UTC().Format(time.RFC3339) }

// Due returns when a period can first be claimed: its last run has had time to finish and to be anchored.
func (p *Pact) Due(period Period) time.Time { return period.End.Add(p.periodLag()) }

func (p *Pact) periodLag() time.Duration {
	return p.Term.MaxRun.Duration() + p.Evidence.AnchorWithin.Duration()
}

// Tolerates returns how many of a period's subjects may fail a percentile. The nearest rank of p95 among n
// is ceil(0.95 n), so it passes exactly when that many subjects do.
func (p Predicate) Tolerates(subjects int) int {
	share, _ := p.Measurement.Percentile()
	return int(int64(subjects) * int64(units.Whole-share) / int64(units.Whole))
}

// BreachedBy reports whether a period with that many subjects, of which some failed, breaks a percentile.
func (p Predicate) BreachedBy(subjects, failing int) bool {
	return subjects >= p.MinCount && failing > p.Tolerates(subjects)
}
