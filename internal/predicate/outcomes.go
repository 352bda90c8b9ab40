package predicate

import (
	"iter"

	"github.com/surety/surety/internal/evidence"
)

// Outcome is what a predicate makes of one subject.
type Outcome struct {
	Subject   *evidence.Step
	Result    Result
	Questions []Question // of Undecided; none when the cost limit was hit
}

// Outcomes yields each of a run's subjects in log order, and stops where Judge does.
func (p *Predicate) Outcomes(run *evidence.Run, scores Scores) iter.Seq[Outcome] {
	return func(yield func(Outcome) bool) {
		reader, overLimit := p.newReader(scores), 0
		for _, step := range p.Candidates(run) {
			v, isSubject := p.judgeEntry(reader.entry(step))
			if !isSubject {
				continue
			}
			if v.result == Undecided && len(v.questions) == 0 {
				overLimit++
			}
			if !yield(Outcome{Subject: step, Result: v.result, Questions: v.questions}) || overLimit == maxOverLimit {
				return
			}
		}
	}
}
