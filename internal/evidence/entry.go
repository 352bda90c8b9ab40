package evidence

import (
	"encoding/json"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
)

// These prefixes keep an entry's hashes apart from each other, from transactions and from
// EIP-191 and EIP-712 messages.
const (
	signingPrefix = "Surety entry\n"
	idPrefix      = "Surety entry id\n"
)

// Entry is a signed header, with those of its payloads that are at hand.
type Entry struct {
	Header    Header             `json:"header"`
	Signature hexutil.Bytes      `json:"signature"`
	Payloads  map[string]Payload `json:"payloads,omitempty"`
}

// Logged is an entry at its place in a log.
type Logged struct {
	Index int64       `json:"index"`
	ID    common.Hash `json:"id"`
	Entry
	Absent map[string]Absence `json:"absent,omitempty" doc:"Why a payload is not given: erased or residency. Any other that is absent is withheld."`
}

// Verified is a well-formed entry whose signer is known. Whether that signer may write it is
// for Admit to say.
type Verified struct {
	Entry
	ID        common.Hash
	Signer    common.Address
	Canonical []byte // the header in RFC 8785 form
}

// ID hashes the header and the signature. It checks neither.
func (e Entry) ID() (common.Hash, error) {
	canonical, err := e.Header.canonical()
	if err != nil {
		return common.Hash{}, err
	}
	return entryID(canonical, e.Signature), nil
}

// Payload returns the named payload's JSON, or nil if the entry came without it.
func (e Entry) Payload(name string) json.RawMessage {
	payload, ok := e.Payloads[name]
	if !ok {
		return nil
	}
	return json.RawMessage(payload.JSON)
}

// Withheld reports whether the entry came without a payload that its header names.
func (e Entry) Withheld() bool {
	for name := range e.Header.Hashes {
		if _, ok := e.Payloads[name]; !ok {
			return true
		}
	}
	return false
}

// Sign completes the header with its format, pact and payload hashes, and signs it. The signer
// is a logging key or, for a key change, the role's owner.
func (c Channel) Sign(header Header, payloads map[string]Payload, signer Signer) (Entry, error) {
	header.Format, header.Pact, header.Hashes = entryFormat, c.Pact, nil
	header.Started, header.Ended = header.Started.UTC(), header.Ended.UTC()
	if len(payloads) > 0 {
		header.Hashes = make(map[string]common.Hash, len(payloads))
	}
	for name, payload := range payloads {
		header.Hashes[name] = payload.hash()
	}
	entry := Entry{Header: header, Payloads: payloads}
	canonical, err := entry.checkedHeader()
	if err != nil {
		return Entry{}, err
	}
	if entry.Signature, err = signer.Sign(c.signingHash(header, canonical)); err != nil {
		return Entry{}, err
	}
	return entry, nil
}

// Verify applies every rule that does not depend on the log.
func (c Channel) Verify(entry Entry) (Verified, error) {
	canonical, err := entry.checkedHeader()
	if err != nil {
		return Verified{}, err
	}
	if entry.Header.Pact != c.Pact {
		return Verified{}, fmt.Errorf("%w: it belongs to pact %s", ErrMalformed, entry.Header.Pact)
	}
	signer, err := Recover(c.signingHash(entry.Header, canonical), entry.Signature)
	if err == nil {
		err = entry.Header.checkDraftSigned()
	}
	if err != nil {
		return Verified{}, err
	}
	return Verified{Entry: entry, ID: entryID(canonical, entry.Signature), Signer: signer, Canonical: canonical}, nil
}

// checkedHeader returns the canonical header of a well-formed entry.
func (e Entry) checkedHeader() ([]byte, error) {
	if err := e.Header.check(); err != nil {
		return nil, err
	}
	if err := e.checkPayloads(); err != nil {
		return nil, err
	}
	return e.Header.canonical()
}

// signingHash is typed data for a key change, so that the owner's wallet can show it.
func (c Channel) signingHash(h Header, canonical []byte) common.Hash {
	if !h.Kind.ChangesKey() {
		return crypto.Keccak256Hash([]byte(signingPrefix), canonical)
	}
	name := "GrantKey"
	if h.Kind == KindRevoke {
		name = "RevokeKey"
	}
	return c.typedHash(evidenceDomain, name+"(bytes32 pact,string role,uint16 tenure,address key)",
		h.Pact, textWord(h.Role), numberWord(uint64(h.Tenure)), addressWord(h.Key))
}

func entryID(canonical, signature []byte) common.Hash {
	return crypto.Keccak256Hash([]byte(idPrefix), canonical, signature)
}
