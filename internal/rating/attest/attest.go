// Package attest has the part of a trust record's rules that a pact's predicates need: whose word it
// is, and for how long it stands. It is apart from package rating, which reads pacts.
package attest

import (
	"encoding/json"
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/gowebpki/jcs"

	"github.com/surety/surety/internal/evidence"
)

const (
	// Format is the version of a record.
	Format = 1
	// Prefix keeps a record's hash apart from all else that an issuer's key signs.
	Prefix = "Surety trust record\n"

	// StaleAfter is how long a score stands after the last run behind it.
	StaleAfter = 30 * 24 * time.Hour
	// RecordLife is how long a record stands after it was issued, and so how long a good one can hide a worse.
	RecordLife = 7 * 24 * time.Hour

	// maxSkew is how far an issuer's clock may be ahead of an agent's.
	maxSkew = time.Hour
)

// Issuer is a key that signs records about one deployment.
type Issuer struct {
	Key     common.Address
	ChainID uint64
	Escrow  common.Address
}

type claims struct {
	Format        int            `json:"format"`
	ChainID       uint64         `json:"chain_id"`
	Escrow        common.Address `json:"escrow"`
	ID            string         `json:"id"`
	IssuedAt      time.Time      `json:"issued_at"`
	LastEvaluated *time.Time     `json:"last_evaluated"`
}

// Vouch returns the text that the issuer signed about a use's agent, if it stood at some moment of
// the step that lists the use.
func (i Issuer) Vouch(use evidence.Use, step *evidence.Step) (json.RawMessage, error) {
	signed, genuine := i.signedText(use.Record)
	var c claims
	switch {
	case use.Record == nil:
		return nil, errors.New("it has no trust record")
	case !genuine || json.Unmarshal(signed, &c) != nil || c.Format != Format:
		return nil, errors.New("the pact's issuer did not sign its record")
	case c.ID != use.Agent || c.ChainID != i.ChainID || c.Escrow != i.Escrow:
		return nil, errors.New("its record is about another agent or deployment")
	case c.IssuedAt.After(step.Ended.Add(maxSkew)):
		return nil, errors.New("its record was issued after the step")
	case !step.Started.Before(c.IssuedAt.Add(RecordLife)):
		return nil, errors.New("its record had expired")
	case c.LastEvaluated != nil && !c.IssuedAt.Before(c.LastEvaluated.Add(StaleAfter)):
		return nil, errors.New("its score was stale")
	}
	return signed, nil
}

func (i Issuer) signedText(record json.RawMessage) (text []byte, genuine bool) {
	var fields map[string]json.RawMessage
	var signature hexutil.Bytes
	if json.Unmarshal(record, &fields) != nil || json.Unmarshal(fields["signature"], &signature) != nil {
		return nil, false
	}
	delete(fields, "signature")
	text, err := json.Marshal(fields)
	if err == nil {
		text, err = jcs.Transform(text)
	}
	if err != nil {
		return nil, false
	}
	signer, err := evidence.Recover(crypto.Keccak256Hash([]byte(Prefix), text), signature)
	return text, err == nil && signer == i.Key
}
