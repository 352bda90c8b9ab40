package hosting

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/store"
)

// Recovery says how far a log was recovered.
type Recovery struct {
	Pact     common.Hash `json:"pact"`
	Had      int64       `json:"had"`
	Anchored int64       `json:"anchored"`
	Size     int64       `json:"size"`

	Broken []evidence.Receipt `json:"broken,omitempty"` // those that the log does not honour
}

// Recover brings a held log up to its last anchor from the pact's mirrors and seats, and then on
// through the receipts. It releases nothing. If it cannot reach the anchor, that is an error.
func Recover(ctx context.Context, logs *store.Store, view chain.View, r roster.Roster, key *keys.Key, kept []evidence.Receipted) (Recovery, error) {
	r.Channel.HostKey = key.Address()
	done := Recovery{Pact: r.Channel.Pact}
	anchor, err := view.LastAnchor(ctx, done.Pact, key.Address())
	if err != nil {
		return done, err
	}
	done.Anchored = anchor.Size
	if done.Had, err = logs.Size(ctx, done.Pact); err != nil {
		return done, err
	}
	trouble := fetch(ctx, logs, r, key, anchor)
	// Receipts may reach an anchor that no mirror has.
	if done.Broken, err = logs.Reinstate(ctx, r.Channel, kept); err != nil {
		return done, err
	}
	if done.Size, err = logs.Size(ctx, done.Pact); err != nil || anchor.Size == 0 {
		return done, err
	}
	switch own, err := logs.HeadAt(ctx, done.Pact, anchor.Size); {
	case errors.Is(err, evidence.ErrBeyondLog):
		return done, fmt.Errorf("no mirror or seat gave all %d anchored entries: %w", anchor.Size, trouble)
	case err == nil && own.Root != anchor.Root:
		return done, errors.New("the log has forked from the anchored one: restore an earlier backup into a new database")
	default:
		return done, err
	}
}

// fetch returns why the log may still fall short of the anchor. Unlike a seat, a host never
// discards its own entries for another's.
func fetch(ctx context.Context, logs *store.Store, r roster.Roster, key *keys.Key, anchor chain.Anchor) error {
	if own, err := logs.HeadAt(ctx, r.Channel.Pact, anchor.Size); err == nil && own.Root != anchor.Root {
		return nil
	}
	servers, err := panel.Of(r, key.Sign)
	if err != nil {
		return err
	}
	held, err := servers.Mirror(ctx, logs, anchor)
	return cmp.Or(err, held.Trouble, errors.New("the pact names none"))
}
