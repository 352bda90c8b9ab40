package chain

import (
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
)

// FirstBlockAfter returns the first block with a time later than t. The view's own must be.
func (v View) FirstBlockAfter(ctx context.Context, t time.Time) (Block, error) {
	after := v.Block
	if !after.Time.After(t) {
		return Block{}, fmt.Errorf("no block is later than %s yet", Date(t))
	}
	// It gallops back and then halves, so a recent time costs few requests and needs no old blocks.
	for low, stride := uint64(0), uint64(1); low < after.Number; stride = min(2*stride, after.Number) {
		number := after.Number - min(stride, (after.Number-low+1)/2)
		probe, err := block(ctx, v.Node, hexutil.EncodeUint64(number))
		if err != nil {
			return Block{}, err
		}
		if probe.Number != number {
			return Block{}, fmt.Errorf("the node gave block %d for %d", probe.Number, number)
		}
		if probe.Time.After(t) {
			after = probe
		} else {
			low = number + 1
		}
	}
	return after, nil
}
