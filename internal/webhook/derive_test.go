package webhook

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/brief"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/renegotiation"
)

// quietSight is that of a role's owner, a month into a pact of which there is nothing to tell.
func quietSight() Sight {
	const day = 24 * time.Hour
	start, operator, vendor := time.Date(2026, 4, 6, 0, 0, 0, 0, time.UTC), common.Address{1}, common.Address{2}
	end := start.Add(90 * day)
	terms := bindings.Terms{Version: 1, Promisor: bindings.BondRef{Owner: operator}, Counterparty: bindings.BondRef{Owner: common.Address{3}}}
	return Sight{Party: vendor, Now: start.Add(30 * day), WarnBefore: 7 * day, Pact: &chain.Pact{
		Status: bindings.StatusActive, End: end, Versions: []chain.Version{{Terms: terms, Start: start}},
		Pledges: []chain.Pledge{{Owner: operator, Start: start, End: end}, {Tenure: 1, Role: "writer", Owner: vendor, Start: start, End: end}},
	}}
}

func TestEventsOfTheChain(t *testing.T) {
	require.Empty(t, quietSight().Events())
	for want, happen := range map[Type]func(*Sight) (deadline time.Time){
		SwapCompleted: func(s *Sight) time.Time {
			s.History.Swaps = []chain.Swap{{Done: true, Leaver: 1, Time: s.Now, Until: s.Now.Add(time.Hour)}}
			return s.Now.Add(time.Hour)
		},
		PactAmended: func(s *Sight) time.Time {
			s.Pact.Versions = append(s.Pact.Versions, chain.Version{Terms: s.Pact.Terms(), Start: s.Now})
			return time.Time{}
		},
		PactExpiring: func(s *Sight) time.Time {
			s.Now = s.Pact.End.Add(-s.WarnBefore - time.Second)
			assert.Empty(t, s.Events())
			s.Now = s.Now.Add(time.Second)
			return s.Pact.End
		},
		CaseReheard: func(s *Sight) time.Time {
			deadline := s.Now.Add(48 * time.Hour)
			s.Pact.Cases = []chain.Case{{Phase: bindings.PhaseAnswer, Round: 2, RoundStart: s.Now, Deadline: deadline, Liable: []uint16{1}}}
			return deadline
		},
	} {
		s := quietSight()
		deadline := happen(&s)
		events := s.Events()
		require.Len(t, events, 1, want)
		assert.Equal(t, []any{want, deadline}, []any{events[0].Type, events[0].Data.Deadline})

		s.Now = s.Now.Add(time.Hour)
		assert.Equal(t, events, s.Events(), "%s is the same event when it is seen again", want)
		s.Party = common.Address{9}
		assert.Empty(t, s.Events(), "%s is not for an outsider", want)
	}
}

func TestEventsOfTheHost(t *testing.T) {
	s := quietSight()
	require.Empty(t, s.Reported(brief.Progress{}))
	events := s.Reported(brief.Progress{
		Warned: s.Now,
		Proposals: []renegotiation.Proposal{
			{ID: common.Hash{1}, Awaits: []common.Address{s.Party}},
			{ID: common.Hash{2}, State: renegotiation.Signed},
		},
		Halts:  []brief.Halt{{Run: "week-15", Reason: "A payload's words."}},
		Lapses: []rating.Lapse{{Role: "writer", ClaimableFrom: s.Pact.End}},
	})
	var types []Type
	ids := map[string]bool{}
	for _, event := range events {
		types, ids[event.ID] = append(types, event.Type), true
		assert.NotContains(t, event.Data.Message, "payload")
	}
	require.Equal(t, []Type{ExpiryNear, ProposalOpened, ProposalOpened, ProposalSigned, RunHalted, QualificationLapsed}, types)
	assert.Len(t, ids, len(events))
	assert.Equal(t, []string{"sign", "", "week-15", "writer"}, []string{events[1].Data.Can, events[2].Data.Can, events[4].Data.Run, events[5].Data.Role})
	assert.Equal(t, s.Pact.End, events[5].Data.Deadline)
}
