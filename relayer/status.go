package relayer

import (
	"cmp"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
)

// Status is what a relayer last saw. Taking it asks no node and waits for no work.
type Status struct {
	LastRound time.Time // when a look at the chain last succeeded, by this machine's clock; zero before the first
	BlockTime time.Time // of the block that it saw; the other times here are the chain's too

	Pacts     int // those not yet finished in finalized state
	OpenCases int

	NearestDeadline time.Time     // when the first vote window that lacks a ruling closes; zero if none is open
	SilentSeats     int           // seats that have given no vote in a hearing which still lacks a ruling
	AnchorAge       time.Duration // the longest that any log has gone without being known to be wholly anchored

	Balance  *big.Int // of the account, in wei; nil until it has been read
	InFlight int      // nonces that are signed for and not yet mined
	Queued   int      // calls that wait for a nonce
}

// Status returns what the relayer saw in its last round.
func (r *Relayer) Status() Status {
	status, sender := *r.status.Load(), r.config.Sender
	sender.mu.Lock()
	defer sender.mu.Unlock()
	status.InFlight, status.Queued = sender.summary.InFlight, sender.summary.Queued+len(sender.inbox)
	if sender.summary.Balance != nil {
		status.Balance = new(big.Int).Set(sender.summary.Balance)
	}
	return status
}

func (r *Relayer) publish() {
	status, silent := &Status{LastRound: r.lookedAt, BlockTime: r.head.Time}, map[common.Address]bool{}
	for _, w := range r.pacts {
		if w.retired {
			continue
		}
		if status.Pacts++; w.state == nil {
			continue
		}
		status.OpenCases += len(w.state.Cases)
		for _, c := range w.state.Cases {
			if c.Phase != bindings.PhaseVote {
				continue
			}
			if status.NearestDeadline.IsZero() || c.Deadline.Before(status.NearestDeadline) {
				status.NearestDeadline = c.Deadline
			}
			for _, seat := range w.silent[c.Hearing()] {
				silent[seat] = true
			}
		}
		if w.hasLog() {
			status.AnchorAge = max(status.AnchorAge, r.head.Time.Sub(cmp.Or(w.anchoredAt(), w.firstMet)))
		}
	}
	status.SilentSeats = len(silent)
	r.status.Store(status)
}
