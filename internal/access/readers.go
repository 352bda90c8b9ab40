package access

import (
	"context"
	"fmt"
	"slices"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/server/wire"
)

// Grants finds the tenures for which a logging key is granted and not revoked.
type Grants func(ctx context.Context, pact common.Hash, key common.Address) ([]evidence.Grantee, error)

// Honour has Members let in logging keys. It is for a host alone, since a mirror learns of a
// revocation late, or never. Call it before serving.
func (g *Guard) Honour(grants Grants) { g.grants = grants }

// Readers opens the operation to the pact's parties, seats and observers.
func (g *Guard) Readers(op huma.Operation) huma.Operation {
	return withCheck(g.SignedIn(op), "readers", func(_ huma.Context, caller *Caller) error {
		if !slices.Contains(caller.Channel.Readers, caller.Address) {
			return notReader(caller.Address)
		}
		caller.Reader = caller.Address
		return nil
	})
}

// Members opens the operation to the readers, to their logging keys, and to the log's own host,
// which may have to recover it from a mirror.
func (g *Guard) Members(op huma.Operation) huma.Operation {
	return withCheck(g.SignedIn(op), "members", func(ctx huma.Context, caller *Caller) error {
		return g.admitMember(ctx.Context(), caller)
	})
}

// admitMember never takes a reader for a logging key, since any owner can grant any address.
func (g *Guard) admitMember(ctx context.Context, caller *Caller) error {
	if caller.Address == caller.Channel.HostKey || slices.Contains(caller.Channel.Readers, caller.Address) {
		caller.Reader = caller.Address
		return nil
	}
	if g.grants == nil {
		return notReader(caller.Address)
	}
	grants, err := g.grants(ctx, caller.Channel.Pact, caller.Address)
	if err != nil {
		return err
	}
	if caller.Tenures = caller.Channel.ReadingTenures(grants); len(caller.Tenures) == 0 {
		return notReader(caller.Address)
	}
	caller.Reader = caller.Tenures[0].Owner
	return nil
}

func notReader(address common.Address) error {
	return fmt.Errorf("%w: %s is not one of its parties, seats or auditors", wire.ErrNotReader, address)
}
