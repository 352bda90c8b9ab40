package client

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/internal/evidence"
)

// Draft is work, a fact, a closing or a note, before it is numbered and signed.
type Draft struct {
	Writer *Writer       // Writer.Append fills it in
	Kind   evidence.Kind // work if empty
	Run    string
	Name   string // of a fact or a trigger

	Consumes       []common.Hash // entries in the log
	ConsumesDrafts []int         // positions of earlier drafts in the same batch

	Started, Ended time.Time // Started defaults to Ended

	Input, Output, Meta json.RawMessage
	Value               json.RawMessage // of a fact or a note

	// Facts, if not nil, are the fact entries that the work was really done under, and Append
	// fails if they are outdated. Otherwise the entry names whichever are in force.
	Facts map[string]common.Hash

	// Once, if not empty, makes the draft safe to append again: the key logs one entry for it.
	Once string
	// Ref, if not zero, does what Once does, with a ref that other writers can work out.
	Ref common.Hash

	// Salt, if not zero, is a secret from which the payloads' salts derive. Whoever keeps it can put
	// the payloads back into an entry that comes back as Repeated.
	Salt common.Hash
}

// ref returns the ref of the draft's entry, which is zero if it has none.
func (d Draft) ref() common.Hash { return cmp.Or(d.Ref, d.Writer.ref(d.Once)) }

// Appended is a draft's entry with its verified receipt.
type Appended struct {
	evidence.Receipted
	// Repeated reports that the draft's Once was in the log. The entry then has no payloads.
	Repeated bool
}

// sign makes the draft's entry. The earlier drafts of its batch have their ids by now.
func (d Draft) sign(seq int64, facts map[string]common.Hash, earlier []Appended) (evidence.Entry, error) {
	w := d.Writer
	header := evidence.Header{
		Kind: cmp.Or(d.Kind, evidence.KindWork), Role: w.grantee.Role, Tenure: w.grantee.Tenure,
		Seq: seq, Ref: d.ref(), Run: d.Run, Name: d.Name,
		Consumes: slices.Clone(d.Consumes), Started: d.Started, Ended: d.Ended, Facts: d.Facts,
	}
	if d.Started.IsZero() {
		header.Started = d.Ended
	}
	if header.Kind == evidence.KindWork && d.Facts == nil {
		header.Facts = maps.Clone(facts)
	}
	for _, position := range d.ConsumesDrafts {
		if position < 0 || position >= len(earlier) {
			return evidence.Entry{}, fmt.Errorf("%w: draft %d does not come before it", evidence.ErrConsumes, position)
		}
		if id := earlier[position].Receipt.ID; !slices.Contains(header.Consumes, id) {
			header.Consumes = append(header.Consumes, id)
		}
	}
	return w.host.channel.Sign(header, d.Payloads(), evidence.KeySigner(w.key))
}

// Payloads returns the draft's payloads, salted.
func (d Draft) Payloads() map[string]evidence.Payload {
	payloads := evidence.Salted(map[string]json.RawMessage{
		evidence.Input: d.Input, evidence.Output: d.Output, evidence.Meta: d.Meta, evidence.Value: d.Value,
	})
	if d.Salt != (common.Hash{}) {
		for name, payload := range payloads {
			payloads[name] = evidence.Payload{Salt: crypto.Keccak256Hash(d.Salt[:], []byte(name)), JSON: payload.JSON}
		}
	}
	return payloads
}
