package relayer

import (
	"cmp"
	"context"
	"maps"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
)

// read brings stale pacts up to the view. Those that it cannot read stay stale.
func (r *Relayer) read(ctx context.Context, view chain.View, pacts []*watched) (failures []error) {
	ids := make([]common.Hash, len(pacts))
	for i, w := range pacts {
		ids[i] = w.id
	}
	states, unread := view.Pacts(ctx, ids)

	var logged []*watched
	var channels []chain.Channel
	for i, w := range pacts {
		if unread[i] != nil && !chain.IsUnknownPact(unread[i]) {
			failures = append(failures, inPact(w.id, unread[i]))
			continue
		}
		w.stale, w.readIn, w.state, w.wake = false, view.Block, states[i], nextChange(states[i], view.Block.Time)
		if w.state == nil {
			continue
		}
		w.firstMet = cmp.Or(w.firstMet, view.Block.Time)
		maps.DeleteFunc(w.silent, func(hearing bindings.Hearing, _ []common.Address) bool {
			c, open := w.state.Case(hearing.CaseID)
			return !open || c.Hearing() != hearing
		})
		var err error
		if w.servers, err = r.config.Pacts.Servers(ctx, w.id, documentsOf(w.state)); err != nil {
			// So that it is asked again in the next round.
			w.servers, w.wake, failures = Servers{}, view.Block.Time, append(failures, inPact(w.id, err))
		}
		if w.hasLog() {
			logged, channels = append(logged, w), append(channels, chain.Channel{Pact: w.id, Host: w.servers.HostKey})
		}
	}

	anchors, err := view.LastAnchors(ctx, channels)
	for i, w := range logged {
		if w.stale = err != nil; !w.stale {
			w.anchor = anchors[i]
		}
	}
	return append(failures, err)
}

func documentsOf(p *chain.Pact) []common.Hash {
	documents := make([]common.Hash, len(p.Versions))
	for i, version := range p.Versions {
		documents[i] = version.Document
	}
	return documents
}
