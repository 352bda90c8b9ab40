package relayer_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/rpcfault"
	"github.com/surety/surety/relayer"
)

// Each test here is something that has gone wrong for another project's relayer.

func TestANonceThatAdvancesWithNoReceiptIsUndecided(t *testing.T) {
	r := newRig(t)
	r.proxy.SetRate(1, rpcfault.NullReceipt)
	_, err := r.sender().Send(t.Context(), ping(0))
	require.ErrorIs(t, err, relayer.ErrUndecided)
	assert.Equal(t, 1, r.mined(), "it is not sent again under another nonce")
}

// faultyJournal fails to save, before or after it has done so.
type faultyJournal struct {
	relayer.Journal
	before, after error
}

func (j *faultyJournal) Save(ctx context.Context, attempts []relayer.Attempt) error {
	if j.before != nil {
		return j.before
	}
	return errors.Join(j.Journal.Save(ctx, attempts), j.after)
}

func TestANonceExistsOnlyWithItsSavedTransaction(t *testing.T) {
	r := newRig(t)
	full := errors.New("disk full")
	journal := &faultyJournal{Journal: r.config.Journal, before: full}
	r.config.Journal = journal
	sender := r.sender()

	_, err := sender.Send(t.Context(), ping(0))
	require.ErrorIs(t, err, full)
	assert.Zero(t, r.broadcasts())

	// The commit goes through, and its acknowledgement is lost.
	journal.before, journal.after = nil, full
	_, err = sender.Send(t.Context(), ping(1))
	require.ErrorIs(t, err, relayer.ErrUndecided)
	assert.Zero(t, r.broadcasts())

	journal.after = nil
	assert.Equal(t, r.attempts()[0].Tx.Hash(), r.send(sender, ping(1)).TxHash)
	assert.Equal(t, 1, r.mined())
}

func TestADroppedTransactionIsSentAgain(t *testing.T) {
	r := newRig(t)
	r.proxy.Force(rpcfault.Dropped, 1)
	sender := r.sender()
	first, second := r.begin(t.Context(), sender, ping(0)), r.begin(t.Context(), sender, ping(1))
	require.NoError(t, errors.Join(first(), second()))
	assert.Equal(t, 2, r.mined())
	assert.Equal(t, 1, r.proxy.Counts().Faults[rpcfault.Dropped])
}

func TestADropIsMendedLongBeforeThePatienceEnds(t *testing.T) {
	r := newRig(t)
	signed := 0
	r.config.Patience = 30 * time.Second
	r.config.Signer = signerFunc{r.key, func(*types.DynamicFeeTx) relayer.Signer { signed++; return r.key }}
	r.mineOn()
	r.proxy.Force(rpcfault.Dropped, 1)
	r.send(r.sender(), ping(0))
	assert.Equal(t, 1, signed, "at its end there would have been a replacement")
}

func TestAnEarlierAttemptMayBeTheOneThatIsMined(t *testing.T) {
	r := newRig(t)
	r.mineOn()
	r.proxy.SetRate(1, rpcfault.Dropped)
	var receipt *relayer.Receipt
	var sending errgroup.Group
	sending.Go(func() (err error) {
		receipt, err = r.sender().Send(t.Context(), ping(0))
		return err
	})
	r.until(func() bool { return len(r.attempts()) >= 2 })
	first := r.attempts()[0].Tx
	require.NoError(t, r.eth.SendTransaction(t.Context(), first))
	require.NoError(t, sending.Wait())
	assert.Equal(t, first.Hash(), receipt.TxHash)
}

func TestAnErrorFromABroadcastMayMeanThatItWasSent(t *testing.T) {
	for _, fault := range []rpcfault.Fault{rpcfault.AlreadyKnown, rpcfault.NonceTooLow, rpcfault.OddError} {
		t.Run(string(fault), func(t *testing.T) {
			r := newRig(t)
			r.proxy.SetRate(1, fault)
			r.send(r.sender(), ping(0))
			assert.Equal(t, 1, r.mined())
			assert.Positive(t, r.proxy.Counts().Faults[fault])
		})
	}
}

func TestTwoProcessesWithOneJournalNeverShareANonce(t *testing.T) {
	r := newRig(t)
	r.config.Patience = 0
	senders := []*relayer.Sender{r.sender(), r.sender()}
	var callers errgroup.Group
	for i := range 40 {
		callers.Go(func() error {
			_, err := senders[i%2].Send(t.Context(), once(i))
			return err
		})
	}
	require.NoError(t, callers.Wait())
	assert.Equal(t, 40, r.mined())
}

func TestANodeThatIsStillIndexingIsAskedAgain(t *testing.T) {
	r := newRig(t)
	r.config.Patience = 0
	r.proxy.Force(rpcfault.Indexing, 3)
	r.send(r.sender(), ping(0))
	assert.Equal(t, 3, r.proxy.Counts().Faults[rpcfault.Indexing])
}

func TestOmittedLogsAreNotAnEmptyHistory(t *testing.T) {
	w := newWorld(t)
	id := w.open(1)[0]
	require.NoError(t, w.File(t.Context(), 1, id))
	view, err := (&chain.Client{Network: w.Client.Network, Node: w.config.Node}).Now(t.Context())
	require.NoError(t, err)

	// The node that gave the block is ahead of those that are asked about it.
	w.proxy.Force(rpcfault.Lagging, 2)
	pact, err := view.Pact(t.Context(), id)
	require.NoError(t, err)
	assert.Len(t, pact.Cases, 1)

	w.proxy.Force(rpcfault.OmittedLogs, 1)
	_, err = view.CaseHistories(t.Context(), pact)
	assert.ErrorContains(t, err, "left out events")
}

func TestALaggingNodeDoesNotUndoWhatASenderHasSeen(t *testing.T) {
	r := newRig(t)
	r.config.Patience, r.config.Finality = 0, string(chain.Latest)
	sender := r.sender()
	r.send(sender, once(0))
	r.proxy.Force(rpcfault.Lagging, 4)
	_, err := sender.Send(t.Context(), once(0))
	assert.True(t, chain.IsRevert(err), err)
	assert.Equal(t, 1, r.broadcasts())
}

func TestNothingRestsOnASubscription(t *testing.T) {
	w := newWorld(t)
	id := w.open(1)[0]
	w.run(w.relayer(0))
	require.NoError(t, w.File(t.Context(), 1, id))
	w.advance(1)
	w.until(func() bool { return w.mined() == 1 })
	for _, method := range []string{"eth_subscribe", "eth_newBlockFilter", "eth_newFilter", "eth_getLogs"} {
		assert.NotContains(t, w.proxy.Counts().Calls, method)
	}
}

func TestANonceTakenByAStrangerIsUndecidedAndHoldsUpNothing(t *testing.T) {
	r := newRig(t)
	r.proxy.SetRate(1, rpcfault.Dropped)
	sender := r.sender()
	result := r.begin(t.Context(), sender, ping(0))
	r.until(func() bool { return r.broadcasts() > 0 })
	r.pay(r.key, common.Address{2}, common.Big1)
	require.ErrorIs(t, result(), relayer.ErrUndecided)

	r.proxy.SetRate(0, rpcfault.Dropped)
	r.send(sender, ping(1))
	assert.Equal(t, 2, r.mined())
}
