package server

import (
	"context"

	"github.com/surety/surety/internal/access"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/server/wire"
)

func (h Host) steps(ctx context.Context, caller access.Caller, in *struct{ Body wire.StepQuery }) (out wire.Steps, err error) {
	if _, err := h.activeKey(ctx, caller, in.Body.Role, in.Body.Tenure); err != nil {
		return out, err
	}
	for _, step := range in.Body.Steps {
		logged, found, err := h.Store.EntryOfStep(ctx, caller.Channel.Pact, step)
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
