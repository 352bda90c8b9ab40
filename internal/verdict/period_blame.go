package verdict

import (
	"fmt"
	"maps"
	"slices"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/internal/predicate"
)

// maxBlamed is the most failing subjects whose blame decides a period's. Each costs a walk of its lineage.
const maxBlamed = 128

// blamePeriod shares a period's fault by all its failures, since any one of them alone would have been allowed.
func (h hearing) blamePeriod(t *Tally) Verdict {
	if h.asksOrigin() {
		// Seats must sign the same weights, which each further question to their models makes less likely.
		verdict := h.blameSubject(t.firstFailing)
		if len(verdict.Questions) == 0 {
			verdict.Reason = fmt.Sprintf("in the first of the period's %d failures, %s", t.failing, verdict.Reason)
		}
		return verdict
	}

	blames, failures := t.blames.kept, fmt.Sprintf("the period's %d failures", t.failing)
	if len(blames) < t.failing {
		failures = fmt.Sprintf("%d taken evenly from %s", len(blames), failures)
	}
	if rule := h.promise.Allocation; rule == fault.Interface || rule == fault.Capability {
		// The escrow takes only fixed shapes of weights under these rules, and a mean would have none.
		verdict, times := commonest(blames)
		verdict.Reason = fmt.Sprintf("in %d of %s, %s", times, failures, verdict.Reason)
		return verdict
	}
	weights := meanWeights(blames)
	if len(weights) == 0 {
		return reject("no liable agent is at fault in %s under the %s rule", failures, h.promise.Allocation).citing("failing", t.firstFailing)
	}
	verdict := uphold("each agent bears its mean share of %s", failures).citing("failing", t.firstFailing)
	verdict.Weights = weights
	return verdict
}

func (h hearing) asksOrigin() bool {
	return fault.Case{Rule: h.promise.Allocation, Predicate: h.compiled}.AsksOrigin()
}

func (h hearing) blameSubject(subject *evidence.Step) Verdict {
	return h.blame(judgement{Finding: predicate.Finding{Subject: subject}})
}

// meanWeights rounds down. A failure that is no agent's stays the operator's.
func meanWeights(blames []Verdict) (weights []fault.Weight) {
	sums := map[uint16]int{}
	for _, blame := range blames {
		for _, w := range blame.Weights {
			sums[w.Tenure] += int(w.Bps)
		}
	}
	for _, tenure := range slices.Sorted(maps.Keys(sums)) {
		if mean := sums[tenure] / len(blames); mean > 0 {
			weights = append(weights, fault.Weight{Tenure: tenure, Bps: uint16(mean)})
		}
	}
	return weights
}

// commonest returns the first blame with the weights that most have, which may be none.
func commonest(blames []Verdict) (verdict Verdict, times int) {
	counts := map[string]int{}
	for _, blame := range blames {
		counts[fmt.Sprint(blame.Weights)]++
	}
	for _, blame := range blames {
		if n := counts[fmt.Sprint(blame.Weights)]; n > times {
			verdict, times = blame, n
		}
	}
	return verdict, times
}

// spread keeps at most maxBlamed of a sequence of unknown length, evenly spaced: all of them, or else every
// second, fourth and so on.
type spread[T any] struct {
	kept     []T
	offered  int
	halvings int
}

// offer makes the next item only if it is to be kept.
func (s *spread[T]) offer(item func() T) {
	place := s.offered
	if s.offered++; place%(1<<s.halvings) != 0 {
		return
	}
	if len(s.kept) == maxBlamed {
		for i := range maxBlamed / 2 {
			s.kept[i] = s.kept[2*i]
		}
		s.kept, s.halvings = s.kept[:maxBlamed/2], s.halvings+1
	}
	s.kept = append(s.kept, item())
}
