package relayer_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/relayer"
)

// left crashes with some calls unmined, and returns them with the next sender.
func (r *rig) left(count int) (*relayer.Sender, []relayer.Attempt) {
	r.config.Finality = string(chain.Latest)
	for i := range count {
		r.crash(once(i))
	}
	sender := r.sender()
	unmined, err := sender.Unmined(r.Context())
	require.NoError(r, err)
	require.Len(r, unmined, count)
	require.Zero(r, r.mined())
	return sender, unmined
}

func TestWithdrawnCallsAreNeverSent(t *testing.T) {
	r := newRig(t)
	sender, unmined := r.left(2)
	require.NoError(t, sender.Withdraw(t.Context(), unmined...))
	assert.Equal(t, 2, r.mined())
	r.send(sender, once(0))
	r.send(sender, once(1))
}

func TestACallThatIsMinedMeanwhileIsNotCalledWithdrawn(t *testing.T) {
	r := newRig(t)
	sender, unmined := r.left(1)
	require.NoError(t, r.eth.SendTransaction(t.Context(), unmined[0].Tx))
	r.until(func() bool { return r.mined() == 1 })
	require.ErrorContains(t, sender.Withdraw(t.Context(), unmined...), "was mined before")
}

func TestACallThatIsMinedMeanwhileIsNotFinishedTwice(t *testing.T) {
	r := newRig(t)
	sender, unmined := r.left(2)
	require.NoError(t, r.eth.SendTransaction(t.Context(), unmined[0].Tx))
	r.until(func() bool { return r.mined() == 1 })
	receipts, err := sender.Finish(t.Context(), unmined...)
	require.NoError(t, err)
	assert.Equal(t, unmined[0].Tx.Hash(), receipts[0].TxHash)
	assert.Equal(t, 2, r.mined())
}

func TestAnUnknownFinalitySendsNothing(t *testing.T) {
	r := newRig(t)
	r.config.Finality = "pending"
	_, err := r.sender().Send(t.Context(), ping(0))
	require.ErrorContains(t, err, `finality is "pending"`)
}
