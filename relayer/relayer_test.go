package relayer

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
)

func TestDuePutsRulingsFirstAndReleasesLast(t *testing.T) {
	open := func(number uint32, phase bindings.Phase, deadline int64) chain.Case {
		return chain.Case{Number: number, Phase: phase, Deadline: time.Unix(deadline, 0)}
	}
	cases := []chain.Case{
		open(1, bindings.PhaseDue, 5), open(2, bindings.PhaseDue, 5), open(3, bindings.PhaseDue, 4), open(4, bindings.PhaseVote, 9),
		open(5, bindings.PhaseAnswer, 1), open(6, bindings.PhaseAppeal, 1), open(7, bindings.PhaseLapsed, 1), open(8, bindings.PhaseVote, 8),
	}
	pledges := []chain.Pledge{{Tenure: 0, Releasable: true}, {Tenure: 1}, {Tenure: 2, Releasable: true, Rescinded: true}}
	assert.Equal(t, []task{
		{action: Rule, c: cases[7]}, {action: Rule, c: cases[3]},
		{action: Settle, c: cases[2]}, {action: Settle, c: cases[0]}, {action: Settle, c: cases[1]},
		{action: Release, tenure: 0}, {action: RecordRescission, tenure: 2},
	}, due(&chain.Pact{Cases: cases, Pledges: pledges}))
}

func TestAnchorsWaitTheirTurnUnlessACaseTakesAnswers(t *testing.T) {
	watched, last := Pact{AnchorEvery: time.Minute}, chain.Anchor{Size: 1, Time: time.Unix(0, 0)}
	soon, later := chain.Block{Time: time.Unix(59, 0)}, chain.Block{Time: time.Unix(60, 0)}
	assert.False(t, anchorDue(watched, &chain.Pact{}, last, soon))
	assert.True(t, anchorDue(watched, &chain.Pact{}, last, later))
	assert.True(t, anchorDue(watched, &chain.Pact{Cases: []chain.Case{{Phase: bindings.PhaseAnswer}}}, last, soon))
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
