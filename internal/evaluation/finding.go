package evaluation

import (
	"maps"
	"slices"
)

// maxShared is how many subjects a run remembers, so as to count each once.
const maxShared = 1000

// finding is a Finding that can be joined to those on a run's other deliveries.
type finding struct {
	Finding
	// Shared has, by index, the outcome of each subject that later deliveries may reach again.
	Shared map[int64]Outcome `json:"shared,omitempty"`
}

// count adds a subject to the counts, or with -1 takes it out.
func (f *Finding) count(outcome Outcome, n int64) {
	f.Subjects += n
	switch {
	case outcome.Breaks():
		f.Failing += n
	case outcome == NotJudged:
		f.Waiting += n
	}
}

// takeGraver takes the other's outcome if it is graver, or as grave and earlier.
func (f *Finding) takeGraver(other Finding) {
	graver := slices.Index(precedence, other.Outcome) - slices.Index(precedence, f.Outcome)
	if graver > 0 || graver == 0 && other.Index < f.Index {
		f.Outcome, f.Reason, f.Entry, f.Index, f.Weights = other.Outcome, other.Reason, other.Entry, other.Index, other.Weights
	}
}

func (f *Finding) add(other Finding) {
	f.takeGraver(other)
	f.Subjects, f.Failing, f.Waiting = f.Subjects+other.Subjects, f.Failing+other.Failing, f.Waiting+other.Waiting
	f.Tenures = slices.Compact(slices.Sorted(slices.Values(slices.Concat(f.Tenures, other.Tenures))))
}

// join returns the findings on two parts of a run together.
func join(earlier, later []finding) []finding {
	joined := slices.Clone(earlier)
	for _, next := range later {
		i := slices.IndexFunc(joined, func(f finding) bool { return f.Predicate == next.Predicate })
		if i < 0 {
			i, joined = len(joined), append(joined, finding{Finding: Finding{Predicate: next.Predicate}})
		}
		sum := &joined[i]
		sum.add(next.Finding)
		shared := map[int64]Outcome{}
		maps.Copy(shared, sum.Shared)
		for _, index := range slices.Sorted(maps.Keys(next.Shared)) {
			if _, counted := shared[index]; counted {
				sum.count(next.Shared[index], -1)
			} else if len(shared) < maxShared {
				shared[index] = next.Shared[index]
			}
		}
		sum.Shared = shared
	}
	return joined
}
