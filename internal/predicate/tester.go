package predicate

import "github.com/surety/surety/internal/evidence"

// Tester judges entries one at a time. It parses nothing twice, so it holds on to all that it has read.
// It is not safe for concurrent use.
type Tester struct {
	predicate *Predicate
	reader    *reader
}

// Tester returns one that reads the jury's answers from scores, as they stand at each test.
func (p *Predicate) Tester(scores Scores) Tester { return Tester{p, p.newReader(scores)} }

// Test judges one of a run's Candidates. It is no subject if the guard excuses it. The reason is for Unknown.
func (t Tester) Test(step *evidence.Step) (result Result, reason string, isSubject bool) {
	v, isSubject := t.predicate.judgeEntry(t.reader.entry(step))
	if v.cause != nil {
		reason = v.cause.Error()
	}
	return v.result, reason, isSubject
}

// Defect tests one entry, under the facts that it was written under. Fail means that the
// entry has the defect and Pass that it is clean. Without a defect expression it is Unknown.
func (t Tester) Defect(step *evidence.Step) Result {
	if t.predicate.defect == nil || step.Withheld {
		return Unknown
	}
	switch result := t.predicate.defect.eval(t.reader.entry(step)).result; result {
	case Pass:
		return Fail
	case Fail:
		return Pass
	default:
		return result
	}
}
