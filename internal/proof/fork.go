package proof

import (
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// Statement is one thing that a host has signed. The Anchors contract has checked an anchor's signature.
type Statement struct {
	Checkpoint *evidence.Checkpoint `json:"checkpoint,omitempty"`
	Anchor     *evidence.Head       `json:"anchor,omitempty"`
	Receipt    *evidence.Receipt    `json:"receipt,omitempty"`
}

// Head returns the log that the statement commits to, which for a receipt is the empty one.
func (s Statement) Head() evidence.Head {
	switch {
	case s.Checkpoint != nil:
		return s.Checkpoint.Head
	case s.Anchor != nil:
		return *s.Anchor
	}
	return evidence.Head{}
}

func (s Statement) String() string {
	if s.Receipt != nil {
		return fmt.Sprintf("its receipt for %s at index %d", s.Receipt.ID, s.Receipt.Index)
	}
	what := "checkpoint"
	if s.Anchor != nil {
		what = "anchor"
	}
	return fmt.Sprintf("its %s of size %d with root %s", what, s.Head().Size, s.Head().Root)
}

func (s Statement) check(channel evidence.Channel) error {
	switch s {
	case Statement{}:
	case Statement{Checkpoint: s.Checkpoint}:
		return channel.VerifyCheckpoint(*s.Checkpoint)
	case Statement{Receipt: s.Receipt}:
		return channel.VerifyReceipt(*s.Receipt, s.Receipt.ID)
	case Statement{Anchor: s.Anchor}:
		return nil
	}
	return errors.New("a statement is one checkpoint, anchor or receipt")
}

// Fork is two statements that no one log can make true. The second's log reaches the place of which
// the first speaks, and has something else there.
type Fork struct {
	First  Statement `json:"first"`
	Second Statement `json:"second"`

	// Instead is that something: the root at the first's size, or the id at its index.
	Instead common.Hash    `json:"instead"`
	Proof   evidence.Proof `json:"proof"`
}

func (f Fork) String() string { return fmt.Sprintf("%s contradicts %s", f.First, f.Second) }

func (f Fork) check(channel evidence.Channel) error {
	if err := errors.Join(f.First.check(channel), f.Second.check(channel)); err != nil {
		return err
	}
	first, second, receipt := f.First.Head(), f.Second.Head(), f.First.Receipt
	switch {
	case receipt != nil && receipt.ID != f.Instead:
		return second.CheckIncludes(receipt.Index, f.Instead, f.Proof)
	case first.Size > 0 && first.Root != f.Instead:
		return second.CheckExtends(evidence.Head{Size: first.Size, Root: f.Instead}, f.Proof)
	}
	return fmt.Errorf("%w: the two statements do not contradict each other", evidence.ErrProof)
}
