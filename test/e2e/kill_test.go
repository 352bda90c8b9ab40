package e2e

import (
	"context"
	"database/sql"
	"fmt"
	"net/http/httptrace"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/modeltest"
)

// A fault stops a seat at its nth step of some kind. It returns the context in which the seat runs,
// and a function that lifts the fault.
type fault func(t *testing.T, seat *loneSeat, n int) (context.Context, func())

// atNetworkCall ends the seat's context as a request leaves or a reply arrives: the chain's, the host's
// or the model's.
func atNetworkCall(t *testing.T, _ *loneSeat, n int) (context.Context, func()) {
	ctx, kill := context.WithCancel(t.Context())
	var events atomic.Int64
	count := func() {
		if events.Add(1) > int64(n) {
			kill()
		}
	}
	return httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GetConn: func(string) { count() }, GotFirstResponseByte: count}), kill
}

// atWrite has the database refuse the mirror's write or, after it, every write from the nth on.
func atWrite(t *testing.T, seat *loneSeat, n int) (context.Context, func()) {
	db, err := sql.Open("sqlite", seat.path)
	require.NoError(t, err)
	when := fmt.Sprintf("final_values WHEN (SELECT count(*) FROM final_values) >= %d", n-1)
	if n == 0 {
		when = "entries"
	}
	_, err = db.ExecContext(t.Context(), "CREATE TRIGGER fault BEFORE INSERT ON "+when+" BEGIN SELECT RAISE(ABORT, 'killed'); END")
	require.NoError(t, err)
	return t.Context(), func() {
		_, err := db.ExecContext(t.Context(), "DROP TRIGGER fault")
		require.NoError(t, err)
		require.NoError(t, db.Close())
	}
}

func TestASeatThatIsKilledAtAnyStepVotesOnce(t *testing.T) {
	w := newWorld(t, "week-19")
	id := w.file("week-19", "faithful")
	w.openVotes(id)
	for name, stop := range map[string]fault{"network": atNetworkCall, "write": atWrite} {
		t.Run(name, func(t *testing.T) {
			left := map[string]int{}
			for n := 0; left[unharmed] == 0; n++ {
				left[w.killAndRestart(t, id, stop, n)]++
			}
			t.Log(left)
			assert.Positive(t, left[nothing])
			if name == "write" { // whether a kill in the last network call leaves the answer is a race
				assert.Positive(t, left[anAnswer])
			}
		})
	}
}

// What a kill left behind.
const nothing, anAnswer, aVote, unharmed = "nothing", "an answer", "a vote", "unharmed"

func (w *world) killAndRestart(t *testing.T, id common.Hash, stop fault, n int) (left string) {
	c, _ := w.state().Case(id)
	seat, model := w.loneSeat(t.TempDir()), w.models[0]
	model.SetRules(falseSummary)
	first := seat.start(t)
	ctx, lift := stop(t, seat, n)
	heard, killed := first.hear(ctx)
	first.Close()
	lift()
	before := first.served(t, c.Hearing())
	if heard[id].Vote != nil {
		require.Equal(t, heard[id].Vote, before, "step %d: a vote is stored before it is told", n)
	}
	answers, err := first.Store.Values(t.Context(), "answers")
	require.NoError(t, err)
	first.stop()

	model.SetRules(modeltest.Rules{})
	asked, second := model.Requests(), seat.start(t)
	defer second.stop()
	heard, err = second.hear(t.Context())
	require.NoError(t, err)
	after := second.served(t, c.Hearing())
	require.NotNil(t, after, "step %d", n)
	require.NoError(t, after.Check(t.Context(), w.view()))
	_, err = second.Store.Get(t.Context(), "reports", w.bundle.ID().Hex()+"/"+after.Report.Hex())
	require.NoError(t, err, "step %d: each vote has its report", n)

	if len(answers) == 0 {
		require.Nil(t, before, "step %d: nothing is signed before the answer is stored", n)
		require.Equal(t, bindings.OutcomeRejected, after.Ruling.Outcome, "the model really has changed its mind")
		return nothing
	}
	require.Equal(t, bindings.OutcomeUpheld, after.Ruling.Outcome, "step %d", n)
	require.Equal(t, asked, model.Requests(), "step %d", n)
	if before == nil {
		return anAnswer
	}
	require.Equal(t, before, after, "step %d", n)
	require.Empty(t, heard, "step %d", n)
	if killed != nil {
		return aVote
	}
	return unharmed
}
