package relayer_test

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/devchain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/relaytest"
	"github.com/surety/surety/internal/rpcfault"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/relayer"
)

const whole = relaytest.Bond * slashBps / 10_000

func TestCasesSettleInTheOrderInWhichTheyFellDue(t *testing.T) {
	w := newWorld(t)
	id := w.open(1)[0]
	require.NoError(t, w.File(t.Context(), 4, id))
	w.advance(1)
	cases := w.cases(id)
	for _, c := range slices.Backward(cases) {
		require.NoError(t, w.Uphold(t.Context(), c))
	}
	w.advance(1)

	// The node cannot simulate the first that fell due, which is no reason to pay the rest before it.
	var broken atomic.Bool
	broken.Store(true)
	w.override(map[string]devchain.Method{"eth_estimateGas": func(ctx context.Context, params []json.RawMessage) (gas any, err error) {
		if broken.Load() && strings.Contains(string(params[0]), cases[3].ID.Hex()[2:]) {
			return nil, errors.New("internal error")
		}
		err = w.forward(ctx, &gas, "eth_estimateGas", params)
		return gas, err
	}})
	r := w.relayer(rest)
	done, err := r.Step(t.Context())
	require.ErrorContains(t, err, "settle: internal error")
	assert.Empty(t, done)

	broken.Store(false)
	w.proxy.Force(rpcfault.Dropped, 1)
	assert.Len(t, w.step(r), 4)
	assert.Equal(t, []units.USDC{0, whole / 2, whole, whole}, w.paid(id))
}

func TestAnIdlePactCostsAlmostNoRequests(t *testing.T) {
	w := newWorld(t)
	const pacts, rounds = 32, 20
	ids := w.open(pacts)
	asked := w.withLog(ids[0], rest)
	r := w.relayer(rest)
	assert.Equal(t, []relayer.Action{relayer.Anchor}, w.step(r))
	w.step(r)

	before := w.proxy.Counts()
	for range rounds {
		w.chain.Mine()
		w.step(r)
	}
	idle := w.proxy.Counts()
	assert.Equal(t, 2*rounds, idle.Requests-before.Requests, "the latest header and the one before, however many pacts there are")
	assert.Equal(t, before.Calls["eth_call"], idle.Calls["eth_call"])
	assert.Equal(t, 1, *asked)

	require.NoError(t, w.Advance(t.Context(), rest))
	w.step(r)
	rested := w.proxy.Counts()
	assert.Equal(t, 4*pacts+1, rested.Calls["eth_call"]-idle.Calls["eth_call"], "each pact, its two pledges and its cases, and one anchor")
	assert.Equal(t, 7, rested.Requests-idle.Requests)
	assert.Equal(t, 2, *asked)
}

func TestADeadlineEndsAPactsRest(t *testing.T) {
	w := newWorld(t)
	id := w.open(1)[0]
	require.NoError(t, w.File(t.Context(), 1, id))
	require.NoError(t, w.Advance(t.Context(), relaytest.Window-time.Minute))
	r := w.relayer(rest)
	assert.Empty(t, w.step(r))
	require.NoError(t, w.Advance(t.Context(), time.Minute))
	assert.Equal(t, []relayer.Action{relayer.Rule}, w.step(r))
}

func TestAReorgBringsBackWorkThatAnotherHadDone(t *testing.T) {
	w := newWorld(t)
	id := w.open(1)[0]
	require.NoError(t, w.File(t.Context(), 1, id))
	w.advance(1)
	w.finalize()
	require.NoError(t, w.Uphold(t.Context(), w.cases(id)...))
	r := w.relayer(rest)
	assert.Empty(t, w.step(r))

	_, err := w.chain.Reorg(t.Context(), 10)
	require.NoError(t, err)
	assert.Equal(t, []relayer.Action{relayer.Rule}, w.step(r))
}

func TestAPactIsWatchedUntilFinalizedStateSaysThatItIsFinished(t *testing.T) {
	w := newWorld(t)
	w.open(1)
	w.advance(120)
	w.finalize()
	r := w.relayer(0)
	assert.Equal(t, []relayer.Action{relayer.Release, relayer.Release}, w.step(r))
	assert.Empty(t, w.step(r))
	assert.Equal(t, 1, r.Status().Pacts)

	_, err := w.chain.Reorg(t.Context(), 10)
	require.NoError(t, err)
	require.Zero(t, w.mined())
	assert.NotEmpty(t, w.step(r))
	assert.Equal(t, 2, w.mined(), "under the nonces that they had")

	w.finalize()
	w.step(r)
	assert.Zero(t, r.Status().Pacts)
	calls := w.proxy.Counts().Calls["eth_call"]
	w.chain.Mine()
	w.step(r)
	assert.Equal(t, calls, w.proxy.Counts().Calls["eth_call"])
}

func TestASlowSeatOrHostDelaysNothingElse(t *testing.T) {
	w := newWorld(t)
	ids := w.open(2)
	require.NoError(t, w.File(t.Context(), 1, ids[0]))
	require.NoError(t, w.MakeDue(t.Context(), ids[0]))
	require.NoError(t, w.File(t.Context(), 2, ids...))
	w.advance(1)
	w.pacts.Of[ids[0]] = relayer.Servers{
		Votes: votesFunc(func(ctx context.Context, _ bindings.Hearing) ([]relayer.Vote, error) {
			<-ctx.Done()
			return nil, ctx.Err()
		}),
		Checkpoints: logFunc(func(ctx context.Context) (relayer.Checkpoint, error) {
			<-ctx.Done()
			return relayer.Checkpoint{}, ctx.Err()
		}),
	}
	stop := w.run(w.relayer(rest))
	w.until(func() bool { return w.mined() == 2 })
	stop()
	assert.Equal(t, []units.USDC{whole}, w.paid(ids[0]))
	assert.Equal(t, bindings.PhaseAppeal, w.cases(ids[1])[0].Phase)
}

func TestStatusShowsWhatNeedsAttention(t *testing.T) {
	w := newWorld(t)
	id := w.open(1)[0]
	require.NoError(t, w.File(t.Context(), 2, id))
	w.advance(1)
	w.pacts.Of[id] = relayer.Servers{
		Votes: votesFunc(func(ctx context.Context, hearing bindings.Hearing) ([]relayer.Vote, error) {
			votes, err := w.Votes(ctx, hearing)
			return votes[:1], err
		}),
		Checkpoints: logFunc(func(context.Context) (relayer.Checkpoint, error) { return relayer.Checkpoint{}, errors.New("down") }),
	}
	r := w.relayer(rest)
	assert.Zero(t, r.Status())
	w.run(r)
	w.until(func() bool { return r.Status().SilentSeats > 0 && r.Status().Balance != nil })
	require.NoError(t, w.Advance(t.Context(), time.Minute))
	w.until(func() bool { return r.Status().BlockTime.Equal(w.head(chain.Latest).Time) })

	status := r.Status()
	balance, err := w.eth.BalanceAt(t.Context(), w.key.Address(), nil)
	require.NoError(t, err)
	assert.NotZero(t, status.LastRound)
	assert.Equal(t, relayer.Status{
		LastRound: status.LastRound, BlockTime: status.BlockTime, Pacts: 1, OpenCases: 2,
		NearestDeadline: w.cases(id)[0].Deadline, SilentSeats: 2, AnchorAge: time.Minute, Balance: balance,
	}, status)
}

func TestRivalsRestartsAndEveryFaultLoseAndDoubleNothing(t *testing.T) {
	w := newWorld(t)
	ids := w.open(4)
	require.NoError(t, w.File(t.Context(), 3*len(ids), ids...))
	w.advance(1)
	w.finalize()
	w.config.Patience, w.proxy.MaxBatch = 200*time.Millisecond, 10
	w.proxy.SetRate(0.03, rpcfault.All...)
	w.proxy.SetRate(0.1, rpcfault.Dropped, rpcfault.Underpriced, rpcfault.NullReceipt, rpcfault.OddError)
	w.mineOn()

	// Two share an account and a journal, and a third has its own.
	twin := w.relayer(rest)
	w.run(twin)
	stop := w.run(w.relayer(rest))
	w.until(func() bool { return w.nonces() > 0 })
	stop()
	w.run(w.relayer(rest))
	w.config.Signer, w.config.Journal = w.other, new(relayer.MemoryJournal)
	w.run(w.relayer(rest))

	allAre := func(is func(chain.Case) bool) bool {
		return !slices.ContainsFunc(w.cases(ids...), func(c chain.Case) bool { return !is(c) })
	}
	ruled := func() bool { return allAre(func(c chain.Case) bool { return c.Phase == bindings.PhaseAppeal }) }
	w.until(ruled)
	_, err := w.chain.Reorg(t.Context(), 31)
	require.NoError(t, err)
	w.until(ruled)
	w.advance(1)
	w.until(func() bool { return allAre(func(c chain.Case) bool { return c.Kind == bindings.KindClawback }) })
	w.until(func() bool { return twin.Status().InFlight == 0 })
	for _, id := range ids {
		assert.ElementsMatch(t, []units.USDC{whole, whole, whole / 2}, w.paid(id))
	}
}

func TestAnAnchorThatARivalOvertookIsNoAlarm(t *testing.T) {
	w := newWorld(t)
	id := w.open(1)[0]
	channel := evidence.Channel{Pact: id, ChainID: w.Client.ChainID, Anchors: w.Client.Anchors}
	rivals, err := channel.SignCheckpoint(evidence.Head{Size: 1, Root: common.Hash{1}}, w.other.Sign)
	require.NoError(t, err)
	ours, err := channel.SignCheckpoint(evidence.Head{Size: 2, Root: common.Hash{2}}, w.other.Sign)
	require.NoError(t, err)
	overtake := sync.OnceValue(func() error {
		call := chain.Anchors.PackAnchor(id, w.other.Address(), 1, rivals.Root, nil, rivals.Signature)
		return w.Send(t.Context(), w.Operator, w.Client.ToAnchors(call))
	})
	w.pacts.Of[id] = relayer.Servers{HostKey: w.other.Address(), Checkpoints: logFunc(func(context.Context) (relayer.Checkpoint, error) {
		return relayer.Checkpoint{Size: 2, Root: ours.Root, Signature: ours.Signature}, overtake()
	})}

	r := w.relayer(0)
	assert.Empty(t, w.step(r))
	_, err = r.Step(t.Context())
	assert.ErrorContains(t, err, "does not extend the 1 that are anchored", "from the anchor that it read, the proof is the host's fault")
}
