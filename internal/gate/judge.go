package gate

import (
	"fmt"
	"slices"
	"sync"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/predicate"
)

// Timely reports whether a note was anchored soon enough to excuse a subject.
type Timely func(note, subject *evidence.Step) bool

// Judge judges a run by the declared predicate at an index, and hears what the run's notes say for each
// subject that fails. Seats, and all who foresee their rulings, share it. Such a subject is
//
//   - Excused if the predicate yielded for it;
//   - Undecided if that rests on Questions about the two drafts of a conflict;
//   - Unknown if it rests on a note that is withheld or not timely, which is the operator's doing and
//     must cost no agent.
//
// A nil timely takes every note as in time.
func Judge(bundle *pact.Bundle, index int, run *evidence.Run, scores predicate.Scores, timely Timely) predicate.Finding {
	return bundle.Compiled(index).JudgeExcusing(run, scores, Excuse(bundle, bundle.Declared[index].ID, run.Notes, scores, timely))
}

// Excuse is what Judge asks about each subject that fails. It gives Pass for one that is excused.
func Excuse(bundle *pact.Bundle, id string, notes []evidence.Note, scores predicate.Scores, timely Timely) predicate.Excuse {
	// Most runs pass, and their notes need no reading.
	hear := sync.OnceValue(func() *plea {
		rules := RulesOf(bundle)
		low, ok := rules.perDraft(id)
		if !ok || !rules.canYield(low) {
			return &plea{}
		}
		return newPlea(rules, low, readHistory(notes), scores, timely)
	})
	return func(subject *evidence.Step) predicate.Finding { return hear().excuse(subject) }
}

// plea holds a predicate's waivers, as far as the drafts bear them out.
type plea struct {
	low      rule
	timely   Timely
	withheld []evidence.Note

	proven    waiverIndex
	open      waiverIndex // they wait for a model
	questions map[*evidence.Step][]predicate.Question
}

func newPlea(rules *Rules, low rule, h *history, scores predicate.Scores, timely Timely) *plea {
	p := &plea{low: low, timely: timely, withheld: h.withheld, questions: map[*evidence.Step][]predicate.Question{}}
	for _, w := range rules.waivers(low, h) {
		switch holds, questions := rederive(low, w, scores); {
		case len(questions) > 0:
			p.open.add(w)
			p.questions[w.note] = questions
		case holds:
			p.proven.add(w)
		}
	}
	return p
}

// rederive tests that each of a gate's two drafts keeps one predicate and breaks the other.
func rederive(low rule, w waiver, scores predicate.Scores) (holds bool, open []predicate.Question) {
	if w.ruled {
		return true, nil
	}
	for _, test := range []struct {
		rule  rule
		draft *evidence.Step
		want  predicate.Result
	}{
		{low, w.kept, predicate.Pass}, {w.to, w.kept, predicate.Fail},
		{low, w.allowed, predicate.Fail}, {w.to, w.allowed, predicate.Pass},
	} {
		finding := test.rule.compiled.JudgeDraft(&predicate.Draft{Step: test.draft, Scores: scores})
		if len(finding.Questions) == 0 && (finding.Subjects == 0 || finding.Result != test.want) {
			return false, nil
		}
		open = append(open, finding.Questions...)
	}
	return len(open) == 0, open
}

// refuted reports whether the drafts belie a waiver, whatever a model might say of them.
func refuted(low rule, w waiver) bool {
	holds, open := rederive(low, w, nil)
	return !holds && len(open) == 0
}

func (p *plea) excuse(subject *evidence.Step) predicate.Finding {
	proven := p.proven.about(subject)
	inTime := slices.DeleteFunc(slices.Clone(proven), func(w waiver) bool { return p.timely != nil && !p.timely(w.note, subject) })
	if excusing(p.low, inTime, subject) != nil {
		return predicate.Finding{Result: predicate.Pass}
	}
	if late := excusing(p.low, proven, subject); late != nil {
		return unknown("the note that would excuse entry %d was anchored late, and after the filing", subject.Index)
	}
	var questions []predicate.Question
	for _, w := range excusing(p.low, slices.Concat(proven, p.open.about(subject)), subject) {
		questions = append(questions, p.questions[w.note]...)
	}
	if len(questions) > 0 {
		return predicate.Finding{Result: predicate.Undecided, Questions: questions}
	}
	if note := p.withheldBefore(subject); note != nil {
		return unknown("note %d might excuse entry %d, and was logged but is not available", note.Index, subject.Index)
	}
	return predicate.Finding{Result: predicate.Fail}
}

func (p *plea) withheldBefore(subject *evidence.Step) *evidence.Step {
	if len(p.withheld) == 0 {
		return nil
	}
	lineage := subject.Lineage()
	for _, note := range p.withheld {
		if slices.ContainsFunc(lineage, func(step *evidence.Step) bool {
			// A note that the host left out has the place that its receipt gave it, which a step may have too.
			return note.Index <= step.Index && (note.Kind == evidence.KindRuling || note.Role == step.Role)
		}) {
			return note.Step
		}
	}
	return nil
}

func unknown(format string, args ...any) predicate.Finding {
	return predicate.Finding{Result: predicate.Unknown, Reason: fmt.Sprintf(format, args...)}
}
