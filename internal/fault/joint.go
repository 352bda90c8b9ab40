package fault

import (
	"maps"
	"math"
	"math/big"
	"slices"
	"time"

	"github.com/surety/surety/internal/evidence"
)

// Time is how long one tenure worked in a lineage.
type Time struct {
	Tenure uint16
	Role   string
	Worked time.Duration // with overlaps counted once
	Excess time.Duration // beyond the role's budget
}

func (c Case) byTime(lineage []*evidence.Step) Allocation {
	byStart := slices.SortedStableFunc(slices.Values(lineage), func(a, b *evidence.Step) int { return a.Started.Compare(b.Started) })
	byTenure := map[uint16][]*evidence.Step{}
	for _, step := range byStart {
		byTenure[step.Tenure] = append(byTenure[step.Tenure], step)
	}

	a := Allocation{Idle: idle(byStart, c.Subject.Ended)}
	total := big.NewInt(int64(a.Idle))
	for _, tenure := range slices.Sorted(maps.Keys(byTenure)) {
		steps := byTenure[tenure]
		t := Time{Tenure: tenure, Role: steps[0].Role, Worked: worked(steps)}
		t.Excess = max(t.Worked-c.role(t.Role).TimeBudget, 0)
		a.Times = append(a.Times, t)
		total.Add(total, big.NewInt(int64(t.Excess)))
	}
	for _, t := range a.Times {
		if t.Excess > 0 {
			a.add(t.Tenure, bpsRoundedDown(t.Excess, total))
		}
	}
	return a
}

// worked is the length of the union of steps that are sorted by their start.
func worked(steps []*evidence.Step) time.Duration {
	var total time.Duration
	counted := steps[0].Started
	for _, step := range steps {
		if step.Started.After(counted) {
			counted = step.Started
		}
		if step.Ended.After(counted) {
			total = addCapped(total, step.Ended.Sub(counted))
			counted = step.Ended
		}
	}
	return total
}

// idle is the length of the gaps, before end, between steps that are sorted by their start.
func idle(steps []*evidence.Step, end time.Time) time.Duration {
	var total time.Duration
	busyUntil := steps[0].Started
	for _, step := range steps {
		if step.Started.After(end) {
			break
		}
		if step.Started.After(busyUntil) {
			total = addCapped(total, step.Started.Sub(busyUntil))
		}
		if step.Ended.After(busyUntil) {
			busyUntil = step.Ended
		}
	}
	return total
}

// addCapped stops at the longest duration, about 292 years, as time.Time.Sub does.
func addCapped(a, b time.Duration) time.Duration {
	return a + min(b, math.MaxInt64-a)
}

func bpsRoundedDown(part time.Duration, total *big.Int) uint16 {
	bps := big.NewInt(int64(part))
	return uint16(bps.Mul(bps, big.NewInt(wholeBps)).Quo(bps, total).Uint64())
}
