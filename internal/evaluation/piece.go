package evaluation

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/jury"
)

// judged is what a track's predicates make of one piece.
type judged struct {
	findings []finding
	open     map[common.Hash]jury.Question
}

// workOf reads a stored piece's entries again.
func (p *pass) workOf(ctx context.Context, piece store.Piece) ([]evidence.Logged, error) {
	id := p.roster.State.ID
	page, err := p.Store.Entries(ctx, id, evidence.Query{From: piece.From, To: piece.To, Run: piece.Run.Name, Kind: evidence.KindWork})
	if err != nil || len(page.Entries) == 0 {
		return nil, err
	}
	p.ancestry.Beside(page.Entries)
	runs, err := p.Store.RunsOfWork(ctx, id, page.Entries[0].Index, page.Entries[len(page.Entries)-1].Index+1)
	return slices.DeleteFunc(page.Entries, func(entry evidence.Logged) bool { return runs[entry.Index].Index != piece.Run.Index }), err
}

// judgePiece applies a track's predicates to some of a run's work. A run outside the cover has no findings.
func (p *pass) judgePiece(ctx context.Context, bundle *pact.Bundle, piece store.Piece, work []evidence.Logged) (judged, error) {
	t, state := track(piece.Track), p.roster.State
	var deliveries []common.Hash
	delivering := bundle.Scope().Delivering
	for _, entry := range work {
		if slices.Contains(delivering, entry.Header.Role) {
			deliveries = append(deliveries, entry.ID)
		}
	}
	if len(deliveries) == 0 || piece.Run.Began.Before(state.CoverStart) || !piece.Run.Began.Before(state.End) {
		return judged{}, nil
	}
	j, err := p.judgeDeliveries(ctx, bundle, piece, deliveries)
	if !errors.Is(err, store.ErrAncestryTooLarge) {
		return j, err
	}
	j = judged{}
	first := work[slices.IndexFunc(work, func(entry evidence.Logged) bool { return entry.ID == deliveries[0] })]
	for _, promise := range bundle.Predicates() {
		if t.has(promise) {
			j.findings = append(j.findings, finding{Finding: Finding{
				Predicate: promise.ID, Outcome: Unknown, Reason: err.Error(), Entry: first.ID, Index: first.Index,
				Subjects: int64(len(deliveries)), Failing: int64(len(deliveries)), Tenures: []uint16{first.Header.Tenure},
			}})
		}
	}
	return j, nil
}

// judgeDeliveries reads the notes only if something failed, and an answer only if it is asked for.
func (p *pass) judgeDeliveries(ctx context.Context, bundle *pact.Bundle, piece store.Piece, deliveries []common.Hash) (j judged, err error) {
	t := track(piece.Track)
	run := &evidence.Run{Name: piece.Run.Name, Incident: piece.Run.Incident, Began: piece.Run.Began}
	if run.Steps, err = p.ancestry.Link(ctx, deliveries); err != nil {
		return j, err
	}
	if err := p.seed(ctx, t, run.Steps); err != nil {
		return j, err
	}
	record := Record{Bundle: bundle, Run: run, Agents: p.agents, Anchors: p.anchors, Now: p.now, Answers: Answers{}}
	for notesRead := t == onDeadline; ; {
		j.findings, j.open = record.judge(t.has)
		known := len(record.Answers) + len(run.Notes)
		if !notesRead && slices.ContainsFunc(j.findings, func(f finding) bool { return f.Outcome == Fail }) {
			notesRead = true
			if run.Notes, err = p.ancestry.Excuses(ctx, piece.Run, run.Steps[len(run.Steps)-1].Index); err != nil {
				return j, err
			}
		}
		for question := range maps.Keys(j.open) {
			score, answered, err := p.Store.Answer(ctx, p.roster.State.ID, question)
			if err != nil {
				return j, err
			}
			if answered {
				record.Answers[question] = score
			}
		}
		if len(record.Answers)+len(run.Notes) == known {
			return j, nil
		}
	}
}

// seed reads what a track needs of the chain to judge some deliveries.
func (p *pass) seed(ctx context.Context, t track, deliveries []*evidence.Step) (err error) {
	if t == onArrival {
		return nil
	}
	if err := p.readChain(ctx); err != nil {
		return err
	}
	for _, step := range deliveries {
		// Another process, with a node that is further on, may have taken the cursor there.
		i := Covering(p.anchors, step.Index)
		if t == onDraw && (i == len(p.anchors) || !p.now.After(p.anchors[i].Time)) {
			return store.ErrOvertaken
		}
		if t == onDraw && p.anchors[i].Seed == (common.Hash{}) {
			if p.anchors[i].Seed, err = p.Chain.Seed(ctx, p.anchors[i].Time); err != nil {
				return err
			}
		}
	}
	return nil
}
