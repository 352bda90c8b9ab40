package relayer

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
)

// Vote is a seat's signature on a ruling, and on the hash of its own report.
type Vote struct {
	Seat      common.Address
	Ruling    bindings.Ruling
	Report    common.Hash
	Signature []byte // empty if the seat approved the vote by transaction
}

// Tally finds a ruling on which a threshold of the panel agrees, and returns it with just enough
// votes, as the escrow's rule function takes them. The caller has checked their signatures.
func Tally(panel bindings.Panel, votes []Vote) (bindings.Ruling, []bindings.Vote, bool) {
	byRuling := map[string][]bindings.Vote{}
	for _, vote := range votes {
		seat, ruling := slices.Index(panel.Seats, vote.Seat), fmt.Sprint(vote.Ruling)
		agreeing := byRuling[ruling]
		if seat < 0 || slices.ContainsFunc(agreeing, func(v bindings.Vote) bool { return int(v.Seat) == seat }) {
			continue
		}
		agreeing = append(agreeing, bindings.Vote{Seat: uint8(seat), Report: vote.Report, Signature: vote.Signature})
		if len(agreeing) == int(panel.Threshold) {
			slices.SortFunc(agreeing, func(a, b bindings.Vote) int { return cmp.Compare(a.Seat, b.Seat) })
			return vote.Ruling, agreeing, true
		}
		byRuling[ruling] = agreeing
	}
	return bindings.Ruling{}, nil, false
}
