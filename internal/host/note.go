package host

import (
	"context"
	"encoding/json"

	"github.com/surety/surety/internal/evidence"
)

// Note logs one of the host's own entries, and returns it once it is durable. A header with no
// times takes the present.
func (h *Host) Note(ctx context.Context, channel evidence.Channel, header evidence.Header, texts map[string]json.RawMessage) (evidence.Receipted, error) {
	return h.note(ctx, channel, header, evidence.Salted(texts))
}

func (h *Host) note(ctx context.Context, channel evidence.Channel, header evidence.Header, payloads map[string]evidence.Payload) (evidence.Receipted, error) {
	now := h.Now()
	header.Role = evidence.RoleHost
	if header.Ended.IsZero() {
		header.Started, header.Ended = now, now
	}
	entry, err := channel.Sign(header, payloads, h.Key.Sign)
	if err == nil {
		err = h.Lookout.Check(ctx, channel)
	}
	if err != nil {
		return evidence.Receipted{}, err
	}
	logged, err := h.Store.Append(ctx, channel, []evidence.Entry{entry}, now)
	if err != nil {
		return evidence.Receipted{}, err
	}
	receipt, err := channel.SignReceipt(logged[0].ID, logged[0].Index, h.Key.Sign)
	return evidence.Receipted{Entry: entry, Receipt: receipt}, err
}
