package server

import (
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/access"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/lineage"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/store"
	"github.com/surety/surety/internal/times"
)

type entriesInput struct {
	From    int64       `query:"from" minimum:"0" doc:"The first index."`
	To      int64       `query:"to" minimum:"1" doc:"Stop before this index."`
	Run     string      `query:"run"`
	Role    string      `query:"role"`
	Kind    string      `query:"kind" enum:"work,fact,close,grant,revoke,gate,sample,trust,seal,dispute,ruling,handoff,trigger,condition"`
	Since   anyTime     `query:"since" doc:"The entry ended at this time or later. With no zone it is in UTC."`
	Until   anyTime     `query:"until" doc:"The entry ended before this time."`
	ID      common.Hash `query:"id"`
	Content common.Hash `query:"content" doc:"The hash of one of the entry's payloads."`
	Limit   int         `query:"limit" minimum:"1" maximum:"1000"`
}

// anyTime is a time in any spelling that has one meaning.
type anyTime struct{ at time.Time }

func (t *anyTime) UnmarshalText(text []byte) (err error) {
	t.at, err = times.Parse(string(text))
	return err
}

func (r reads) entries(ctx context.Context, caller access.Caller, in *entriesInput) (evidence.Page, error) {
	if err := CheckKeyLives(ctx, r.logs, caller); err != nil {
		return evidence.Page{}, err
	}
	page, err := r.logs.Entries(ctx, caller.Channel.Pact, evidence.Query{
		From: in.From, To: in.To, Run: in.Run, Role: in.Role, Kind: evidence.Kind(in.Kind),
		Since: in.Since.at, Until: in.Until.at, ID: in.ID, Content: in.Content, Limit: in.Limit,
	})
	if err != nil {
		return page, err
	}
	erased, err := r.logs.ErasedAt(ctx, caller.Channel.Pact)
	clearance := caller.Clearance()
	for i, entry := range page.Entries {
		page.Entries[i] = entry.For(clearance, !erased.IsZero())
	}
	return page, err
}

type lineageInput struct {
	ID        common.Hash `query:"id" required:"true"`
	Direction string      `query:"direction" enum:"ancestors,descendants" default:"ancestors"`
}

func (r reads) lineage(ctx context.Context, caller access.Caller, in *lineageInput) (out wire.Lineage, err error) {
	if err := CheckKeyLives(ctx, r.logs, caller); err != nil {
		return out, err
	}
	walk := r.logs.Ancestors
	if lineage.Direction(in.Direction) == lineage.Descendants {
		walk = r.logs.Descendants
	}
	out.Entries, out.More, err = walk(ctx, caller.Channel.Pact, in.ID)
	return out, err
}

// CheckKeyLives keeps logging keys out of a sealed log, in which a stolen one cannot be revoked. Each
// route that gives payloads calls it.
func CheckKeyLives(ctx context.Context, logs *store.Store, caller access.Caller) error {
	if caller.Address == caller.Reader {
		return nil
	}
	sealed, err := logs.Sealed(ctx, caller.Channel.Pact)
	if sealed {
		return fmt.Errorf("%w, so a logging key can no longer read it: sign in as its owner", evidence.ErrSealed)
	}
	return err
}
