package fault

import (
	"slices"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/predicate"
)

func (c Case) byOrigin(lineage []*evidence.Step) Allocation {
	var a Allocation
	carriers := lineage // with no defect to test, any entry may have carried the failure
	if c.hasDefect() {
		a.Origin, carriers = c.trace(lineage)
	} else if slices.Contains(lineage, c.Picked) {
		a.Origin = c.Picked
	}
	switch {
	case a.Origin == nil:
	case c.Rule == Causal:
		a.add(a.Origin.Tenure, wholeBps)
	default:
		a.add(a.Origin.Tenure, producerBps)
		if a.Consumer = c.consumer(a.Origin, carriers); a.Consumer != nil {
			a.add(a.Consumer.Tenure, consumerBps)
		}
	}
	return a
}

// trace walks back from the subject for as long as the defect holds. It returns the entries
// that it passed, in log order, and the earliest of them that consumed only clean entries.
func (c Case) trace(lineage []*evidence.Step) (origin *evidence.Step, carriers []*evidence.Step) {
	tester := c.Predicate.Tester(nil)
	defect := map[*evidence.Step]predicate.Result{c.Subject: tester.Defect(c.Subject)}
	// An entry is logged after all that it consumes, so one pass backwards meets every carrier.
	for _, step := range slices.Backward(lineage) {
		if result, reached := defect[step]; !reached || result != predicate.Fail {
			continue
		}
		carriers = append(carriers, step)
		began := true
		for _, parent := range step.Consumes {
			if _, tested := defect[parent]; !tested {
				defect[parent] = tester.Defect(parent)
			}
			// An entry that cannot be tested may have handed the defect on.
			began = began && defect[parent] == predicate.Pass
		}
		if began {
			origin = step
		}
	}
	slices.Reverse(carriers)
	return origin, carriers
}

// consumer returns the earliest carrier that descends from the origin through carriers and is
// another agent's. Every carrier leads on to the subject.
func (c Case) consumer(origin *evidence.Step, carriers []*evidence.Step) *evidence.Step {
	descends := map[*evidence.Step]bool{origin: true}
	for _, step := range carriers {
		if !slices.ContainsFunc(step.Consumes, func(parent *evidence.Step) bool { return descends[parent] }) {
			continue
		}
		if !c.sameAgent(step.Tenure, origin.Tenure) {
			return step
		}
		descends[step] = true
	}
	return nil
}

func (c Case) sameAgent(a, b uint16) bool {
	return a == b || c.AgentOf != nil && c.AgentOf(a) == c.AgentOf(b)
}
