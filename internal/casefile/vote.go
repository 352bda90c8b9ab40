package casefile

import (
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/relayer"
)

// Vote is a seat's signature on a ruling and on the hash of its report. It is public.
type Vote struct {
	Format    int              `json:"format"`
	Hearing   bindings.Hearing `json:"hearing"`
	Seat      common.Address   `json:"seat"`
	Ruling    chain.Ruling     `json:"ruling"`
	Report    common.Hash      `json:"report"`
	Signature hexutil.Bytes    `json:"signature"`

	// ReportText is the report itself, in the file of a seat that has no server to give it.
	ReportText string `json:"reportText,omitempty"`
}

// Sign returns the vote for a report's ruling, and the report's document.
func Sign(domain bindings.Domain, report Report, seat *keys.Key) (Vote, Document, error) {
	report.Seat = seat.Address()
	document, err := report.Encode()
	if err != nil {
		return Vote{}, Document{}, err
	}
	vote := Vote{Format: Format, Hearing: report.Hearing, Seat: report.Seat, Ruling: report.Ruling, Report: document.Hash()}
	digest, err := vote.digest(domain)
	if err != nil {
		return Vote{}, Document{}, err
	}
	vote.Signature, err = seat.Sign(digest)
	return vote, document, err
}

// ParseVote reads a vote's file.
func ParseVote(text []byte) (Vote, error) {
	var v Vote
	err := decode("vote", text, &v)
	return v, err
}

// Verify checks that the seat's own key signed the vote.
func (v Vote) Verify(domain bindings.Domain) error {
	digest, err := v.digest(domain)
	if err != nil {
		return err
	}
	if signer, err := keys.Recover(digest, v.Signature); err != nil || signer != v.Seat {
		return fmt.Errorf("the vote is not signed by its seat, %s", v.Seat)
	}
	return nil
}

// Relayed returns the vote as a relayer carries it.
func (v Vote) Relayed() relayer.Vote {
	return relayer.Vote{Seat: v.Seat, Ruling: v.Ruling.Binding(), Report: v.Report, Signature: v.Signature}
}

func (v Vote) digest(domain bindings.Domain) (common.Hash, error) {
	return domain.Vote(v.Hearing, v.Ruling.Binding(), v.Seat, v.Report).Digest()
}

// HearingKey names a hearing in a URL or a database.
func HearingKey(h bindings.Hearing) string {
	return fmt.Sprintf("%s-%s-%d-%d-%d", h.CaseID, h.Kind, h.IncidentTime, h.Round, h.RoundStart)
}
