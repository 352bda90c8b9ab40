package chain

import (
	"context"
	"math"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
)

// Anchor is the size and root of an evidence log, and when the chain took them.
type Anchor struct {
	Size int64       `json:"size"`
	Root common.Hash `json:"root"`
	Time time.Time   `json:"time"`
}

// LastAnchor returns a channel's latest anchor. Its size is zero if there is none.
func (v View) LastAnchor(ctx context.Context, pact common.Hash, host common.Address) (Anchor, error) {
	raw, err := read(ctx, v, v.ToAnchors(Anchors.PackLatest(pact, host)), Anchors.UnpackLatest)
	if err != nil {
		return Anchor{}, err
	}
	return newAnchor(raw), nil
}

// AnchorHistory returns all of a channel's anchors, oldest first.
func (v View) AnchorHistory(ctx context.Context, pact common.Hash, host common.Address) ([]Anchor, error) {
	raw, err := readAll(ctx, v, func(offset, limit *big.Int) ethereum.CallMsg {
		return v.ToAnchors(Anchors.PackHistory(pact, host, offset, limit))
	}, Anchors.UnpackHistory)
	anchors := make([]Anchor, len(raw))
	for i, a := range raw {
		anchors[i] = newAnchor(a)
	}
	return anchors, err
}

// A host can anchor any size that it likes. One too large to hold must not pass for a small one.
func newAnchor(raw bindings.IAnchorsAnchor) Anchor {
	return Anchor{Size: int64(min(raw.Size, math.MaxInt64)), Root: raw.Root, Time: Time(raw.Time)}
}
