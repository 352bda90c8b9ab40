package server

import (
	"context"
	"fmt"

	"github.com/surety/surety/internal/access"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/server/wire"
)

func (h Host) writerState(ctx context.Context, caller access.Caller, in *struct{ Body wire.WriterQuery }) (out wire.WriterState, err error) {
	key, err := h.activeKey(ctx, caller, in.Body.Role, in.Body.Tenure)
	if err != nil {
		return out, err
	}
	// The number is read before the refs. If the key logs in between, the number is then stale
	// and the writer must ask again, so it cannot log one ref twice.
	out.NextSeq = key.LastSeq + 1
	if out.Facts, err = h.Store.Facts(ctx, caller.Channel.Pact); err != nil {
		return out, err
	}
	for _, ref := range in.Body.Refs {
		logged, found, err := h.Store.EntryByRef(ctx, caller.Channel.Pact, caller.Address, ref)
		if err != nil {
			return out, err
		}
		if !found {
			continue
		}
		receipt, err := caller.Channel.SignReceipt(logged.ID, logged.Index, h.Key)
		if err != nil {
			return out, err
		}
		out.Logged = append(out.Logged, evidence.Receipted{Entry: logged.Entry, Receipt: receipt})
	}
	return out, nil
}

type factInput struct {
	Role   string `query:"role" required:"true"`
	Tenure uint16 `query:"tenure" required:"true"`
	Name   string `query:"name" required:"true"`
}

func (h Host) fact(ctx context.Context, caller access.Caller, in *factInput) (evidence.Logged, error) {
	if _, err := h.activeKey(ctx, caller, in.Role, in.Tenure); err != nil {
		return evidence.Logged{}, err
	}
	if err := CheckKeyLives(ctx, h.Store, caller); err != nil {
		return evidence.Logged{}, err
	}
	facts, err := h.Store.Facts(ctx, caller.Channel.Pact)
	if err != nil {
		return evidence.Logged{}, err
	}
	id, ok := facts[in.Name]
	if !ok {
		return evidence.Logged{}, fmt.Errorf("%w: no fact %q is in force", evidence.ErrNoEntry, in.Name)
	}
	return h.Store.Entry(ctx, caller.Channel.Pact, id)
}

// activeKey refuses a caller that is not a granted logging key of the tenure, or whose owner has
// left the pact for good.
func (h Host) activeKey(ctx context.Context, caller access.Caller, role string, tenure uint16) (evidence.KeyState, error) {
	grantee := evidence.Grantee{Role: role, Tenure: tenure, Key: caller.Address}
	key, err := h.Store.KeyState(ctx, caller.Channel.Pact, grantee)
	if err != nil {
		return key, err
	}
	if err := key.CheckActive(grantee); err != nil {
		return key, err
	}
	if len(caller.Channel.ReadingTenures([]evidence.Grantee{grantee})) == 0 {
		return key, fmt.Errorf("%w: the owner of the key's tenure has left", wire.ErrNotReader)
	}
	return key, nil
}
