package e2e

import (
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/jury"
)

// gate holds requests for as long as its channel is set and not closed.
type gate struct {
	until   chan struct{}
	holding atomic.Int32
}

func (g *gate) RoundTrip(request *http.Request) (*http.Response, error) {
	if g.until != nil {
		g.holding.Add(1)
		defer g.holding.Add(-1)
		select {
		case <-g.until:
		case <-request.Context().Done():
			return nil, request.Context().Err()
		}
	}
	return http.DefaultTransport.RoundTrip(request)
}

// await has a limit only to end a test that hangs.
func (g *gate) await(t *testing.T, requests int32) {
	t.Helper()
	require.Eventually(t, func() bool { return g.holding.Load() == requests }, time.Minute, time.Millisecond)
}

func (w *world) phase(id common.Hash) bindings.Phase {
	c, _ := w.state().Case(id)
	return c.Phase
}

// openVotes moves the clock to a case's vote window, with no seat at work.
func (w *world) openVotes(id common.Hash) {
	c, _ := w.state().Case(id)
	require.NoError(w, w.net.Chain.AdvanceTo(w.Context(), c.Deadline))
	require.Equal(w, bindings.PhaseVote, w.phase(id))
}

func TestHangingModelsDelayNoMechanicalCase(t *testing.T) {
	w := newWorld(t, "week-18", "week-19")
	w.gate.until = make(chan struct{})
	judged := w.file("week-19", "faithful")
	mechanical := w.file("week-18", "kyc_current")
	w.openVotes(mechanical)

	require.NoError(t, w.net.Tick(t.Context(), time.Time{}))
	w.gate.await(t, 3) // the seats ask at once
	assert.Equal(t, bindings.PhaseAppeal, w.phase(mechanical))
	assert.Equal(t, bindings.PhaseVote, w.phase(judged))

	close(w.gate.until)
	require.NoError(t, w.net.Work(t.Context()))
	assert.Equal(t, bindings.PhaseAppeal, w.phase(judged))
	assert.Equal(t, 1, w.models[0].Requests())
}

func TestASeatStopsAskingWhenTheHearingEnds(t *testing.T) {
	w := newWorld(t, "week-19")
	id := w.file("week-19", "faithful")
	w.openVotes(id)
	held := &gate{until: make(chan struct{})}
	seat := w.loneSeat(t.TempDir())
	seat.options.Transport = held
	running := seat.start(t)
	_, err := running.Step(t.Context(), w.bundle.ID())
	require.NoError(t, err)
	held.await(t, 1)

	require.NoError(t, w.net.Work(t.Context()))
	_, err = running.Step(t.Context(), w.bundle.ID())
	require.NoError(t, err)
	held.await(t, 0)
}

func TestASpentBudgetStopsNoMechanicalCase(t *testing.T) {
	w := newWorld(t, "week-18", "week-19")
	judged := w.file("week-19", "faithful")
	w.openVotes(w.file("week-18", "kyc_current"))
	seat := w.loneSeat(t.TempDir())
	seat.model.MaxTokens, seat.model.CaseTokens = 500, 501

	heard, err := seat.start(t).hear(t.Context())
	require.NoError(t, err)
	require.Len(t, heard, 2)
	for id, progress := range heard {
		assert.Equal(t, id == judged, progress.Vote == nil)
	}
	assert.Contains(t, heard[judged].Reason, jury.ErrCaseBudget.Error())
	assert.Zero(t, w.models[0].Requests())
}
