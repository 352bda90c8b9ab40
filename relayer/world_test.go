package relayer_test

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/relaytest"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/relayer"
)

const (
	rest     = time.Hour
	slashBps = 4000 // so that a bond pays two claims, and half of a third
)

// world is a rig whose chain has the contracts.
type world struct {
	*rig
	*relaytest.World
	pacts relaytest.Directory
}

func newWorld(t *testing.T) *world {
	t.Parallel()
	key, other := newKey(t), newKey(t)
	staged, err := relaytest.Start(t.Context(), key.Address(), other.Address())
	require.NoError(t, err)
	w := &world{rig: rigOn(t, staged.Chain, key, other), World: staged}
	w.config.Patience, w.pacts.Of = time.Second, map[common.Hash]relayer.Servers{}
	return w
}

// open opens pacts whose seats uphold every claim.
func (w *world) open(count int) []common.Hash {
	ids, err := w.Open(w.Context(), count, slashBps)
	require.NoError(w, err)
	for _, id := range ids {
		w.pacts.IDs, w.pacts.Of[id] = append(w.pacts.IDs, id), relayer.Servers{Votes: w.World}
	}
	return ids
}

func (w *world) relayer(rest time.Duration) *relayer.Relayer {
	return relayer.New(relayer.Config{
		Sender: w.sender(), Escrow: w.Client.Escrow, Anchors: w.Client.Anchors, Pacts: w.pacts, Interval: 20 * time.Millisecond, Rest: rest,
	})
}

// run runs a relayer until the test ends, or until stop is called.
func (w *world) run(r *relayer.Relayer) (stop func()) {
	ctx, cancel := context.WithCancel(w.Context())
	var running sync.WaitGroup
	running.Go(func() { r.Run(ctx) })
	stop = func() { cancel(); running.Wait() }
	w.Cleanup(stop)
	return stop
}

func (w *world) step(r *relayer.Relayer) (actions []relayer.Action) {
	w.Helper()
	done, err := r.Step(w.Context())
	require.NoError(w, err)
	for _, d := range done {
		actions = append(actions, d.Action)
	}
	return actions
}

func (w *world) advance(windows int) {
	require.NoError(w, w.Advance(w.Context(), time.Duration(windows)*relaytest.Window))
}

func (w *world) cases(ids ...common.Hash) []chain.Case {
	cases, err := w.Cases(w.Context(), ids...)
	require.NoError(w, err)
	return cases
}

// paid returns what each settled claim of a pact paid, in the order of filing.
func (w *world) paid(id common.Hash) (amounts []units.USDC) {
	view, err := w.Client.Now(w.Context())
	require.NoError(w, err)
	pact, err := view.Pact(w.Context(), id)
	require.NoError(w, err)
	histories, err := view.CaseHistories(w.Context(), pact)
	require.NoError(w, err)
	for _, history := range histories {
		if closed := history.Claim.Closed; closed != nil {
			amounts = append(amounts, closed.Paid)
		}
	}
	return amounts
}

// withLog gives a pact a host whose log has one entry, and returns a count of the times that it was asked.
func (w *world) withLog(id common.Hash, every time.Duration) *int {
	channel, asked := evidence.Channel{Pact: id, ChainID: w.Client.ChainID, Anchors: w.Client.Anchors}, new(int)
	signed, err := channel.SignCheckpoint(evidence.Head{Size: 1, Root: common.Hash{1}}, w.other.Sign)
	require.NoError(w, err)
	w.pacts.Of[id] = relayer.Servers{Votes: w.World, HostKey: w.other.Address(), AnchorEvery: every, Checkpoints: logFunc(func(context.Context) (relayer.Checkpoint, error) {
		*asked++
		return relayer.Checkpoint{Size: 1, Root: signed.Root, Signature: signed.Signature}, nil
	})}
	return asked
}

type logFunc func(context.Context) (relayer.Checkpoint, error)

func (f logFunc) Checkpoint(ctx context.Context, _ uint64, _ common.Hash) (relayer.Checkpoint, error) {
	return f(ctx)
}

type votesFunc func(context.Context, bindings.Hearing) ([]relayer.Vote, error)

func (f votesFunc) Votes(ctx context.Context, hearing bindings.Hearing) ([]relayer.Vote, error) {
	return f(ctx, hearing)
}
