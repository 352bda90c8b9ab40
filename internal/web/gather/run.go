package gather

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/internal/lineage"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/web/view"
)

// Run returns the page of the run that began with an entry, with one page of its entries (the URL's `page`).
func (s Source) Run(ctx context.Context, viewer common.Address, id, incident common.Hash, page int) (view.Run, error) {
	r, err := s.readNow(ctx, viewer, id)
	if err != nil {
		return view.Run{}, err
	}
	summary, run, err := r.run(ctx, incident)
	if err != nil {
		return view.Run{}, err
	}
	shown := view.Run{Pact: id, Incident: incident, Name: run.Name, PactName: r.Latest().Name, Began: run.Began}
	found, err := r.addResults(ctx, &shown, summary, run)
	if err != nil {
		return shown, err
	}

	shown.Lineage.Marks = found.marks
	for _, step := range evidence.LineageOf(run.Steps) {
		node := lineage.Node{ID: step.ID, Index: step.Index, Role: step.Role}
		for _, parent := range step.Consumes {
			node.Consumes = append(node.Consumes, parent.ID)
		}
		shown.Lineage.Nodes = append(shown.Lineage.Nodes, node)
	}
	if shown.Marked, err = r.entries(ctx, found, found.order); err != nil {
		return shown, err
	}

	offset := offsetOf(page, len(run.Steps))
	shown.Pager = pagerOf(offset, len(run.Steps), view.RunPath(id, incident)+"?page=%d#entries")
	var ids []common.Hash
	for _, step := range run.Steps[offset:shown.Pager.Last] {
		ids = append(ids, step.ID)
	}
	shown.Entries, err = r.entries(ctx, found, ids)
	return shown, err
}

func (r *reading) run(ctx context.Context, incident common.Hash) (evidence.RunSummary, *evidence.Run, error) {
	summary, found, err := r.Host.Store.RunSummary(ctx, r.id, incident)
	if err != nil {
		return summary, nil, err
	}
	if !found {
		return summary, nil, fmt.Errorf("run %s: %w", chain.Short(incident), ErrNotFound)
	}
	size, err := r.Host.Store.Size(ctx, r.id)
	if err != nil {
		return summary, nil, err
	}
	run, err := r.Host.Store.Run(ctx, r.id, incident, size)
	return summary, run, err
}

// addResults returns where each failure showed and began. The seats' word on that comes before the host's.
func (r *reading) addResults(ctx context.Context, page *view.Run, summary evidence.RunSummary, run *evidence.Run) (*findings, error) {
	results, err := r.results(ctx, summary)
	if err != nil {
		return nil, err
	}
	history, err := r.history(ctx)
	if err != nil {
		return nil, err
	}
	cases := casesOn(history, run.Incident)
	page.Results = r.resultRows(run.Began, results, cases)
	page.Result, _ = r.sumUp(results, cases)

	found, cited, seats := newFindings(), map[string]bool{}, r.seats()
	for _, h := range cases {
		cited[h.Predicate] = found.hear(seats.rounds(ctx, h))
	}
	for _, result := range results {
		if !cited[result.Predicate] {
			r.trace(found, run, result)
		}
	}
	return found, nil
}

// traceClaim marks what the host found on the run and the predicate of a claim.
func (r *reading) traceClaim(ctx context.Context, found *findings, h *chain.CaseHistory) error {
	summary, run, err := r.run(ctx, h.Incident)
	if errors.Is(err, ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	results, err := r.results(ctx, summary)
	for _, result := range results {
		if result.Predicate == h.Predicate {
			r.trace(found, run, result)
		}
	}
	return err
}

// trace marks a failure's origin, where code can tell it.
func (r *reading) trace(found *findings, run *evidence.Run, result evaluation.Result) {
	b, index := r.promise(result.Version, result.Predicate)
	at := slices.IndexFunc(run.Steps, func(s *evidence.Step) bool { return s.ID == result.Entry })
	if b == nil || at < 0 || !result.Outcome.Breaks() {
		return
	}
	if result.Outcome == evaluation.Unknown {
		found.mark(result.Entry, "incomplete")
		return
	}
	found.mark(result.Entry, asFailing)
	if b.Compiled(index) == nil {
		return
	}
	p := b.Predicates()[index]
	blame := fault.Allocate(fault.Case{
		Rule: p.Allocation, Capability: p.Capability, Roles: b.FaultRoles(), Subject: run.Steps[at], Predicate: b.Compiled(index),
		AgentOf: func(tenure uint16) string { return r.agentOf(tenure).ID().Hex() },
	})
	if blame.Origin != nil {
		found.mark(blame.Origin.ID, asOrigin)
	}
	if blame.Consumer != nil {
		found.mark(blame.Consumer.ID, "passed on")
	}
}

func (r *reading) agentOf(tenure uint16) bindings.BondRef {
	if int(tenure) >= len(r.State.Pledges) {
		return bindings.BondRef{}
	}
	return r.State.Pledges[tenure].Ref()
}

// promise returns a version's bundle and a predicate's place in it, or nil if the host lacks either.
func (r *reading) promise(version uint8, id string) (*pact.Bundle, int) {
	if b, found := r.Version(version); found {
		if index := slices.IndexFunc(b.Predicates(), func(p pact.Predicate) bool { return p.ID == id }); index >= 0 {
			return b, index
		}
	}
	return nil, 0
}
