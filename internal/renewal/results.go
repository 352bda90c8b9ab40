package renewal

import (
	"iter"
	"maps"
	"slices"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evaluation"
)

// Results counts what a tenure's work came to: one for each run and predicate.
type Results struct {
	Tenure    uint16 `json:"tenure"`
	Passed    int64  `json:"passed"`
	Failed    int64  `json:"failed" doc:"Failed or unknown, whoever was at fault."`
	AtFault   int64  `json:"atFault" doc:"Those of the failed in which code finds the tenure at fault."`
	Yielded   int64  `json:"yielded"`
	NotJudged int64  `json:"notJudged"`
}

// Tally is each tenure's results. The promisor's are all the pact's.
type Tally struct {
	Tenures []Results `json:"tenures"`
}

// Count tallies results by the tenures that worked on them.
func Count(results iter.Seq2[evaluation.Result, error]) (Tally, error) {
	byTenure := map[uint16]Results{}
	for result, err := range results {
		if err != nil {
			return Tally{}, err
		}
		for _, tenure := range slices.Compact(slices.Sorted(slices.Values(append([]uint16{bindings.PromisorTenure}, result.Tenures...)))) {
			counts := byTenure[tenure]
			counts.Tenure = tenure
			counts.add(result)
			byTenure[tenure] = counts
		}
	}
	tally := Tally{Tenures: []Results{}}
	for _, tenure := range slices.Sorted(maps.Keys(byTenure)) {
		tally.Tenures = append(tally.Tenures, byTenure[tenure])
	}
	return tally, nil
}

func (r *Results) add(result evaluation.Result) {
	switch result.Outcome {
	case evaluation.Pass:
		r.Passed++
	case evaluation.Yielded:
		r.Yielded++
	case evaluation.NotJudged:
		r.NotJudged++
	case evaluation.Fail, evaluation.Unknown:
		r.Failed++
		if slices.ContainsFunc(result.Weights, func(w evaluation.Weight) bool { return w.Tenure == r.Tenure }) {
			r.AtFault++
		}
	}
}

func (t Tally) of(tenure uint16) *Results {
	if i := slices.IndexFunc(t.Tenures, func(r Results) bool { return r.Tenure == tenure }); i >= 0 {
		return &t.Tenures[i]
	}
	return &Results{Tenure: tenure}
}
