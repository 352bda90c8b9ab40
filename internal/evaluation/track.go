package evaluation

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/store"
)

// placeFormat is the version of a stored evaluation: its place, its pages and its findings.
const placeFormat = 1

// track is a pass through the log for the predicates that can be judged at the same time.
type track string

const (
	onArrival  track = "arrival" // as soon as an entry is logged; it also reads the notes
	onDeadline track = "timely"  // once it is anchored or overdue
	onDraw     track = "sample"  // once its anchor has a seed
)

func trackOf(p pact.Predicate) track {
	if _, sampled := p.Measurement.Sample(); sampled {
		return onDraw
	}
	if p.ID == pact.EvidenceTimely && p.BuiltIn {
		return onDeadline
	}
	return onArrival
}

func (t track) has(p pact.Predicate) bool { return isJudged(p) && trackOf(p) == t }

func (t track) isUsedBy(r roster.Roster) bool {
	return slices.ContainsFunc(r.Bundles, func(b *pact.Bundle) bool { return slices.ContainsFunc(b.Predicates(), t.has) })
}

// place is how far a pact's log has been judged, and under which terms.
type place struct {
	Format     int              `json:"format"`
	Cursors    map[track]cursor `json:"cursors"`
	Boundaries []time.Time      `json:"boundaries"`
}

// cursor keeps to the same pages however the entries arrived, so that the limits on one page give a host
// and its readers the same results.
type cursor struct {
	Page    int64 `json:"page"` // the first index of the page that is being filled
	Through int64 `json:"through"`
}

func readPlace(stored store.Evaluation) (place, error) {
	p := place{Format: placeFormat, Cursors: map[track]cursor{}}
	if stored.Place == "" {
		return p, nil
	}
	if err := json.Unmarshal([]byte(stored.Place), &p); err != nil {
		return p, fmt.Errorf("%w: the evaluation's place: %w", store.ErrDamaged, err)
	}
	if p.Format > placeFormat {
		return p, fmt.Errorf("%w: its results have format %d, and this version reads up to %d", store.ErrLaterVersion, p.Format, placeFormat)
	}
	return p, nil
}
