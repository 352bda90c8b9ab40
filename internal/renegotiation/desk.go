package renegotiation

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/store"
)

// Desk keeps a host's proposals. Several processes may share its database.
type Desk struct {
	Store *store.Store
	Shelf *shelf.Shelf
	Now   func() time.Time
}

// Proposals returns those of the last 30 days and those that came into force, oldest first.
func (d Desk) Proposals(ctx context.Context, r roster.Roster) ([]Proposal, error) {
	records, err := d.docket(ctx, r)
	proposals := make([]Proposal, len(records))
	for i, record := range records {
		proposals[i] = record.Proposal
	}
	return proposals, err
}

// Bundle returns one of a pact's bundles, whether it is in force or only proposed.
func (d Desk) Bundle(ctx context.Context, r roster.Roster, hash common.Hash) (*pact.Bundle, error) {
	if i := slices.IndexFunc(r.Bundles, func(b *pact.Bundle) bool { return b.Hash() == hash }); i >= 0 {
		return r.Bundles[i], nil
	}
	data, err := d.Store.ProposedBundle(ctx, r.Channel.Pact, hash)
	if errors.Is(err, store.ErrNoValue) {
		return nil, fmt.Errorf("%w: the host has no bundle %s", wire.ErrNotFound, hash)
	} else if err != nil {
		return nil, err
	}
	return pact.ParseBundle("proposal "+hash.Hex(), data)
}

// Adopt shelves the proposed bundles that have come into force, and reports whether there were any.
func (d Desk) Adopt(ctx context.Context, r roster.Roster) (adopted bool, err error) {
	if r.State == nil {
		return false, nil
	}
	for _, version := range r.State.Versions {
		if _, shelved := r.Version(version.Version); shelved {
			continue
		}
		bundle, err := d.Bundle(ctx, r, version.Document)
		if errors.Is(err, wire.ErrNotFound) {
			continue // it went by file, and waits for `surety pact add`
		}
		if err == nil {
			err = d.Shelf.Put(bundle)
		}
		if err != nil {
			return adopted, err
		}
		adopted = true
	}
	return adopted, nil
}

// Tidy forgets the proposals that are past their life. One that came into force stays, for any
// process that has yet to adopt its bundle, until the pact is finished.
func (d Desk) Tidy(ctx context.Context, r roster.Roster) error {
	records, err := d.docket(ctx, r)
	for _, record := range records {
		if r.State.Finished() || record.State != InForce && d.Now().After(record.Lapses.Add(finalWithin)) {
			err = errors.Join(err, d.Store.ForgetProposal(ctx, r.State.ID, record.ID))
		}
	}
	return err
}

// finalWithin leaves time to see that a proposal came into force in its last minutes.
const finalWithin = 24 * time.Hour

func (d Desk) docket(ctx context.Context, r roster.Roster) (docket, error) {
	if r.State == nil {
		return nil, nil
	}
	bodies, err := d.Store.Proposals(ctx, r.State.ID)
	if err != nil {
		return nil, err
	}
	return readDocket(bodies, r.State, d.Now())
}

// keep stores the record that decide returns, with the bundle if it is new and has one.
func (d Desk) keep(ctx context.Context, r roster.Roster, bundle []byte, decide func(docket) (record, error)) (Proposal, error) {
	var kept record
	err := d.Store.KeepProposal(ctx, r.State.ID, func(bodies [][]byte) (store.Proposal, error) {
		records, err := readDocket(bodies, r.State, d.Now())
		if err == nil {
			kept, err = decide(records)
		}
		if err != nil {
			return store.Proposal{}, err
		}
		kept.Format = Format
		kept.update(r.State, d.Now())
		body, err := json.Marshal(kept)
		return store.Proposal{ID: kept.ID, Body: body, Bundle: bundle}, err
	})
	return kept.Proposal, err
}

// refused marks an error as the request's fault.
func refused(cause error) error { return fmt.Errorf("%w: %w", wire.ErrProposal, cause) }

func refusedf(format string, args ...any) error { return refused(fmt.Errorf(format, args...)) }
