// Package attest has the part of a trust record's rules that a pact's predicates need: whose word it
// is, and for how long it stands. It is apart from package rating, which reads pacts.
package attest

import (
	"encoding/json"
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

	// noScore overlays a record whose score does not stand, and noRecord is all else of one that does not.
	noScore = `{"composite_score": null, "tier": "Unrated", "dimensions": {"accuracy": null, "reliability": null,
		"safety": null, "scope_honesty": null, "self_audit": null, "latency": null, "cost": null}}`
	noRecord = `{"last_evaluated": null, "stale": true, "certifications": [], "slashes": [], "bond": "0",
		"backing": {"runs": 0, "trial_runs": 0, "counterparties": 0, "money": "0"}}`
)

// Issuer is a key that signs records about one deployment.
type Issuer struct {
	Key     common.Address
	ChainID uint64
	Escrow  common.Address

	// MaxRun is how long before a step its run may have delegated the work that the step uses.
	MaxRun time.Duration
}

type claims struct {
	Format        int            `json:"format"`
	ChainID       uint64         `json:"chain_id"`
	Escrow        common.Address `json:"escrow"`
	ID            string         `json:"id"`
	IssuedAt      time.Time      `json:"issued_at"`
	LastEvaluated *time.Time     `json:"last_evaluated"`
}

// RecordOf returns what the issuer signed about a use's agent, if that stood when the work could have
// been delegated. Otherwise the agent is unrated, as is one whose score was stale. It never fails, so
// that a spoilt record is neither missing evidence nor a breach of a promise that asks for no score.
func (i Issuer) RecordOf(use evidence.Use, step *evidence.Step) json.RawMessage {
	signed, genuine := i.signedText(use.Record)
	var c claims
	switch {
	case !genuine || json.Unmarshal(signed, &c) != nil || c.Format != Format,
		c.ID != use.Agent || c.ChainID != i.ChainID || c.Escrow != i.Escrow,
		c.IssuedAt.After(step.Ended.Add(maxSkew)),
		!step.Started.Add(-i.MaxRun).Before(c.IssuedAt.Add(RecordLife)):
		id, _ := json.Marshal(map[string]string{"id": use.Agent})
		return merged(string(id), noRecord, noScore)
	case c.LastEvaluated != nil && !c.IssuedAt.Before(c.LastEvaluated.Add(StaleAfter)):
		return merged(string(signed), noScore)
	}
	return signed
}

// merged takes valid JSON objects. A later one's keys replace an earlier one's.
func merged(objects ...string) json.RawMessage {
	var fields map[string]json.RawMessage
	for _, object := range objects {
		_ = json.Unmarshal([]byte(object), &fields)
	}
	text, _ := json.Marshal(fields)
	return text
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
