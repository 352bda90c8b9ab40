package recall

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/renegotiation"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/shelf"
)

// Reviewed returns a proposal with the changes that its bundle makes, in place of the host's account of
// them: whoever reads those may go on to sign its id. With an error, it comes with no changes.
func Reviewed(
	ctx context.Context, pacts *shelf.Shelf, r roster.Roster, p renegotiation.Proposal, fetch func(context.Context, common.Hash) (*pact.Bundle, error),
) (renegotiation.Proposal, error) {
	if p.Diff = nil; !p.HasTerms() {
		return p, nil
	}
	bundle, err := fetch(ctx, p.ID)
	if err == nil {
		r, err = PickUp(ctx, pacts, r, fetch)
	}
	if err != nil {
		return p, err
	}
	before, ok := r.Version(bundle.Number() - 1)
	if !ok {
		return p, fmt.Errorf("the home lacks version %d, to compare it with: run `surety pact add BUNDLE`", bundle.Number()-1)
	}
	p.Version, p.Diff = bundle.Number(), bundle.Changes(before)
	return p, nil
}
