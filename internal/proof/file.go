// Package proof defines the files that show a stranger something about a log: that it includes an
// entry, or that its host has told two stories. It does no I/O.
package proof

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

const format = 1

// File holds one proof, and names the log that it is about.
type File struct {
	Format  int            `json:"format"`
	Pact    common.Hash    `json:"pact"`
	ChainID uint64         `json:"chainId"`
	Anchors common.Address `json:"anchors"`
	Host    common.Address `json:"host"`

	Inclusion *Inclusion `json:"inclusion,omitempty"`
	Fork      *Fork      `json:"fork,omitempty"`
}

// About returns a file for a channel's log, with no proof yet.
func About(c evidence.Channel) File {
	return File{Format: format, Pact: c.Pact, ChainID: c.ChainID, Anchors: c.Anchors, Host: c.HostKey}
}

// Parse reads a file, and checks only its form.
func Parse(data []byte) (f File, err error) {
	var version struct{ Format int }
	if err := json.Unmarshal(data, &version); err != nil {
		return f, fmt.Errorf("not a proof: %w", err)
	}
	if version.Format != format {
		return f, fmt.Errorf("it has format %d, and this version of surety reads proofs of format %d", version.Format, format)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&f); err != nil {
		return f, fmt.Errorf("not a proof: %w", err)
	}
	return f, nil
}

// Check checks every hash and signature. It returns the heads that the proof says are anchored, and
// holds only if the chain has them.
func (f File) Check() (anchored []evidence.Head, err error) {
	channel := evidence.Channel{Pact: f.Pact, ChainID: f.ChainID, Anchors: f.Anchors, HostKey: f.Host}
	switch {
	case f.Inclusion != nil && f.Fork == nil:
		return []evidence.Head{f.Inclusion.Anchor}, f.Inclusion.check(channel)
	case f.Fork != nil && f.Inclusion == nil:
		for _, statement := range []Statement{f.Fork.First, f.Fork.Second} {
			if statement.Anchor != nil {
				anchored = append(anchored, *statement.Anchor)
			}
		}
		return anchored, f.Fork.check(channel)
	}
	return nil, errors.New("not a proof: it must hold either an inclusion or a fork")
}

// Inclusion shows that an entry is in an anchored log. Its payloads may be left out.
type Inclusion struct {
	Entry   evidence.Logged   `json:"entry"`
	Anchor  evidence.Head     `json:"anchor"`
	Proof   evidence.Proof    `json:"proof"`
	Receipt *evidence.Receipt `json:"receipt,omitempty"`
}

func (in Inclusion) check(channel evidence.Channel) error {
	entry, err := channel.Verify(in.Entry.Entry)
	if err != nil {
		return err
	}
	if entry.ID != in.Entry.ID {
		return fmt.Errorf("%w: the entry's id is %s, not %s", evidence.ErrProof, entry.ID, in.Entry.ID)
	}
	if err := in.Anchor.CheckIncludes(in.Entry.Index, entry.ID, in.Proof); err != nil || in.Receipt == nil {
		return err
	}
	if in.Receipt.Index != in.Entry.Index {
		return fmt.Errorf("%w: the receipt is for index %d, not %d", evidence.ErrProof, in.Receipt.Index, in.Entry.Index)
	}
	return channel.VerifyReceipt(*in.Receipt, entry.ID)
}
