package rating

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/gowebpki/jcs"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/rating/attest"
)

// ErrNotGenuine reports a record that is not the issuer's word on the subject.
var ErrNotGenuine = errors.New("the trust record is not genuine")

// Issuer is a key that signs records about one deployment.
type Issuer struct {
	Address common.Address
	Domain  bindings.Domain
}

// Sign completes a record with its format and origin, and signs it with the issuer's key.
func (i Issuer) Sign(r Record, key evidence.Signer) (Record, error) {
	r.Format, r.Issuer, r.ChainID, r.Escrow, r.Signature = Format, i.Address, i.Domain.ChainID, i.Domain.Escrow, nil
	digest, err := digestOf(attest.Prefix, r)
	if err != nil {
		return Record{}, err
	}
	r.Signature, err = key.Sign(digest)
	return r, err
}

// Verify checks that the issuer signed the record, about the subject. It does not ask how old it is.
func (i Issuer) Verify(r Record, about Subject) error {
	switch {
	case r.Issuer != i.Address:
		return fmt.Errorf("%w: it is from %s, not from the issuer %s", ErrNotGenuine, r.Issuer, i.Address)
	case r.Domain() != i.Domain:
		return fmt.Errorf("%w: it is about escrow %s on chain %d", ErrNotGenuine, r.Escrow, r.ChainID)
	case r.ID != about.String():
		return fmt.Errorf("%w: it is about %.120q, not %s", ErrNotGenuine, r.ID, about)
	}
	signature := r.Signature
	r.Signature = nil
	if !i.signed(attest.Prefix, r, signature) {
		return fmt.Errorf("%w: the issuer's signature does not fit it", ErrNotGenuine)
	}
	return nil
}

// Parse reads a record, which is yet to be verified. It refuses any key that the signature would
// not cover, so that every reader of the text sees the same record.
func Parse(text []byte) (Record, error) {
	var version struct{ Format int }
	if err := json.Unmarshal(text, &version); err != nil {
		return Record{}, fmt.Errorf("not a trust record: %w", err)
	}
	if version.Format != Format {
		return Record{}, fmt.Errorf("the trust record has format %d: this version of surety reads format %d", version.Format, Format)
	}
	var r Record
	if err := json.Unmarshal(text, &r); err != nil {
		return Record{}, fmt.Errorf("not a trust record: %w", err)
	}
	meant, err := canonical(r)
	if err != nil {
		return Record{}, err
	}
	if given, err := jcs.Transform(text); err != nil || !bytes.Equal(given, meant) {
		return Record{}, fmt.Errorf("%w: its keys or their spelling are not those of format %d", ErrNotGenuine, Format)
	}
	return r, nil
}

func (i Issuer) signed(prefix string, value any, signature []byte) bool {
	digest, err := digestOf(prefix, value)
	if err != nil {
		return false
	}
	signer, err := keys.Recover(digest, signature)
	return err == nil && signer == i.Address
}

func digestOf(prefix string, value any) (common.Hash, error) {
	text, err := canonical(value)
	return crypto.Keccak256Hash([]byte(prefix), text), err
}

// canonical returns a value as RFC 8785 JSON.
func canonical(value any) ([]byte, error) {
	text, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	return jcs.Transform(text)
}
