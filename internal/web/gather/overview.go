package gather

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/agenda"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/web/view"
)

// Overview returns the viewer's money, and the hosted pacts that it may read.
func (s Source) Overview(ctx context.Context, viewer common.Address) (page view.Overview, err error) {
	at, err := s.Host.Chain.Now(ctx)
	if err != nil {
		return page, err
	}
	bonds, err := at.BondsOf(ctx, viewer)
	if err != nil {
		return page, err
	}
	for _, bond := range bonds {
		page.Free, page.Pledged = page.Free+bond.Free, page.Pledged+bond.Pledged
		page.Bonds = append(page.Bonds, view.BondRow{Bond: view.Bond{Owner: s.party(viewer), Name: bond.Name}, Free: bond.Free, Pledged: bond.Pledged})
	}

	// One bad pact must not hide the others. The host's own rounds log the cause.
	hosted, err := s.hosted()
	if err != nil {
		page.Unread++
	}
	for _, id := range hosted {
		r, err := s.read(ctx, at, viewer, id)
		if err == nil {
			err = r.addTo(ctx, &page, viewer)
		}
		if err != nil && !errors.Is(err, ErrNotReader) && !errors.Is(err, ErrNotFound) {
			page.Unread++
		}
	}
	slices.SortStableFunc(page.Pacts, func(a, b view.PactRow) int { return cmp.Compare(a.Name.Text, b.Name.Text) })
	page.Due = inOrder(page.Due)
	return page, ctx.Err()
}

func (r *reading) addTo(ctx context.Context, page *view.Overview, viewer common.Address) error {
	score, _, err := r.score(ctx)
	if err != nil {
		return err
	}
	row := view.PactRow{Name: r.link(), Status: r.status(), Score: score}
	if r.State != nil {
		row.Parts, row.Pledged = r.State.PartsOf(viewer)
		row.InDispute = r.inDispute(r.State.Cases)
		own := slices.DeleteFunc(slices.Clone(r.State.Cases), func(c chain.Case) bool { return !r.State.HasStanding(c, viewer) })
		page.InDispute, page.OpenCases = page.InDispute+r.inDispute(own), page.OpenCases+len(own)

		name := func(ref bindings.BondRef) string { return r.bond(ref).String() }
		for _, item := range agenda.Of(r.State, r.at.Block.Time, agenda.Concerns(r.State, viewer), name) {
			event := view.Event{At: item.By, What: view.Link{Text: view.Capital(item.What)}, Note: r.link()}
			if item.Case != (common.Hash{}) {
				event.What.Href = view.CasePath(item.Case)
			}
			page.Due = append(page.Due, event)
		}
	} else if slices.Contains(r.Latest().Signers(), viewer) {
		row.Parts = []string{"signer"}
	}
	if len(row.Parts) == 0 {
		row.Parts = []string{"reader"}
	}
	page.Pacts = append(page.Pacts, row)
	return nil
}
