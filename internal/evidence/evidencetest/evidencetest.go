// Package evidencetest gives tests a channel with known keys, and signs entries for it.
package evidencetest

import (
	"crypto/ecdsa"
	"maps"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
)

// Start is when the entries of an Author begin, unless they say otherwise.
var Start = time.Date(2026, 4, 6, 6, 0, 0, 0, time.UTC)

// Key derives a key from a name. A role's owner has the role's name, and its logging key has
// "/log" after that.
func Key(name string) *ecdsa.PrivateKey { return crypto.ToECDSAUnsafe(crypto.Keccak256([]byte(name))) }

// Address is the address of Key(name).
func Address(name string) common.Address { return crypto.PubkeyToAddress(Key(name).PublicKey) }

// Signer signs with Key(name).
func Signer(name string) evidence.Signer { return evidence.KeySigner(Key(name)) }

// Channel has the roles and facts of the example pact. "host" keeps it, and "seat" and the owners may read it.
func Channel() evidence.Channel {
	channel := evidence.Channel{
		Pact: crypto.Keccak256Hash([]byte("pact")), ChainID: 1337, Anchors: Address("anchors"), HostKey: Address("host"),
		FactSigners: map[string]string{"conflict_list": "counterparty", "kyc_current": "counterparty", "licensed_feeds": "operator"},
		Readers:     []common.Address{Address("seat")},
		MaxRun:      72 * time.Hour,
		Writers: []evidence.Writer{
			{Role: "operator"}, {Role: "counterparty"},
			{Role: "researcher", Works: true, Tenure: 1},
			{Role: "summarizer", Works: true, Tenure: 2},
			{Role: "sender", Works: true, Tenure: 3},
		},
	}
	for i, writer := range channel.Writers {
		channel.Writers[i].Owner = Address(writer.Role)
		channel.Readers = append(channel.Readers, Address(writer.Role))
	}
	return channel
}

// Author signs a log for Channel, and keeps count of sequence numbers and facts.
type Author struct {
	Entries []evidence.Entry // all that it signed, in order

	t     testing.TB
	seq   map[string]int64
	facts map[string]common.Hash
}

// NewAuthor begins a log with a grant for each role.
func NewAuthor(t testing.TB) *Author {
	a := &Author{t: t, seq: map[string]int64{}, facts: map[string]common.Hash{}}
	for _, writer := range Channel().Writers {
		a.Add(evidence.Header{Kind: evidence.KindGrant, Role: writer.Role, Key: Address(writer.Role + "/log")}, nil)
	}
	return a
}

// Add completes the header, signs it with payloads given as JSON, and returns the entry's id.
func (a *Author) Add(h evidence.Header, payloads map[string]string) common.Hash {
	channel, signer := Channel(), h.Role
	for _, writer := range channel.Writers {
		if writer.Role == h.Role {
			h.Tenure = writer.Tenure
		}
	}
	if !h.Kind.ChangesKey() {
		signer += "/log"
		a.seq[h.Role]++
		if h.Started.IsZero() {
			h.Started = Start
		}
		h.Seq, h.Ended = a.seq[h.Role], h.Started.Add(time.Hour)
	}
	if h.Kind == evidence.KindWork {
		h.Facts = maps.Clone(a.facts)
	}
	salted := map[string]evidence.Payload{}
	for name, text := range payloads {
		salted[name] = evidence.Payload{Salt: common.Hash{byte(len(a.Entries))}, JSON: text}
	}
	entry, err := channel.Sign(h, salted, Signer(signer))
	require.NoError(a.t, err)
	id, err := entry.ID()
	require.NoError(a.t, err)
	if h.Kind == evidence.KindFact {
		a.facts[h.Name] = id
	}
	a.Entries = append(a.Entries, entry)
	return id
}

// Work adds a work entry with an output.
func (a *Author) Work(role, run, output string, consumes ...common.Hash) common.Hash {
	return a.Add(evidence.Header{Kind: evidence.KindWork, Role: role, Run: run, Consumes: consumes}, map[string]string{evidence.Output: output})
}

// Fact adds a fact from its signer.
func (a *Author) Fact(name, value string) common.Hash {
	return a.Add(evidence.Header{Kind: evidence.KindFact, Role: Channel().FactSigners[name], Name: name}, map[string]string{evidence.Value: value})
}

// Close adds the operator's closing of a run.
func (a *Author) Close(run string) common.Hash {
	return a.Add(evidence.Header{Kind: evidence.KindClose, Role: evidence.RoleOperator, Run: run}, nil)
}
