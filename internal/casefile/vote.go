package casefile

import (
	"context"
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

// Blank returns the unsigned vote of a report's seat for its ruling, and the report's document.
func Blank(report Report) (Vote, Document, error) {
	document, err := report.Encode()
	return Vote{Format: Format, Hearing: report.Hearing, Seat: report.Seat, Ruling: report.Ruling, Report: document.Hash()}, document, err
}

// Message returns what the seat signs.
func (v Vote) Message(domain bindings.Domain) bindings.Message {
	return domain.Vote(v.Hearing, v.Ruling.Binding(), v.Seat, v.Report)
}

// Sign adds the seat's signature.
func (v *Vote) Sign(domain bindings.Domain, seat *keys.Key) (err error) {
	v.Signature, err = seat.SignMessage(v.Message(domain))
	return err
}

// ParseVote reads a vote's file.
func ParseVote(text []byte) (Vote, error) {
	var v Vote
	err := decode("vote", text, &v)
	return v, err
}

// Check reports why the escrow would refuse the vote's signature.
func (v Vote) Check(ctx context.Context, view chain.View) error {
	_, err := view.CheckVote(ctx, v.Hearing, v.Ruling.Binding(), v.Seat, v.Report, v.Signature)
	return err
}

// Relayed returns the vote as a relayer carries it.
func (v Vote) Relayed() relayer.Vote {
	return relayer.Vote{Seat: v.Seat, Ruling: v.Ruling.Binding(), Report: v.Report, Signature: v.Signature}
}

// HearingKey names a hearing in a URL or a database.
func HearingKey(h bindings.Hearing) string {
	return fmt.Sprintf("%s-%s-%d-%d-%d", h.CaseID, h.Kind, h.IncidentTime, h.Round, h.RoundStart)
}
