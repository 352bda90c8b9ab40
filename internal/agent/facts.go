package agent

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/spool"
)

// Facts are a pact's outside data.
type Facts struct {
	Values map[string]json.RawMessage `json:"values"`
	IDs    map[string]common.Hash     `json:"ids" doc:"What a step gives as its facts, to be logged under exactly these."`
	Stale  bool                       `json:"stale" doc:"The host is away, and these are the facts as they were last read."`
}

// Facts returns the facts in force. From then on the role's steps are logged under them.
func (a *Agent) Facts(ctx context.Context, target Target) (Facts, error) {
	m, err := a.member(ctx, target)
	if err != nil {
		return Facts{}, err
	}
	facts := Facts{Values: map[string]json.RawMessage{}, IDs: map[string]common.Hash{}}
	entries, err := ask(ctx, a, m, func(ctx context.Context, c connection) (map[string]evidence.Verified, error) { return c.Facts(ctx) })
	if errors.Is(err, ErrAway) {
		last, unread := a.readings.Reading(ctx, m.Writer, &facts.Values)
		if unread == nil && !last.Since.IsZero() {
			facts.IDs, facts.Stale = last.IDs, true
			return facts, nil
		}
	}
	if err != nil {
		return Facts{}, err
	}
	for name, entry := range entries {
		facts.Values[name], facts.IDs[name] = entry.Payload(evidence.Value), entry.ID
	}
	return facts, a.readings.KeepReading(ctx, m.Writer, spool.Reading{IDs: facts.IDs, Since: time.Now()}, facts.Values)
}
