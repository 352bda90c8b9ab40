// Package export puts all that a case rests on into one signed file, and checks such a file with no
// network.
package export

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/units"
)

const (
	// Format is the version of the file.
	Format = 1
	// MaxBytes limits a file.
	MaxBytes = 256 << 20

	kind = "surety case export"
)

// File is an exported case. Where a part could not be had, a field named Missing says why.
type File struct {
	Kind   string `json:"kind"`
	Format int    `json:"format"`

	ChainID uint64         `json:"chainId"`
	Escrow  common.Address `json:"escrow"`
	Block   Block          `json:"block"` // at which the chain was read

	Bundles  []string       `json:"bundles"`  // the exact text of the versions at hand, oldest first
	Versions uint8          `json:"versions"` // how many have been in force
	Tenures  []chain.Pledge `json:"tenures"`

	Filing      chain.Filing `json:"filing"`
	Cover       pact.Cover   `json:"cover"`       // of the version that the case is under, which fixes its periods
	Proceedings []Proceeding `json:"proceedings"` // the claim, and then any clawback
	Submissions []Submission `json:"submissions,omitempty"`

	Anchors    []chain.Anchor   `json:"anchors,omitempty"`
	Log        []evidence.Entry `json:"log,omitempty"` // up to the last of the anchors
	LogMissing string           `json:"logMissing,omitempty"`

	Exporter  common.Address `json:"exporter"`
	Signature hexutil.Bytes  `json:"signature,omitempty"` // on the file without it
}

// Block is one block of the chain.
type Block struct {
	Number uint64      `json:"number"`
	Hash   common.Hash `json:"hash"`
	Time   time.Time   `json:"time"`
}

// Proceeding is the course of a claim or of a clawback, as the chain tells it.
type Proceeding struct {
	Kind      bindings.CaseKind `json:"kind"`
	Rulings   []Ruling          `json:"rulings,omitempty"`
	Appellant common.Hash       `json:"appellantBond,omitzero"`
	Lapsed    bool              `json:"lapsed"` // at least once
	Reopened  bool              `json:"reopened"`
	Closed    *Closed           `json:"closed,omitempty"`
	Payments  []Payment         `json:"payments,omitempty"`
}

// Ruling is one that the escrow accepted.
type Ruling struct {
	chain.Ruling
	Round uint8       `json:"round"`
	Time  time.Time   `json:"time"`
	Tx    common.Hash `json:"tx"`
	Votes []Vote      `json:"votes"`
}

// Vote is a seat's signature on a ruling, and on the hash of a report that names the hearing.
type Vote struct {
	chain.Voted
	ReportText string        `json:"reportText,omitempty"`
	Signature  hexutil.Bytes `json:"signature,omitempty"`
	// Keyless marks a vote that a transaction approved, or a contract wallet vouched for.
	Keyless bool   `json:"keyless,omitzero"`
	Missing string `json:"missing,omitempty"`
}

// Closed is how a proceeding ended.
type Closed struct {
	Outcome bindings.Outcome `json:"outcome"`
	By      string           `json:"by"` // the name of a bindings.Closing
	Paid    units.USDC       `json:"paid"`
	Time    time.Time        `json:"time"`
	Tx      common.Hash      `json:"tx"`
}

// Payment is money that went from one bond to another.
type Payment struct {
	Kind   chain.PaymentKind `json:"kind"`
	From   common.Hash       `json:"fromBond"`
	To     common.Hash       `json:"toBond"`
	Tenure uint16            `json:"tenure"`
	Amount units.USDC        `json:"amount"`
}

// Submission is one that was noted on chain, with its exact text.
type Submission struct {
	chain.Submission
	Text    string `json:"text,omitempty"`
	Missing string `json:"missing,omitempty"`
}

// Seal signs the file as its exporter, and returns its bytes.
func (f File) Seal(exporter *keys.Key) ([]byte, error) {
	f.Kind, f.Format, f.Exporter = kind, Format, exporter.Address()
	digest, err := f.digest()
	if err != nil {
		return nil, err
	}
	if f.Signature, err = exporter.Sign(digest); err != nil {
		return nil, err
	}
	data, err := f.marshal()
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("the export would have %d MiB, and the limit is %d", len(data)>>20, MaxBytes>>20)
	}
	return data, err
}

// Parse reads a file, and refuses one in which any byte has changed since it was sealed.
func Parse(name string, data []byte) (File, error) {
	var header struct {
		Kind   string
		Format int
	}
	err := json.Unmarshal(data, &header)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return File{}, fmt.Errorf("%s: not an exported case as it was written: %w", place(name, data, int(syntax.Offset)-1), err)
	}
	if err != nil || header.Kind != kind {
		return File{}, fmt.Errorf("%s is not an exported case: make one with `surety case export`", name)
	}
	if header.Format != Format {
		return File{}, fmt.Errorf("%s has export format %d: this version of surety reads format %d", name, header.Format, Format)
	}

	var f File
	if err := json.Unmarshal(data, &f); err != nil {
		return File{}, fmt.Errorf("%s was changed after it was exported: %w", name, err)
	}
	// The signature covers what the file means. This covers how it is spelled.
	canonical, err := f.marshal()
	if err != nil {
		return File{}, fmt.Errorf("%s was changed after it was exported: %w", name, err)
	}
	if !bytes.Equal(data, canonical) {
		return File{}, fmt.Errorf("%s: changed after it was exported: even its spaces and line endings must stay as they were",
			place(name, data, firstDifference(data, canonical)))
	}
	digest, err := f.digest()
	if err != nil {
		return File{}, err
	}
	if signer, err := keys.Recover(digest, f.Signature); err != nil || signer != f.Exporter {
		return File{}, fmt.Errorf("%s was changed after it was exported: the exporter's signature does not fit it", name)
	}
	return f, nil
}

func (f File) marshal() ([]byte, error) {
	data, err := json.MarshalIndent(f, "", "  ")
	return append(data, '\n'), err
}

// digest is that of an EIP-191 message, so it can never pass for a transaction, a consent or a vote.
func (f File) digest() (common.Hash, error) {
	f.Signature = nil
	data, err := f.marshal()
	return common.BytesToHash(accounts.TextHash(fmt.Appendf(nil, "%s %s", kind, crypto.Keccak256Hash(data)))), err
}

func (f File) domain() bindings.Domain { return bindings.Domain{ChainID: f.ChainID, Escrow: f.Escrow} }

func firstDifference(a, b []byte) (offset int) {
	for offset < min(len(a), len(b)) && a[offset] == b[offset] {
		offset++
	}
	return offset
}

func place(name string, data []byte, offset int) string {
	before := data[:max(offset, 0)]
	return fmt.Sprintf("%s:%d:%d", name, bytes.Count(before, []byte("\n"))+1, len(before)-bytes.LastIndexByte(before, '\n'))
}
