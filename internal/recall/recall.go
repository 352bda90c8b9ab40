// Package recall makes briefs in a party's own home. Terms, dates and cases come from its own bundles
// and node, so an evidence host that is down or dishonest cannot hide a case.
package recall

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/brief"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/home"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/shelf"
)

const hostTimeout = 20 * time.Second

// Pact is one pact in a home.
type Pact struct {
	Home  *home.Home
	ID    common.Hash
	State *chain.Pact // nil if no node answered
	Now   time.Time
	Owner common.Address // if not zero, only this account's tenures count
}

// Briefs returns one for each tenure that the home has a logging key for, and shelves any new terms.
// A brief that lacks the host's part says so, and tells trouble why.
func (p Pact) Briefs(ctx context.Context, trouble func(error)) ([]brief.Brief, error) {
	tenures, err := p.Home.KeyedTenures(p.ID)
	if err != nil || len(tenures) == 0 {
		return nil, err
	}
	bundles, err := p.Home.Shelf.Versions(p.ID)
	if err != nil {
		return nil, err
	}
	r := roster.Of(bundles, p.State)
	var briefs []brief.Brief
	for _, tenure := range tenures {
		if i := slices.IndexFunc(r.Channel.Writers, func(w evidence.Writer) bool { return w.Role == tenure.Role && w.Tenure == tenure.Tenure }); i >= 0 {
			tenure = r.Channel.Writers[i]
		} else if p.State != nil {
			continue
		}
		if p.Owner != (common.Address{}) && tenure.Owner != p.Owner {
			continue
		}
		sources := brief.Sources{State: p.State, For: tenure, Now: p.Now}
		hosts, err := p.askHost(ctx, &r, tenure)
		if sources.Bundle, sources.Progress = r.Latest(), hosts.Progress; err != nil {
			trouble(fmt.Errorf("the evidence host of pact %s: %w", chain.Short(p.ID), err))
			sources.Progress = brief.Progress{}
			sources.Gaps = []string{"The evidence host gave no brief, so facts, runs, halts, proposals and any expiry on a condition are left out."}
		} else if p.State == nil {
			briefs = append(briefs, hosts.Unchecked())
			continue
		}
		briefs = append(briefs, brief.Compose(sources))
	}
	return briefs, nil
}

func (p Pact) askHost(ctx context.Context, r *roster.Roster, tenure evidence.Writer) (brief.Brief, error) {
	ctx, cancel := context.WithTimeout(ctx, hostTimeout)
	defer cancel()
	key, err := p.Home.LoggingKey(p.ID, tenure)
	if err != nil {
		return brief.Brief{}, err
	}
	host, err := client.New(r.Latest().Evidence.URL, r.Channel, nil)
	if err != nil {
		return brief.Brief{}, err
	}
	writer := host.Writer(tenure, key)
	if *r, err = PickUp(ctx, p.Home.Shelf, *r, writer.Bundle); err != nil {
		return brief.Brief{}, err
	}
	return writer.Brief(ctx)
}

// PickUp fetches and shelves the versions that the chain has and the roster lacks, as far as the host
// has them. The chain gives each one's hash, which fetch must check.
func PickUp(
	ctx context.Context, pacts *shelf.Shelf, r roster.Roster, fetch func(context.Context, common.Hash) (*pact.Bundle, error),
) (roster.Roster, error) {
	if r.State == nil {
		return r, nil
	}
	for _, version := range r.State.Versions {
		if _, shelved := r.Version(version.Version); shelved {
			continue
		}
		bundle, err := fetch(ctx, version.Document)
		if errors.Is(err, wire.ErrNotFound) {
			continue
		}
		if err == nil {
			err = pacts.Put(bundle)
		}
		if err != nil {
			return r, err
		}
	}
	bundles, err := pacts.Versions(r.State.ID)
	if err != nil {
		return r, err
	}
	return roster.Of(bundles, r.State), nil
}
