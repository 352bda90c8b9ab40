package predicate

import (
	"fmt"
	"slices"

	"github.com/surety/surety/internal/evidence"
)

// Draft is one step for several predicates to judge, so that its payloads and facts are read once. It is
// not safe for concurrent use.
type Draft struct {
	Step   *evidence.Step
	Scores Scores

	reader *reader // it keeps facts with the first predicate to judge
}

// JudgeDraft judges one step by itself, as a gate does. Subjects is zero if the predicate has nothing
// to say of it.
//
// A predicate is written for deliveries, or for the role that it applies to. Of work on the way to a
// delivery it can say only whether the defect is in it already, or whether what it reads of the whole
// run, and not of the delivery, already fails.
func (p *Predicate) JudgeDraft(d *Draft) Finding {
	if d.reader == nil {
		d.reader = p.newReader(d.Scores)
	}
	step, e := d.Step, d.reader.entry(d.Step)
	var (
		v         verdict
		isSubject bool
	)
	switch {
	case step.Role == p.appliesTo, p.appliesTo == "" && slices.Contains(p.delivering, step.Role):
		v, isSubject = p.judgeEntry(e)
	case p.appliesTo == "":
		v, isSubject = p.judgeOnTheWay(e)
	}
	if !isSubject {
		return Finding{}
	}
	finding := Finding{Result: v.result, Subjects: 1, Questions: v.questions}
	switch {
	case v.result == Fail:
		finding.Subject, finding.Failing = step, 1
	case v.result == Unknown:
		finding.Subject, finding.Reason = step, v.cause.Error()
	case v.result == Undecided && len(v.questions) == 0:
		finding.Reason = fmt.Sprintf("the expression went over its cost limit of %d", costLimit)
	}
	return finding
}

func (p *Predicate) judgeOnTheWay(e *entry) (v verdict, isSubject bool) {
	if p.defect == nil && !p.success.readsOnlyTheRun() {
		return v, false
	}
	if withheld := e.ancestry().withheld; withheld != nil {
		return verdict{result: Unknown, cause: errWithheld(withheld)}, true
	}
	// The guard may well read what only a delivery has.
	if p.when != nil && p.when.eval(e).result != Pass {
		return v, false
	}
	if p.defect == nil {
		return p.success.eval(e), true
	}
	switch v = p.defect.eval(e); v.result {
	case Pass:
		v.result = Fail
	case Fail:
		v.result = Pass
	default:
	}
	return v, true
}

// ReadsClock reports whether a result can depend on when work was done.
func (p *Predicate) ReadsClock() bool {
	return slices.ContainsFunc([]*expression{p.success, p.defect}, func(x *expression) bool {
		return x != nil && (x.readsTimes || x.readsAny("started", "ended", "elapsed", "response_time_ms"))
	})
}

// ReadsContent reports whether successCriteria names the subject's own payloads or its source.
func (p *Predicate) ReadsContent() bool {
	return p.success.readsAny("input", "output", "meta", "source", varSubAgents)
}

func (x *expression) readsAny(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return x.reads[name] })
}

func (x *expression) readsOnlyTheRun() bool {
	for name := range x.reads {
		if name != "elapsed" && name != "facts" {
			return false
		}
	}
	return true
}
