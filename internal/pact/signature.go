package pact

import (
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
)

const (
	maxSignature = 8 << 10      // bytes; a contract wallet's signature may be long
	maxExpiry    = 253402300799 // the last second of the year 9999
)

// Signature is one party's approval of a bundle, as a file that travels apart from it. Whether the
// approval is valid is for the contract to say.
type Signature struct {
	Bundle common.Hash    `json:"bundle"` // the Hash of the bundle, or of the swap
	Signer common.Address `json:"signer"`
	Nonce  common.Hash    `json:"nonce"`
	Expiry uint64         `json:"expiry"`    // Unix time in seconds
	Data   hexutil.Bytes  `json:"signature"` // empty if the signer approved by transaction
}

type signatureFile struct {
	Format int `json:"format"`
	Signature
}

// Marshal returns the signature's file. It refuses a signature that ParseSignature would.
func (s Signature) Marshal() ([]byte, error) {
	if at, problem := s.problem(); problem != "" {
		return nil, fmt.Errorf("%s: %s", at, problem)
	}
	data, err := canonical(signatureFile{Format, s})
	if err != nil {
		return nil, err
	}
	return append(data, '\n'), nil
}

// ParseSignature reads a signature's file. The error is a yamldoc.Problems.
func ParseSignature(file string, data []byte) (Signature, error) {
	var stored signatureFile
	doc, _, err := readStored(file, data, "signature file", &stored)
	if err != nil {
		return Signature{}, err
	}
	if key, problem := stored.problem(); problem != "" {
		at, _ := doc.Root.Find(key)
		at.Errorf("%s", problem)
		return Signature{}, doc.Err()
	}
	return stored.Signature, nil
}

func (s Signature) problem() (key, problem string) {
	switch {
	case s.Bundle == common.Hash{}:
		return "bundle", "is zero, and should be the hash of a bundle"
	case s.Signer == common.Address{}:
		return "signer", "is the zero address"
	case s.Expiry == 0 || s.Expiry > maxExpiry:
		return "expiry", "must be a Unix time in seconds, before the year 10000"
	case len(s.Data) > maxSignature:
		return "signature", fmt.Sprintf("is longer than the limit of %d bytes", maxSignature)
	}
	return "", ""
}
