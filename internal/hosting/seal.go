package hosting

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/seal"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/store"
)

// CheckSeal reports whether a copy of a log is sealed and, with seal.ErrEarly, that it was too soon.
func CheckSeal(ctx context.Context, logs *store.Store, client *chain.Client, pacts *shelf.Shelf, id common.Hash) (sealed bool, err error) {
	entry, sealed, err := logs.Seal(ctx, id)
	if !sealed {
		return false, err
	}
	return true, CheckSealTimely(ctx, client, pacts, entry)
}

// CheckSealTimely goes by the latest block, since the host's node may call more final than ours does.
func CheckSealTimely(ctx context.Context, client *chain.Client, pacts *shelf.Shelf, entry evidence.Logged) error {
	view, err := client.Now(ctx)
	if err != nil {
		return err
	}
	r, err := roster.Read(ctx, view, pacts, entry.Header.Pact)
	if err != nil {
		return err
	}
	anchors, err := view.AnchorHistory(ctx, r.Channel.Pact, r.Channel.HostKey)
	if err != nil {
		return err
	}
	return seal.CheckTimely(r, entry, anchors, view.Block.Time)
}
