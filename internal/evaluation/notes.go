package evaluation

import (
	"context"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/store"
)

// readNotes returns the answers in a page from an index on. It marks at once the notes that might excuse
// a failure, since the work of the same page may need them.
func (p *pass) readNotes(ctx context.Context, page []evidence.Logged, from int64) (Answers, error) {
	answers := Answers{}
	var excuses []store.Excuse
	for _, entry := range page {
		h := entry.Header
		switch {
		case entry.Index < from:
		case h.Kind == evidence.KindSample:
			answers.Hear(entry.Payload(evidence.Value))
		case gate.Excuses(h.Kind):
			decision, _ := gate.ReadDecision(entry.Payload(evidence.Value))
			cited := decision.Cites()
			if len(cited) > 0 || h.Kind == evidence.KindRuling || entry.Withheld() {
				cited = append(cited, entry.ID)
			}
			for _, id := range cited {
				excuses = append(excuses, store.Excuse{Run: h.Run, ID: id})
			}
		}
	}
	if len(excuses) == 0 {
		return answers, nil
	}
	return answers, p.commit(ctx, store.EvaluationStep{Excuses: excuses})
}
