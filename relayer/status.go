package relayer

import (
	"math/big"
	"time"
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
