package relayer

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/surety/surety/internal/chain"
)

const (
	// poolShare is how many of an account's transactions even a full pool keeps.
	poolShare = 16
	// firstRetry is the part of the patience after which a refused attempt is offered again.
	firstRetry = 50
	// nudgeAfter is the part of the patience after which a nonce that blocks pass over is taken for dropped.
	nudgeAfter = 30
)

// alreadySent is how nodes say that they have a transaction, or that the chain has used its nonce.
var alreadySent = []string{"already known", "known transaction", "already imported", "nonce too low"}

// broadcast sends each slot's last attempt. No error settles anything: the node may have passed
// the transaction on before it failed, so the same bytes are sent again until the nonce is used.
func (s *Sender) broadcast(ctx context.Context, slots []*slot) {
	if len(slots) == 0 {
		return
	}
	calls := make([]rpc.BatchElem, len(slots))
	for i, sl := range slots {
		raw, _ := sl.last().MarshalBinary() // it has been encoded before, for its hash
		calls[i] = rpc.BatchElem{Method: "eth_sendRawTransaction", Args: []any{hexutil.Bytes(raw)}, Result: new(any)}
	}
	unanswered := s.config.Node.BatchCallContext(ctx, calls)

	var refusal error
	for i, sl := range slots {
		err := chain.Plain(cmp.Or(unanswered, calls[i].Error))
		sl.taken, sl.underpriced = err == nil || says(err, alreadySent...), says(err, "underpriced", "below minimum")
		if sl.refusedAt = cmp.Or(sl.refusedAt, time.Now()); sl.taken || sl.underpriced || unanswered != nil || says(err, "insufficient funds") {
			sl.refusedAt = time.Time{}
		}
		if sl.taken {
			sl.retryAt = time.Now().Add(s.config.Patience)
			continue
		}
		sl.backoff = min(max(2*sl.backoff, s.config.Patience/firstRetry), s.config.Patience)
		sl.retryAt = time.Now().Add(sl.backoff)
		if refusal == nil {
			refusal = fmt.Errorf("broadcast %s: %w", sl.last().Hash(), err)
		}
	}
	if refusal != nil {
		s.complain(ctx, refusal)
	}
}

// nudge sends everything again, once for each nonce that blocks pass over, without waiting out the
// patience. A pool can drop part of a burst that it has accepted, and then all that follows the gap.
func (s *Sender) nudge(ctx context.Context) {
	_, flying := s.split()
	if len(flying) == 0 {
		return
	}
	lowest, wait := flying[0], s.config.Patience/nudgeAfter
	waited := s.config.Patience - time.Until(lowest.retryAt)
	if lowest.taken && !lowest.nudged && s.head.Number > lowest.since+1 && min(waited, time.Since(s.advancedAt)) >= wait && waited < s.config.Patience {
		lowest.nudged = true
		s.broadcast(ctx, flying)
	}
}

// hurry offers the next refused attempts again at once, since the pool has just made room.
func (s *Sender) hurry() {
	_, flying := s.split()
	for _, sl := range flying[:min(len(flying), poolShare)] {
		if !sl.taken {
			sl.retryAt = time.Time{}
		}
	}
}

func says(err error, phrases ...string) bool {
	return err != nil && slices.ContainsFunc(phrases, func(p string) bool { return strings.Contains(strings.ToLower(err.Error()), p) })
}
