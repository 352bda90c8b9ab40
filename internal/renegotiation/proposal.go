// Package renegotiation changes a pact while it runs. A trigger opens a proposal, the host collects
// the parties' signatures on it, and the old terms hold until the escrow has them all.
package renegotiation

import (
	"encoding/json"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/pact"
)

// Format is the version of this package's notes, and of a stored proposal.
const Format = 1

// Life is how long a proposal stays open.
const Life = 30 * 24 * time.Hour

// Request raises a trigger. With neither Changes nor File, it asks the parties to draft new terms.
type Request struct {
	Trigger string          `json:"trigger" doc:"The id of one of the pact's renegotiateWhen triggers, or new_information, failed_assumption or scope_change."`
	Reason  string          `json:"reason" doc:"What happened, for the other parties to read."`
	Changes json.RawMessage `json:"changes,omitempty" doc:"A JSON merge patch of the pact file's keys, with predicates and renegotiateWhen keyed by id and roles by name. null removes."`
	File    string          `json:"file,omitempty" doc:"A whole pact file, in place of changes."`
}

// Note is the value of a trigger entry.
type Note struct {
	Format  int   `json:"format"`
	Version uint8 `json:"version"` // of the terms that it was raised under
	Request
}

// Opening opens a proposal, and has one of its fields.
type Opening struct {
	Entry  common.Hash `json:"entry,omitzero" required:"false" doc:"A trigger entry that the caller's logging key has logged."`
	Bundle string      `json:"bundle,omitempty" doc:"The next version's bundle, from a party's own account."`
}

// Declining closes a proposal.
type Declining struct {
	Reason string `json:"reason,omitempty"`
}

// State is how far a proposal has come.
type State string

// The states of a proposal. The first three are open.
const (
	AwaitsTerms      State = "awaits_terms"
	AwaitsSignatures State = "awaits_signatures"
	Signed           State = "signed" // anyone may put it in force
	InForce          State = "in_force"
	Declined         State = "declined"
	Superseded       State = "superseded" // other terms came into force, or were proposed for its trigger
	Lapsed           State = "lapsed"
)

// IsOpen reports whether the proposal still waits for somebody.
func (s State) IsOpen() bool { return s == AwaitsTerms || s == AwaitsSignatures || s == Signed }

// Proposal is the host's word on a proposal. A signer goes by the bundle, whose hash is the ID.
type Proposal struct {
	ID      common.Hash `json:"id" doc:"The hash of its bundle or, if it has no terms, the id of its trigger or condition entry."`
	State   State       `json:"state" enum:"awaits_terms,awaits_signatures,signed,in_force,declined,superseded,lapsed"`
	Version uint8       `json:"version" doc:"The version of the pact that it would be."`
	Opened  time.Time   `json:"opened"`
	Lapses  time.Time   `json:"lapses"`

	By       string         `json:"by" doc:"The role that raised it; host for a trigger that fired by itself."`
	Proposer common.Address `json:"proposer" doc:"That role's owner."`
	Entry    common.Hash    `json:"entry,omitzero" required:"false" doc:"Its trigger or condition entry."`
	Trigger  string         `json:"trigger,omitempty"`
	Reason   string         `json:"reason,omitempty" doc:"The proposer's own text."`
	Diff     []string       `json:"diff,omitempty" doc:"The lines of the terms that it removes (-) and adds (+)."`

	Awaits     []common.Address `json:"awaits,omitempty" doc:"Who has yet to sign."`
	Signatures []pact.Signature `json:"signatures,omitempty" doc:"Given only to the pact's readers."`
	Refusal    *Refusal         `json:"refusal,omitempty"`
}

// HasTerms reports whether the proposal has a bundle.
func (p Proposal) HasTerms() bool { return p.ID != p.Entry }

// Refusal is one party's no.
type Refusal struct {
	By     common.Address `json:"by"`
	Reason string         `json:"reason,omitempty"`
}

// Proposals lists those of the last 30 days and those that came into force, oldest first.
type Proposals struct {
	Proposals []Proposal `json:"proposals"`
}

// Terms carries a bundle inside a string, so that no encoder on the way can respell it.
type Terms struct {
	Bundle string `json:"bundle"`
}
