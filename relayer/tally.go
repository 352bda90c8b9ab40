package relayer

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/keys"
)

// Vote is a seat's signature on a ruling, and on the hash of its own report.
type Vote struct {
	Seat      common.Address
	Ruling    bindings.Ruling
	Report    common.Hash
	Signature []byte
}

// Tally finds a ruling that a threshold of the panel signed for the hearing, and returns it with
// just enough votes, as the escrow's rule function takes them. It passes over a vote that its seat's
// key did not sign, so one faulty seat cannot spoil the others' votes.
func Tally(
	domain bindings.Domain, hearing bindings.Hearing, panel bindings.Panel, votes []Vote,
) (bindings.Ruling, []bindings.Vote, bool) {
	byRuling := map[string][]bindings.Vote{}
	for _, vote := range votes {
		seat := slices.Index(panel.Seats, vote.Seat)
		if seat < 0 || !vote.isSigned(domain, hearing) {
			continue
		}
		ruling := fmt.Sprint(vote.Ruling)
		agreeing := byRuling[ruling]
		if slices.ContainsFunc(agreeing, func(v bindings.Vote) bool { return int(v.Seat) == seat }) {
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

func (v Vote) isSigned(domain bindings.Domain, hearing bindings.Hearing) bool {
	digest, err := domain.Vote(hearing, v.Ruling, v.Seat, v.Report).Digest()
	if err != nil {
		return false
	}
	signer, err := keys.Recover(digest, v.Signature)
	return err == nil && signer == v.Seat
}
