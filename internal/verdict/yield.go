package verdict

import (
	"slices"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
)

// maxDisputesCited keeps an agent from filling a report with its disputes.
const maxDisputesCited = 3

func (h hearing) index() int {
	return slices.IndexFunc(h.Bundle.Declared, func(p pact.Predicate) bool { return p.ID == h.promise.ID })
}

// inTime bars a note that the operator could have added after seeing the claim. The deadline is the
// subject's, since the host dates its own notes.
func (h hearing) inTime(note, subject *evidence.Step) bool {
	at, anchored := h.anchoredAt(note)
	return anchored && (!at.After(h.FiledAt) || !at.After(h.anchorDeadline(subject)))
}

func yielded(finding judgement) Verdict {
	return reject("it yielded to another predicate, as the log shows, for %d of %d checked, and none other failed", finding.Excused, finding.Subjects)
}

// withheldNote returns a decision or a ruling that came before a delivery, and that the host did not serve.
// Hiding one makes a failure unknown, which must cost the operator no less than the failure. A later one
// excuses nothing here, and may be the next run's too.
func (h hearing) withheldNote() *evidence.Step {
	work := h.deliveredWork()
	i := slices.IndexFunc(h.Run.Notes, func(note evidence.Note) bool {
		return note.Withheld && gate.Excuses(note.Kind) && len(work) > 0 && note.Index <= work[len(work)-1].Index
	})
	if i < 0 {
		return nil
	}
	return h.Run.Notes[i].Step
}

// citingDisputes shows who held up a run that failed on time.
func (h hearing) citingDisputes(v Verdict, subject *evidence.Step) Verdict {
	if h.Run == nil || !h.compiled.ReadsClock() { // a period's hearing has no one run
		return v
	}
	cited := 0
	for _, note := range h.Run.Notes {
		if note.Kind == evidence.KindDispute && note.Index < subject.Index && cited < maxDisputesCited {
			v, cited = v.citing("dispute", note.Step), cited+1
		}
	}
	return v
}
