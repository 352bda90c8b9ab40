package fault

import (
	"flag"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// check runs a property from a fixed seed, unless -rapid.seed gives another.
func check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		require.NoError(t, flag.Set("rapid.seed", "1"))
	}
	rapid.Check(t, property)
}

// drawWorks draws clean work in which an entry consumes any of those before it.
func drawWorks(t *rapid.T) []work {
	works := make([]work, rapid.IntRange(1, 14).Draw(t, "entries"))
	for i := range works {
		works[i] = by(rapid.Uint16Range(1, 5).Draw(t, "tenure"), clean)
		for parent := range i {
			if rapid.Bool().Draw(t, "consumes") {
				works[i].consumes = append(works[i].consumes, parent)
			}
		}
	}
	return works
}

func TestThePlanterIsAlwaysBlamed(t *testing.T) {
	p := withDefect(t)
	check(t, func(t *rapid.T) {
		works := drawWorks(t)
		planted := rapid.IntRange(0, len(works)-1).Draw(t, "planted")
		works[planted].output = bad
		carriers := []int{planted}
		for i := planted + 1; i < len(works); i++ {
			exposed := slices.ContainsFunc(works[i].consumes, func(parent int) bool { return works[parent].output == bad })
			if exposed && rapid.IntRange(0, 3).Draw(t, "cures") < 3 {
				works[i].output = bad
				carriers = append(carriers, i)
			}
		}
		// Decoys had the same defect earlier, but everything that read them removed it.
		for i := range planted {
			read := slices.ContainsFunc(carriers, func(c int) bool { return slices.Contains(works[c].consumes, i) })
			if !read && rapid.Bool().Draw(t, "decoy") {
				works[i].output = bad
			}
		}
		steps := link(works...)
		planter, subject := steps[planted], steps[slices.Max(carriers)]

		causal := Allocate(Case{Rule: Causal, Predicate: p, Subject: subject})
		require.Equal(t, Allocation{Weights: []Weight{{planter.Tenure, 10_000}}, Origin: planter}, causal)

		shared := Allocate(Case{Rule: Interface, Predicate: p, Subject: subject})
		require.Contains(t, shared.Weights, Weight{planter.Tenure, 7000})
		if subject.Tenure != planter.Tenure {
			require.NotNil(t, shared.Consumer)
		}
		if shared.Consumer != nil {
			require.NotEqual(t, planter.Tenure, shared.Consumer.Tenure)
			require.Contains(t, carriers, int(shared.Consumer.Index))
			require.Contains(t, subject.Lineage(), shared.Consumer)
		}
	})
}

func TestJointAgreesWithCountingHours(t *testing.T) {
	check(t, func(t *rapid.T) {
		steps := link(drawWorks(t)...)
		for _, step := range steps {
			step.Started = time.Unix(3600*rapid.Int64Range(0, 40).Draw(t, "start"), 0)
			step.Ended = step.Started.Add(time.Hour * time.Duration(rapid.IntRange(0, 8).Draw(t, "hours")))
		}
		subject := last(steps)

		hours, total, begun := map[uint16]int{}, 0, false
		for hour := range int64(48) {
			now, busy := time.Unix(3600*hour, 0), map[uint16]bool{}
			for _, step := range subject.Lineage() {
				begun = begun || !now.Before(step.Started)
				if !now.Before(step.Started) && now.Before(step.Ended) && !busy[step.Tenure] {
					busy[step.Tenure] = true
					hours[step.Tenure]++
					total++
				}
			}
			if len(busy) == 0 && begun && now.Before(subject.Ended) {
				total++
			}
		}
		var want []Weight
		for tenure := range uint16(6) {
			if hours[tenure] > 0 {
				want = append(want, Weight{tenure, uint16(hours[tenure] * 10_000 / total)})
			}
		}
		require.Equal(t, want, Allocate(Case{Rule: Joint, Subject: subject}).Weights)
	})
}
