package gate

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/surety/surety/internal/pact"
)

const (
	// MaxDenied is how many of a role's latest denied drafts a gate looks through for a conflict.
	MaxDenied = 16
	// MaxYields is the most decisions with a yield that a gate makes in one run.
	MaxYields = 100
)

// weighing sets a draft's failures against the run's history.
type weighing struct {
	*Rules
	Check
	*history
}

// resolution is what a failure comes to. With no field set, it stands.
type resolution struct {
	yielded  string // the reason
	yield    *Yield
	conflict *Conflict
	whyNot   string
}

// settle gives the decision its action. Nothing yields, and nothing halts, for a draft that is denied.
func (w weighing) settle(d *Decision) {
	var (
		resolved = map[int]resolution{}
		denier   *Standing
		conflict *Conflict
	)
	for _, i := range w.byRank(d.Results) {
		result := &d.Results[i]
		if result.Outcome == Failed {
			low, _ := w.perDraft(result.Predicate)
			resolved[i] = w.resolve(low)
			result.Reason += resolved[i].whyNot
		}
		conflict = cmp.Or(conflict, resolved[i].conflict)
		if result.Outcome == Unknown || result.Outcome == Failed && resolved[i].yielded == "" && resolved[i].conflict == nil {
			denier = cmp.Or(denier, result)
		}
	}

	switch {
	case denier != nil:
		d.Action, d.Predicate, d.Reason = Deny, denier.Predicate, denier.Reason+denier.accountability()
	case conflict != nil:
		d.Action, d.Predicate, d.Conflict = Halt, conflict.Fails, conflict
		d.Reason = haltReason(Stoppage{Step: w.Draft, Conflict: conflict})
	default:
		for i := range d.Results {
			if r, failed := resolved[i]; failed {
				d.Results[i].Outcome, d.Results[i].Reason = Yielded, r.yielded
				d.Predicate = cmp.Or(d.Predicate, d.Results[i].Predicate)
				if r.yield != nil {
					d.Yields = append(d.Yields, *r.yield)
				}
			}
		}
		d.Action, d.Reason = Allow, d.allowReason()
	}
}

// byRank returns the places of the results that stand in a draft's way, the highest ranked first.
func (w weighing) byRank(results []Standing) (places []int) {
	rank := map[int]int{}
	for i, result := range results {
		if result.Outcome == Failed || result.Outcome == Unknown {
			x, _ := w.perDraft(result.Predicate)
			places, rank[i] = append(places, i), x.rank
		}
	}
	slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(rank[a], rank[b]) })
	return places
}

func (w weighing) resolve(low rule) resolution {
	waivers := w.waivers(low, w.history)
	if used := excusing(low, waivers, w.Draft); used != nil {
		by := "in"
		if used[0].ruled {
			by = "by the arbiter's ruling in"
		}
		return resolution{yielded: fmt.Sprintf("%s yielded to %s %s note %d", low.ID, used[0].to.ID, by, used[0].note.Index)}
	}

	high, denied := w.findConflict(low, waivers)
	switch {
	case denied == nil:
		return resolution{}
	case high.rank > low.rank:
		return resolution{whyNot: fmt.Sprintf(", which ranks above %s", high.ID)}
	case high.rank == low.rank && w.pact.Conflicts.Arbiter == (pact.Party{}):
		// Nobody could end the halt, though a draft that keeps both may yet come.
		return resolution{whyNot: fmt.Sprintf(", and the pact names no arbiter for its conflict with %s", high.ID)}
	case high.rank == low.rank && w.wasHalted(low, high):
		return resolution{whyNot: fmt.Sprintf(", and the arbiter has ruled on its conflict with %s", high.ID)}
	case high.rank == low.rank:
		conflict := &Conflict{Fails: low.ID, Passes: high.ID, Denied: denied.ID}
		for _, x := range []rule{low, high} {
			if !x.Firm {
				conflict.MayYield = append(conflict.MayYield, x.ID)
			}
		}
		return resolution{conflict: conflict}
	case low.Firm:
		return resolution{whyNot: fmt.Sprintf(", which is firm and does not yield to %s", high.ID)}
	case w.yieldCount() >= MaxYields:
		return resolution{whyNot: fmt.Sprintf(", and the run has had its %d yields", MaxYields)}
	}
	return resolution{
		yielded: fmt.Sprintf("%s yields to %s, which the draft in note %d broke", low.ID, high.ID, denied.Index),
		yield:   &Yield{Predicate: low.ID, To: high.ID, Denied: denied.ID},
	}
}

// findConflict looks for a denied draft that passed low and failed a rule which this one passes. It
// prefers the highest such rule, and then the earliest draft.
func (w weighing) findConflict(low rule, waivers []waiver) (high rule, found *decided) {
	for _, denied := range w.decisions {
		spent := slices.ContainsFunc(waivers, func(x waiver) bool { return !x.ruled && x.kept == denied.Step && !sameWork(x.allowed, w.Draft) })
		for _, result := range denied.Results {
			x, known := w.perDraft(result.Predicate)
			if spent || !known || result.Outcome != Failed || found != nil && x.rank >= high.rank {
				continue
			}
			if _, ok := w.gateWaiver(low, x, denied, w.Draft); ok && w.kept(low, denied) && x.passes(w.Draft, w.Scores) {
				high, found = x, denied
			}
		}
	}
	return high, found
}

// kept reports whether a logged draft passed a rule. The gate does not ask its jury twice.
func (w weighing) kept(x rule, d *decided) bool {
	if x.compiled.AsksJury() {
		return d.outcomeOf(x.ID) == Passed
	}
	return x.passes(d.Step, nil)
}

func (w weighing) wasHalted(a, b rule) bool {
	return slices.ContainsFunc(w.stoppages, func(s Stoppage) bool {
		c := s.Conflict
		// A halt outlasts its run, but the drafts that it cites are among that run's notes alone.
		return c != nil && w.byID[c.Denied] != nil && s.Role == w.Draft.Role &&
			(c.Fails == a.ID && c.Passes == b.ID || c.Fails == b.ID && c.Passes == a.ID)
	})
}

func (w weighing) yieldCount() (n int) {
	for _, d := range w.decisions {
		if len(d.Yields) > 0 {
			n++
		}
	}
	return n
}

func (s Standing) accountability() (text string) {
	if s.Domain != "" {
		text += fmt.Sprintf("; its domain is %s", s.Domain)
	}
	if s.AnsweredBy != "" {
		text += fmt.Sprintf("; %s answers for it", s.AnsweredBy)
	}
	return text
}
