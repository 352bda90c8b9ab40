package evaluation

import (
	"encoding/binary"
	"slices"
	"sort"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/units"
)

// Anchor is a size that the log had reached on chain at some time.
type Anchor struct {
	Size int64
	Time time.Time
	// Seed is the hash of the first block later than Time, or zero while there is none. Nobody could know
	// it before the anchor had fixed the entries.
	Seed common.Hash
}

// Covering returns the place of the first anchor that holds an entry, or len(anchors).
func Covering(anchors []Anchor, index int64) int {
	return sort.Search(len(anchors), func(i int) bool { return anchors[i].Size > index })
}

// Drawn reports whether a delivery is in a predicate's sample, given the seed of its first anchor.
func Drawn(seed, delivery common.Hash, predicate string, share units.Bps) bool {
	hash := crypto.Keccak256([]byte("Surety sample\n"), seed[:], delivery[:], []byte(predicate))
	return binary.BigEndian.Uint64(hash)%uint64(units.Whole) < uint64(share)
}

// draw returns the deliveries in the sample, and whether any still lacks its seed. Each has a draw
// of its own: were runs drawn, a writer could see that one was spared and then add to it.
func (r Record) draw(p pact.Predicate, deliveries []*evidence.Step) (drawn []*evidence.Step, undrawn bool) {
	share, _ := p.Measurement.Sample()
	for _, step := range deliveries {
		if i := Covering(r.Anchors, step.Index); i == len(r.Anchors) || r.Anchors[i].Seed == (common.Hash{}) {
			undrawn = true
		} else if Drawn(r.Anchors[i].Seed, step.ID, p.ID, share) {
			drawn = append(drawn, step)
		}
	}
	return drawn, undrawn
}

// timely judges evidence_timely as a seat would, on the deliveries and their ancestors.
func (r Record) timely(deliveries []*evidence.Step) (f finding) {
	work := evidence.LineageOf(deliveries)
	for _, step := range work {
		one, anchoredBy := Finding{Outcome: NotJudged, Reason: "it is not anchored yet"}, r.Now
		if i := Covering(r.Anchors, step.Index); i < len(r.Anchors) {
			one, anchoredBy = Finding{Outcome: Pass}, r.Anchors[i].Time
		}
		if anchoredBy.After(step.Ended.Add(r.Bundle.Evidence.AnchorWithin.Duration())) {
			one = Finding{Outcome: Fail, Reason: "it was not anchored in time", Entry: step.ID, Index: step.Index}
		}
		f.takeGraver(one)
		if _, delivered := slices.BinarySearchFunc(deliveries, step, byIndex); delivered {
			f.count(one.Outcome, 1)
		}
	}
	f.Tenures = tenuresOf(work)
	return f
}

func byIndex(a, b *evidence.Step) int { return int(a.Index - b.Index) }
