package gather

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/web/view"
)

// Agent returns an agent's page. A trust record and a bond are public.
func (s Source) Agent(ctx context.Context, _ common.Address, agent bindings.BondRef) (page view.Agent, err error) {
	at, err := s.Host.Chain.Now(ctx)
	if err != nil {
		return page, err
	}
	bond, err := at.Bond(ctx, agent.ID())
	if err != nil {
		return page, err
	}
	if page.Record, err = s.Host.Trust.Oracle.Record(ctx, rating.OfAgent(agent)); err != nil {
		return page, err
	}
	if bond.Owner == (common.Address{}) && len(page.Record.Basis.Pacts) == 0 {
		return view.Agent{}, fmt.Errorf("the agent: %w", ErrNotFound)
	}
	page.BondRow = view.BondRow{Bond: view.Bond{Owner: s.party(agent.Owner), Name: agent.Name}, Free: bond.Free, Pledged: bond.Pledged}
	page.Issuer = s.party(page.Record.Issuer)
	for _, d := range rating.Dimensions() {
		page.Dimensions = append(page.Dimensions, view.Dimension{Name: strings.ReplaceAll(string(d), "_", " "), Score: page.Record.Dimensions[d]})
	}
	changes, err := at.BondHistory(ctx, bond)
	page.Earlier = max(0, len(changes)-pageSize)
	for _, change := range slices.Backward(changes[page.Earlier:]) {
		badge := view.Badge{Text: change.Change.String(), Tone: view.Plain}
		if change.Change == bindings.BondSlashed {
			badge.Tone = view.Bad
		}
		page.Changes = append(page.Changes, view.BondChange{At: change.Time, Change: badge, Amount: change.Amount, Tx: transaction(at.ChainID, change.Tx)})
	}
	return page, err
}
