package gate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/predicate"
)

// Check is all that a decision rests on.
type Check struct {
	Stage pact.Stage
	Draft *evidence.Step // linked to its lineage and facts, with the Index evidence.Unlogged
	At    time.Time

	// Refusal, if not empty, is why the draft's run may not begin.
	Refusal string
	// Notes are the run's, in log order. Its halts, their rulings and the drafts that they cite are
	// enough, unless the decision Fails.
	Notes []evidence.Note

	Scores predicate.Scores
	// Unanswered says why Scores lacks an answer.
	Unanswered string
}

// CheckStage reports why the text names no stage.
func CheckStage(stage pact.Stage) error {
	if stage != pact.Preflight && stage != pact.Midflight && stage != pact.Posthoc {
		return fmt.Errorf("%w: the stage is preflight, midflight or posthoc, not %.40q", evidence.ErrMalformed, stage)
	}
	return nil
}

// Decide judges a draft by the predicates of its stage. The decision stands as it is, but answers to
// the questions could change it: add them to the scores, and decide again.
func (r *Rules) Decide(c Check) (d Decision, questions []predicate.Question) {
	d = Decision{Format: Format, Stage: c.Stage, At: c.At.UTC(), Results: []Standing{}}
	draft := &predicate.Draft{Step: c.Draft, Scores: c.Scores}
	for _, x := range r.rules {
		if slices.Contains(x.EvaluateAt, c.Stage) {
			standing, open := c.standing(x, draft)
			d.Results, questions = append(d.Results, standing), append(questions, open...)
		}
	}

	h := readHistory(c.Notes)
	switch stop, open := Stopped(h.stoppages), Open(h.stoppages); {
	case stop != nil:
		d.Action, d.Reason = Deny, fmt.Sprintf("the arbiter stopped the run: %.200q", stop.Reason)
	case len(open) > 0:
		d.Action, d.HaltedBy, d.Reason = Halt, open[0].ID, haltReason(open[0])
		if conflict := open[0].Conflict; conflict != nil {
			d.Predicate = conflict.Fails
		}
	case c.Refusal != "":
		d.Action, d.Reason = Deny, c.Refusal
	default:
		weighing{r, c, h}.settle(&d)
		return d, questions
	}
	return d, nil
}

func (c Check) standing(x rule, draft *predicate.Draft) (Standing, []predicate.Question) {
	s := Standing{Predicate: x.ID, Domain: x.Domain, AnsweredBy: x.AnsweredBy, Regulator: x.Regulator.Address}
	if x.Measurement.IsPercentile() {
		s.Outcome, s.Reason = NotJudged, "it is measured over many runs"
		return s, nil
	}
	finding := x.compiled.JudgeDraft(draft)
	switch {
	case finding.Subjects == 0:
		s.Outcome = NotSubject
	case finding.Result == predicate.Pass:
		s.Outcome = Passed
	case finding.Result == predicate.Fail:
		s.Outcome, s.Reason = Failed, "the draft breaks "+x.promise()
	case len(finding.Questions) > 0:
		s.Outcome, s.Reason = NotJudged, cmp.Or(c.Unanswered, "it needs a model")
	default:
		s.Outcome, s.Reason = Unknown, fmt.Sprintf("%s is unknown: %s", x.ID, finding.Reason)
	}
	return s, finding.Questions
}

func haltReason(s Stoppage) string {
	return "the run is halted until the arbiter rules: " + s.Grounds()
}

func (d Decision) allowReason() string {
	parts := []string{fmt.Sprintf("%d of %d passed", d.count(Passed), len(d.Results)-d.count(NotSubject))}
	if len(d.Results) == d.count(NotSubject) {
		parts = []string{fmt.Sprintf("no predicate applies to this draft at %s", d.Stage)}
	}
	for _, result := range d.Results {
		switch result.Outcome {
		case Yielded:
			parts = append(parts, result.Reason)
		case NotJudged:
			parts = append(parts, fmt.Sprintf("%s was not judged, since %s", result.Predicate, result.Reason))
		default:
		}
	}
	return strings.Join(parts, "; ")
}
