package relayer_test

import (
	"context"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/surety/surety/relayer"
)

func TestAHostThatHangsHoldsFewConnectionsAndDelaysNoOther(t *testing.T) {
	w := newWorld(t)
	ids := w.open(25)
	var hanging atomic.Int64
	for _, id := range ids[:24] {
		w.pacts.Of[id] = relayer.Servers{Checkpoints: logFunc(func(ctx context.Context) (relayer.Checkpoint, error) {
			hanging.Add(1)
			<-ctx.Done()
			return relayer.Checkpoint{}, ctx.Err()
		})}
	}
	w.withLog(ids[24], rest)
	w.run(w.relayer(rest))
	w.until(func() bool { return w.mined() == 1 && hanging.Load() >= 16 })
	assert.EqualValues(t, 16, hanging.Load())
}
