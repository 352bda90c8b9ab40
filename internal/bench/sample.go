package bench

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Sample returns up to n cases in a seeded order that takes each label in turn, for as long as it lasts.
// A smaller sample is the start of a larger, so its answers are used again, and a run that stops early is balanced too.
func Sample(cases []Case, n int, seed uint64) []Case {
	ranks := make(map[string]string, len(cases))
	byLabel := map[string][]Case{}
	for _, c := range cases {
		rank := sha256.Sum256(fmt.Appendf(nil, "%d:%s", seed, c.ID))
		ranks[c.ID] = string(rank[:])
		byLabel[c.Label] = append(byLabel[c.Label], c)
	}
	labels := slices.Sorted(maps.Keys(byLabel))
	for _, alike := range byLabel {
		slices.SortFunc(alike, func(a, b Case) int { return strings.Compare(ranks[a.ID], ranks[b.ID]) })
	}
	var sample []Case
	for turn := 0; len(sample) < len(cases); turn++ {
		for _, label := range labels {
			if turn < len(byLabel[label]) {
				sample = append(sample, byLabel[label][turn])
			}
		}
	}
	return sample[:min(n, len(sample))]
}
