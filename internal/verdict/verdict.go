// Package verdict decides a case from its record. It does no I/O and reads no clock, so seats that
// have the same record and the same answers from their models reach the same ruling.
package verdict

import (
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/predicate"
	"github.com/surety/surety/jury"
)

const excerptRunes = 160

const (
	missingLog             = "the anchored log could not be had from the host, a mirror or a seat"
	missingLogCostsNoAgent = "the anchored log could not be had, which costs no agent"
)

// Verdict is a ruling with its grounds or, if its outcome is none, the reason why there is no ruling.
type Verdict struct {
	Outcome bindings.Outcome `json:"outcome"`
	Weights []fault.Weight   `json:"-"` // in an upheld clawback
	Reason  string           `json:"reason"`
	Cited   []Citation       `json:"cited,omitempty"`

	// LacksEvidence reports that a claim was decided by what is missing, and not by a failing entry.
	LacksEvidence bool `json:"lacksEvidence,omitzero"`

	// Questions are what a model must answer before there can be a ruling. With no outcome and no
	// questions, a seat abstains.
	Questions []jury.Question `json:"-"`
}

// Citation is an entry on which a verdict rests.
type Citation struct {
	As      string      `json:"as"` // its part in the verdict, such as "failing" or "origin"
	ID      common.Hash `json:"id"`
	Index   int64       `json:"index"`
	Role    string      `json:"role"`
	Excerpt string      `json:"excerpt"` // the start of its output
}

// Answers are a model's, by the Key of each question that Decide returned.
type Answers map[string]jury.Answer

// Decide rules on a case. If it returns questions, add their answers and call it again.
func Decide(r Record, answers Answers) Verdict {
	return decide(r, answers, false)
}

// DecidePassingOver is Decide for a seat whose model cannot answer the questions that Decide returned. A clawback
// then rests on the first subject that is known to fail, though an earlier one might have failed too.
func DecidePassingOver(r Record, answers Answers) Verdict {
	return decide(r, answers, true)
}

func decide(r Record, answers Answers, passOver bool) Verdict {
	switch h, found := newHearing(r, answers); {
	case !found:
		return abstain("the bundle has no predicate %q", r.Predicate)
	case h.promise.Measurement.IsPercentile():
		return h.percentile()
	case r.Incident == pact.PeriodID(r.Bundle.ID(), r.IncidentTime):
		return reject("%s is measured run by run, and the filing names a period", r.Predicate)
	case r.Kind == bindings.KindClawback:
		return h.clawback(passOver)
	default:
		return h.claim()
	}
}

func newHearing(r Record, answers Answers) (h hearing, found bool) {
	predicates := r.Bundle.Predicates()
	index := slices.IndexFunc(predicates, func(p pact.Predicate) bool { return p.ID == r.Predicate })
	if index < 0 {
		return hearing{}, false
	}
	return hearing{Record: r, promise: predicates[index], compiled: r.Bundle.Compiled(index), answers: answers}, true
}

type hearing struct {
	Record
	promise  pact.Predicate
	compiled *predicate.Predicate // nil for a built-in predicate
	answers  Answers
}

// misfiled tests that the case names a run of the record by its first entry and its true time.
// That is what keeps one breach from being paid twice.
func (h hearing) misfiled() (Verdict, bool) {
	switch {
	case h.Run == nil:
		return reject("no run in the record begins with that entry"), true
	case h.Run.Began.Unix() != h.IncidentTime.Unix():
		return reject("the run began at %s, not at the time that was filed", h.Run.Began.UTC().Format(time.RFC3339)), true
	}
	return Verdict{}, false
}

func uphold(format string, args ...any) Verdict {
	return Verdict{Outcome: bindings.OutcomeUpheld, Reason: fmt.Sprintf(format, args...)}
}

func reject(format string, args ...any) Verdict {
	return Verdict{Outcome: bindings.OutcomeRejected, Reason: fmt.Sprintf(format, args...)}
}

func abstain(format string, args ...any) Verdict {
	return Verdict{Reason: fmt.Sprintf(format, args...)}
}

func ask(questions ...jury.Question) Verdict {
	return Verdict{Reason: "it needs a model", Questions: questions}
}

func (v Verdict) citing(as string, step *evidence.Step) Verdict {
	if step == nil {
		return v
	}
	excerpt := []rune(predicate.Text(step.Output))
	if len(excerpt) > excerptRunes {
		excerpt = append(excerpt[:excerptRunes-1], '…')
	}
	v.Cited = append(v.Cited, Citation{As: as, ID: step.ID, Index: step.Index, Role: step.Role, Excerpt: string(excerpt)})
	return v
}
