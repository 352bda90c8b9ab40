package predicate

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/surety/surety/internal/evidence"
)

// maxOverLimit bounds the time that one run can take: judging stops once this many of its
// subjects have hit the cost limit.
const maxOverLimit = 8

// Result is the outcome for a run or for one entry.
type Result int

// The results.
const (
	Pass      Result = iota
	Fail             // the promise was broken
	Unknown          // a field, fact or payload is missing
	Undecided        // questions remain, or the cost limit was hit: a seat abstains
)

func (r Result) String() string {
	return [...]string{Pass: "pass", Fail: "fail", Unknown: "unknown", Undecided: "undecided"}[r]
}

// Finding is what Judge makes of a run.
type Finding struct {
	Result            Result
	Subject           *evidence.Step // the first failing subject, or for Unknown the first unknown one
	Reason            string         // plain words, for Unknown and Undecided
	Subjects, Failing int
	Excused           int // subjects that failed, and are not held to it

	// Questions are those whose answers could still change Result or Subject, distinct and in
	// log order. Answers can raise more: judge again until there are none.
	Questions []Question
}

// Judge evaluates the predicate on each subject of a run, with the jury's answers so far.
func (p *Predicate) Judge(run *evidence.Run, scores Scores) Finding {
	return p.JudgeExcusing(run, scores, nil)
}

// Excuse is asked about each subject that fails, and its Result takes the failure's place.
type Excuse func(subject *evidence.Step) Finding

// JudgeExcusing is Judge with an excuse, which may be nil.
func (p *Predicate) JudgeExcusing(run *evidence.Run, scores Scores, excuse Excuse) Finding {
	var (
		finding    Finding
		unknown    *evidence.Step
		whyUnknown error
		overLimit  int
		listed     = map[Question]bool{}
		reader     = p.newReader(scores)
	)
	for _, step := range p.Candidates(run) {
		v, isSubject := p.judgeEntry(reader.entry(step))
		if !isSubject {
			continue
		}
		finding.Subjects++
		if v.result == Fail && excuse != nil {
			plea := excuse(step)
			if v = (verdict{plea.Result, errors.New(plea.Reason), plea.Questions}); v.result == Pass {
				finding.Excused++
			}
		}
		switch {
		case v.result == Fail:
			finding.Failing++
			finding.Subject = cmp.Or(finding.Subject, step)
		case v.result == Unknown && unknown == nil:
			unknown, whyUnknown = step, v.cause
		case v.result == Undecided && len(v.questions) == 0:
			overLimit++
		}
		for _, question := range v.questions {
			if finding.Failing == 0 && !listed[question] {
				listed[question] = true
				finding.Questions = append(finding.Questions, question)
			}
		}
		if overLimit == maxOverLimit {
			break
		}
	}

	switch {
	case finding.Failing > 0:
		finding.Result = Fail
	case unknown != nil:
		finding.Result, finding.Subject, finding.Reason = Unknown, unknown, whyUnknown.Error()
	case len(finding.Questions) > 0:
		finding.Result, finding.Reason = Undecided, "a model has yet to score the output"
	case overLimit > 0:
		finding.Result, finding.Reason = Undecided, fmt.Sprintf("the expression went over its cost limit of %d", costLimit)
	}
	return finding
}

func (p *Predicate) judgeEntry(e *entry) (v verdict, isSubject bool) {
	// Before the guard, or withholding what the guard reads would excuse the entry.
	if withheld := e.ancestry().withheld; withheld != nil {
		return verdict{result: Unknown, cause: errWithheld(withheld)}, true
	}
	if p.when != nil {
		if guard := p.when.eval(e); guard.result != Pass {
			return guard, guard.result != Fail
		}
	}
	return p.success.eval(e), true
}

// Candidates returns the entries that are subjects if the guard holds, in log order.
func (p *Predicate) Candidates(run *evidence.Run) []*evidence.Step {
	var deliveries []*evidence.Step
	for _, step := range run.Steps {
		if slices.Contains(p.delivering, step.Role) {
			deliveries = append(deliveries, step)
		}
	}
	if p.appliesTo == "" {
		return deliveries
	}
	// One walk from an imaginary consumer of every delivery visits shared ancestors once.
	recipient := &evidence.Step{Consumes: deliveries}
	return slices.DeleteFunc(recipient.Lineage(), func(step *evidence.Step) bool { return step.Role != p.appliesTo })
}
