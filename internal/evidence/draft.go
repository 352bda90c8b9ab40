package evidence

import (
	"bytes"
	"fmt"
	"maps"
	"math"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
)

// draftPrefix keeps a host from logging a draft as work that was done.
const draftPrefix = "Surety draft\n"

// Unlogged is the Index of a draft's step, which comes after all that is logged.
const Unlogged = math.MaxInt64

// Drafter is the logging key that put a draft before a gate. Since it signs, no host can invent a
// draft alone.
type Drafter struct {
	Role      string         `json:"role"`
	Tenure    uint16         `json:"tenure"`
	Key       common.Address `json:"key"`
	Signature hexutil.Bytes  `json:"signature,omitempty"`
}

// SignedDraft is work that is not logged, as a gate receives it.
type SignedDraft struct {
	Drafter  Drafter            `json:"drafter"`
	Run      string             `json:"run"`
	Consumes []common.Hash      `json:"consumes,omitempty"`
	Started  time.Time          `json:"started"`
	Ended    time.Time          `json:"ended"`
	Payloads map[string]Payload `json:"payloads,omitempty" doc:"Any of input, output and meta."`
}

// SignDraft fills in the drafter's signature.
func (c Channel) SignDraft(d SignedDraft, key Signer) (SignedDraft, error) {
	entry, err := c.DraftEntry(d)
	if err != nil {
		return d, err
	}
	hash, err := entry.Header.draftHash()
	if err == nil {
		d.Drafter.Signature, err = key.Sign(hash)
	}
	return d, err
}

// DraftEntry returns a gate's entry for a well-formed draft, as yet without its facts, its value and
// the host's signature.
func (c Channel) DraftEntry(d SignedDraft) (Entry, error) {
	if _, ok := d.Payloads[Value]; ok {
		return Entry{}, fmt.Errorf("%w: a draft has no payload named %q", ErrMalformed, Value)
	}
	entry := Entry{Payloads: d.Payloads, Header: Header{
		Format: entryFormat, Pact: c.Pact, Kind: KindGate, Role: RoleHost, Drafter: &d.Drafter,
		Run: d.Run, Consumes: d.Consumes, Started: d.Started, Ended: d.Ended, Hashes: map[string]common.Hash{Value: {}},
	}}
	for name, payload := range d.Payloads {
		entry.Header.Hashes[name] = payload.hash()
	}
	if err := entry.Header.check(); err != nil {
		return Entry{}, err
	}
	delete(entry.Header.Hashes, Value)
	return entry, entry.checkPayloads()
}

// AdmitDrafter reports why a key in the given state may not put a draft before the gate.
func (c Channel) AdmitDrafter(g Grantee, state KeyState) error {
	if writer, _ := c.writer(g.Role, g.Tenure); !writer.Works {
		return fmt.Errorf("%w: the pact has no working role %q with tenure %d", ErrUnauthorised, g.Role, g.Tenure)
	}
	return state.CheckActive(g)
}

// VerifyDecision checks that the host gave its receipt for a gate's entry on this very draft, and
// that the entry has its value.
func (c Channel) VerifyDecision(d SignedDraft, r Receipted) error {
	canonical, err := r.Entry.checkedHeader()
	if err != nil {
		return err
	}
	if drafter := r.Entry.Header.Drafter; drafter == nil || !bytes.Equal(drafter.Signature, d.Drafter.Signature) || r.Entry.Payload(Value) == nil {
		return fmt.Errorf("%w: it is no decision on the draft", ErrMalformed)
	}
	if err := r.Entry.Header.checkDraftSigned(); err != nil {
		return err
	}
	return c.VerifyReceipt(r.Receipt, entryID(canonical, r.Entry.Signature))
}

// draftHash covers a gate's header, less what the host adds to it.
func (h Header) draftHash() (common.Hash, error) {
	unsigned := *h.Drafter
	unsigned.Signature = nil
	h.Drafter, h.Ref, h.Facts, h.Hashes = &unsigned, common.Hash{}, nil, maps.Clone(h.Hashes)
	delete(h.Hashes, Value)
	canonical, err := h.canonical()
	return crypto.Keccak256Hash([]byte(draftPrefix), canonical), err
}

func (h Header) checkDraftSigned() error {
	if h.Drafter == nil {
		return nil
	}
	hash, err := h.draftHash()
	if err != nil {
		return err
	}
	if signer, err := Recover(hash, h.Drafter.Signature); err != nil || signer != h.Drafter.Key {
		return fmt.Errorf("%w: logging key %s did not sign the draft", ErrSignature, h.Drafter.Key)
	}
	return nil
}
