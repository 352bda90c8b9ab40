package juror

import (
	"context"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/verdict"
)

// trust reads the trust records that can bear on the incident.
func (b Basis) trust(ctx context.Context, mirror *store.Store) (t verdict.Trust, err error) {
	if len(rating.Qualifications(b.Bundle)) == 0 {
		return t, nil
	}
	t.Agents = map[uint16]bindings.BondRef{}
	for _, pledge := range b.Pledges {
		t.Agents[pledge.Tenure] = pledge.Ref()
	}
	t.Notes, err = mirror.TrustNotes(ctx, b.Filing.Pact, b.Filing.IncidentTime.Add(-rating.Lookback(b.Bundle)), b.Anchor().Size)
	return t, err
}
