package relayer

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
)

func TestOnlySettlementsWaitForEachOther(t *testing.T) {
	open := func(number uint32, phase bindings.Phase, deadline int64) chain.Case {
		return chain.Case{Number: number, Phase: phase, Deadline: time.Unix(deadline, 0)}
	}
	cases := []chain.Case{
		open(1, bindings.PhaseDue, 5), open(2, bindings.PhaseDue, 5), open(3, bindings.PhaseDue, 4), open(4, bindings.PhaseVote, 9),
		open(5, bindings.PhaseAnswer, 1), open(6, bindings.PhaseAppeal, 1), open(7, bindings.PhaseLapsed, 1), open(8, bindings.PhaseVote, 8),
	}
	pledges := []chain.Pledge{{Tenure: 0, Releasable: true}, {Tenure: 1}, {Tenure: 2, Releasable: true, Rescinded: true}}
	settle := func(i int) task { return task{action: Settle, deadline: never, c: &cases[i]} }
	assert.Equal(t, [][]task{
		{{action: Rule, deadline: cases[3].Deadline, c: &cases[3]}},
		{{action: Rule, deadline: cases[7].Deadline, c: &cases[7]}},
		{settle(2), settle(0), settle(1)},
		{{action: Release, deadline: never, tenure: 0}},
		{{action: RecordRescission, deadline: never, tenure: 2}},
	}, due(&chain.Pact{Cases: cases, Pledges: pledges}))
}

func TestAnchorsWaitTheirTurnUnlessACaseTakesAnswers(t *testing.T) {
	last, soon, later := time.Unix(0, 0), time.Unix(59, 0), time.Unix(60, 0)
	_, isDue := anchorDue(&chain.Pact{}, time.Minute, last, soon)
	assert.False(t, isDue)
	_, isDue = anchorDue(&chain.Pact{}, time.Minute, last, later)
	assert.True(t, isDue)
	deadline, isDue := anchorDue(&chain.Pact{Cases: []chain.Case{{Phase: bindings.PhaseAnswer, Deadline: later}}}, time.Minute, last, soon)
	assert.True(t, isDue)
	assert.Equal(t, later, deadline)
}

func TestTheNearestDeadlineGetsTheNextNonce(t *testing.T) {
	settling, later, sooner, party := &job{deadline: never}, &job{deadline: time.Unix(9, 0)}, &job{deadline: time.Unix(8, 0)}, &job{}
	s := &Sender{books: books{queue: []*job{settling}}, inbox: []*job{later, party, sooner}}
	s.takeInbox()
	assert.Equal(t, []*job{party, sooner, later, settling}, s.mostUrgent())

	s.slots = slices.Repeat([]*slot{{attempts: []Attempt{{Tx: types.NewTx(&types.DynamicFeeTx{})}}}}, maxInFlight-2)
	assert.Equal(t, []*job{party, sooner}, s.mostUrgent())
}

func TestEveryBidIsUnderTheCeilingAndReplacesTheLast(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		ceiling := big.NewInt(1000 + random.Int64N(1e6))
		var earlier *types.Transaction
		for {
			baseFee := big.NewInt(random.Int64N(1000))
			tip, feeCap, ok := bid(baseFee, big.NewInt(random.Int64N(10)), ceiling, earlier)
			if !ok {
				break
			}
			require.True(t, feeCap.Cmp(ceiling) <= 0 && feeCap.Cmp(baseFee) >= 0 && tip.Cmp(feeCap) <= 0)
			if earlier != nil {
				require.Greater(t, 10*feeCap.Int64(), 11*earlier.GasFeeCap().Int64())
				require.Greater(t, 10*tip.Int64(), 11*earlier.GasTipCap().Int64())
			}
			earlier = types.NewTx(&types.DynamicFeeTx{GasTipCap: tip, GasFeeCap: feeCap})
		}
		require.Equal(t, ceiling, earlier.GasFeeCap(), "it stops only at the ceiling")
	}
}

func TestTallyNeedsAThresholdOfDistinctSeatsOnOneRuling(t *testing.T) {
	panel := bindings.Panel{Seats: []common.Address{{1}, {2}, {3}}, Threshold: 2}
	blame := func(seat byte, tenure uint16) Vote {
		return Vote{Seat: common.Address{seat}, Ruling: bindings.Ruling{Outcome: 1, Faults: []bindings.Fault{{Tenure: tenure, Bps: 10000}}}}
	}
	_, _, ok := Tally(panel, []Vote{blame(3, 1), blame(3, 1), blame(9, 1), blame(2, 2)})
	assert.False(t, ok)

	ruling, votes, ok := Tally(panel, []Vote{blame(3, 1), blame(2, 2), blame(1, 1)})
	assert.True(t, ok)
	assert.Equal(t, blame(1, 1).Ruling, ruling)
	assert.Equal(t, []bindings.Vote{{Seat: 0}, {Seat: 2}}, votes)
}
