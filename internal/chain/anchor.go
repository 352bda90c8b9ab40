package chain

import (
	"cmp"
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

// Channel names an evidence log.
type Channel struct {
	Pact common.Hash
	Host common.Address
}

// LastAnchors is LastAnchor for several channels, in shared requests.
func (v View) LastAnchors(ctx context.Context, channels []Channel) ([]Anchor, error) {
	b, anchors := &batch{view: v}, make([]Anchor, len(channels))
	var failure error
	for i, c := range channels {
		queue(b, &failure, v.ToAnchors(Anchors.PackLatest(c.Pact, c.Host)), Anchors.UnpackLatest, func(raw bindings.IAnchorsAnchor) {
			anchors[i] = newAnchor(raw)
		})
	}
	err := b.run(ctx)
	return anchors, cmp.Or(err, failure)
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
